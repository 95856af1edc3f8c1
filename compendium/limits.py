"""How much a file may hold. Each limit is far above real use, and is checked before any real work."""

MATCH_BYTES = 5_000_000
MOVES = 100_000
DOCUMENT_BYTES = 5_000_000
BACKUP_BYTES = 200_000_000
GAMES_IN_A_FILE = 500
VARIATIONS_DEEP = 100
