"""Controls, keyboard focus and scrolling."""
