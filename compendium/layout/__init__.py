"""Plain data that says what a table shows."""
