"""Card games without tricks."""
