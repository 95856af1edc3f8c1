"""What the tables of the races without choices share: a card of news, and a crowd on one square."""

from dataclasses import dataclass

from compendium.layout import Point
from compendium.message import Msg


@dataclass(frozen=True)
class NewsCard:
    """A picture of what has just happened, and a line about it. A game derives its own."""

    picture: str
    line: Msg


def in_a_crowd(index: int, crowd: int, spread: float) -> Point:
    """How far from the middle of a square one of several pieces stands."""
    across = 2 if crowd < 5 else 3
    row, column = divmod(index, across)
    return (column / (across - 1) - 0.5) * spread, spread * (0.44 if crowd == 2 else row * 0.89 - 0.22)
