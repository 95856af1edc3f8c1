"""Board games in which pieces move or a board fills up, and Sea Battle and Dominoes."""
