"""The table: one frame around any game's layout."""
