"""The drawing kit: what the window and the games' own pictures are drawn with."""
