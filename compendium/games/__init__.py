"""The rules of the games, a file each, beside what their family shares."""
