"""Finds patience deals that can be won, and keeps their numbers for the box and their moves for the tests."""
