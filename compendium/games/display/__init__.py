"""What the displays of more than one family share."""
