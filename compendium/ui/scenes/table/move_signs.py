"""The pictures on the buttons of moves, for those who cannot read them."""

_BY_FIRST_WORD = {
    "die": ("throw",),
    "cards": ("draw", "take", "deal", "turn", "battle", "pick", "look", "exchange", "swap", "lay", "swell"),
    "again": ("redeal",),
    "hand": ("stop", "stand", "pass", "check", "hold"),
    "tick": ("done", "believe", "accept", "keep", "good", "call"),
    "eye": ("liar",),
    "flag": ("fold", "drop", "concede"),
    "close": ("refuse", "leave", "bad"),
    "plus": ("double", "raise"),
    "pencil": ("write",),
}
_SIGNS = {word: sign for sign, words in _BY_FIRST_WORD.items() for word in words}


def sign_of(move: str) -> str | None:
    """A move that ends in a number is told from its fellows by that."""
    first, *others = move.split()
    return None if others and others[-1].isdecimal() else _SIGNS.get(first)
