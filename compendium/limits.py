"""How much a file may hold. Each limit is far above real use, and is checked before any real work."""

import re

MATCH_BYTES = 5_000_000
MOVES = 100_000
DOCUMENT_BYTES = 5_000_000
BACKUP_BYTES = 200_000_000
NESTING = 32

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_INNERMOST = re.compile(r"[\[{][\]}]")


def nests_too_deep(json: str) -> bool:
    """It need not be whole or valid JSON."""
    brackets = _ALL_BUT_BRACKETS.sub("", json)
    for _ in range(NESTING):
        brackets, peeled = _INNERMOST.subn("", brackets)
        if not peeled:
            break
    return bool(_INNERMOST.search(brackets)) or brackets.count("[") + brackets.count("{") > NESTING
