"""What the things on the felt are called when they are read aloud."""

import re

from compendium.layout import Dice, Layout, Pile
from compendium.sitting.gestures import DIE
from compendium.text.spoken import card_name, die_name
from compendium.text.translate import Words

_CARD = re.compile(r"[2-9TJQKA][CDHS]|X")
_PLACE = re.compile(r"[a-s]?\d+")


def name_of_spot(spot: str, layout: Layout, words: Words) -> str:
    """Empty for what has no name but its look."""
    if card := _CARD.match(spot):
        return card_name(card[0], words)
    for part in layout.parts:
        if isinstance(part, Pile) and part.live and spot in part.cards:
            return card_name(spot, words)
        if isinstance(part, Dice) and spot.startswith(DIE) and (part.live or part.spot == spot):
            face = part.faces[int(spot.removeprefix(DIE)) if part.live else 0]
            return die_name(face, words) if face else ""
        if isinstance(part, Pile) and part.spot == spot:
            top = _CARD.fullmatch(part.cards[-1]) if part.cards and not part.face_down else None
            return card_name(top[0], words) if top else words("cards", n=len(part.cards))
    place = _PLACE.search(spot)
    return place[0] if place else ""
