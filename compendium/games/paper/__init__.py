"""What is kept on paper beside a game that is played elsewhere."""
