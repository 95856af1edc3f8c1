"""Where things lie on a trick table. A *place* is a seat counted clockwise from the near one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from compendium.layout import Box, Point

HAND = Box(26, 424, 852, 190)
NEAR_NAME = (452, 638)
_NEAR_SHELF = Box(22, 344, 216, 56)
_CHOICES = Box(172, 288, 560, 124)


class Slot(NamedTuple):
    """Where a card lies in the trick, and its player's marker."""

    centre: Point
    angle: float
    marker: Point


@dataclass(frozen=True)
class Places:
    fans: Sequence[Box]
    """The hands, by place; the name is just below."""
    shelves: Sequence[Box]
    """By place: for a seat's tricks, and whatever else lies before it."""
    ring: Box
    """Holds the trick; before play, the stock and turn-up."""
    slots: Sequence[Slot]
    """By place. With more than four seats there are none, and the trick lies in a row."""
    card: float
    """The width of a card in the trick."""
    plaque: Box
    """Says what is trumps, or the contract."""
    picture: Box
    """Free for the game's own picture: at least 200 by 124."""
    stock: Box
    """The stock and turn-up during play; free in a game that has neither."""
    choices: Box = _CHOICES
    """For the move buttons, below the middle of the ring."""


_TWO = Places(
    fans=[HAND, Box(326, 12, 252, 100)],
    shelves=[_NEAR_SHELF, Box(644, 26, 216, 56)],
    ring=Box(272, 156, 360, 240),
    slots=[Slot((506, 284), 5, (600, 284)), Slot((398, 268), -5, (304, 268))],
    card=120,
    plaque=Box(20, 22, 296, 62),
    picture=Box(648, 104, 238, 290),
    stock=Box(22, 130, 230, 180),
)
_THREE = Places(
    fans=[HAND, Box(22, 16, 236, 104), Box(646, 16, 236, 104)],
    shelves=[_NEAR_SHELF, Box(22, 166, 216, 56), Box(666, 166, 216, 56)],
    ring=Box(252, 116, 400, 270),
    slots=[
        Slot((452, 278), 0, (532, 356)),
        Slot((368, 232), -6, (280, 244)),
        Slot((536, 232), 6, (624, 244)),
    ],
    card=122,
    plaque=Box(272, 24, 360, 62),
    picture=Box(664, 232, 224, 164),
    stock=Box(22, 232, 216, 104),
)
_FOUR = Places(
    fans=[HAND, Box(16, 84, 220, 90), Box(342, 10, 220, 96), Box(668, 84, 220, 90)],
    shelves=[_NEAR_SHELF, Box(22, 216, 216, 56), Box(574, 18, 170, 56), Box(666, 216, 216, 56)],
    ring=Box(254, 150, 396, 250),
    slots=[
        Slot((444, 318), -2, (516, 380)),
        Slot((350, 272), -7, (276, 276)),
        Slot((460, 230), 2, (388, 172)),
        Slot((554, 276), 7, (628, 276)),
    ],
    card=102,
    plaque=Box(20, 14, 310, 62),
    picture=Box(664, 276, 224, 124),
    stock=Box(750, 10, 140, 68),
)


def places_for(players: int) -> Places:
    if players <= 4:
        return (_TWO, _THREE, _FOUR)[players - 2]
    columns = Box(12, 14, 880, 84).columns(players - 1, 6)
    return Places(
        fans=[HAND, *columns],
        shelves=[_NEAR_SHELF, *(Box.around((column.cx, 168), min(190, column.w), 52) for column in columns)],
        ring=Box(250, 206, 424, 194),
        slots=[],
        card=98,
        plaque=Box(14, 236, 232, 62),
        picture=Box(680, 204, 210, 190),
        stock=Box(20, 470, 176, 120),
        choices=Box(232, 340, 440, 70),
    )
