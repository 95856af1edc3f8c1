"""The games: a folder for each family, and here what more than one family shares."""
