"""The rule book at work: its samples and lessons played on a table, and the book to print. No pixels."""
