"""Lets any hand be arranged, where its game's display has no way of its own."""

from collections.abc import Sequence
from dataclasses import replace

from compendium.engine import HIDDEN, hand
from compendium.layout import Layout, Part, Pile, Viewpoint


def is_hand_of(part: Part, seat: int | None) -> bool:
    """A long hand lies in two piles, whose names begin alike."""
    if seat is None or not isinstance(part, Pile) or part.face_down:
        return False
    return part.name == hand(seat) or part.name.startswith(f"{hand(seat)} ")


def in_own_order(layout: Layout, viewpoint: Viewpoint) -> Layout:
    piles = [p for p in layout.parts if isinstance(p, Pile) and is_hand_of(p, viewpoint.viewer)]
    cards: Sequence[str] = [card for pile in piles for card in pile.cards]
    if not piles or HIDDEN in cards or viewpoint.viewer != viewpoint.near:
        return layout
    has_own_way = bool(layout.arrangeable) or any(pile.spots for pile in piles)
    cards = cards if has_own_way else viewpoint.in_own_order(cards)
    dealt = iter(cards)
    rows = {pile.name: replace(pile, cards=[next(dealt) for _ in pile.cards], live=True) for pile in piles}
    parts = [rows.get(part.name, part) if isinstance(part, Pile) else part for part in layout.parts]
    return replace(layout, parts=parts, arrangeable=layout.arrangeable if has_own_way else cards)
