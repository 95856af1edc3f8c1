"""Tables of words and small pictures: score sheets, ladders, and the account of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from compendium.message import Text


@dataclass(frozen=True)
class Cell:
    """Whatever is given is drawn left to right: token, disc, dice, cards, dots or meter, text."""

    text: Text | None = None
    seat: int | None = None
    disc: Text | None = None
    dice: Sequence[int] = ()
    cards: Sequence[str] = ()
    dots: tuple[int, int] | None = None
    """So many of so many dots are filled."""
    meter: tuple[int, int] | None = None
    """A bar filled to so much of so much, behind the text."""
    style: Literal["plain", "bold", "soft", "pen"] = "plain"
    spot: str | None = None
    lit: bool = False


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell | Text]
    """In a row with fewer cells than the sheet has columns, the last cell takes the rest."""
    lit: bool = False
    ruled: bool = False
    """A line is drawn above it."""
    height: float = 1
    """Against the other rows."""


@dataclass(frozen=True)
class Sheet:
    title: Text | None
    rows: Sequence[Row]
    columns: Sequence[float] = (1,)
    """Relative widths."""
    align: str = "l"
    """`l`, `c` or `r` for each column; the last letter serves for the rest."""
    grid: bool = False
    note: Text | None = None
    """A line under the title."""


@dataclass(frozen=True)
class DealRow:
    """A line of the score sheet that players would keep on paper."""

    story: Text
    """Who played what."""
    gains: Sequence[int | None]
    """By seat; None where nothing is written yet."""
    totals: Sequence[int]
    sums: Sheet | None
    """How the deal was counted."""
