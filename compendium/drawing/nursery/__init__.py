"""Pictures that a child of four can name, for the games with picture cards."""
