"""What patiences share: the names of their piles, and how cards are built on one another."""

from compendium.games.packs import ACE_LOW, is_red
from compendium.message import Msg, msg

STOCK, WASTE = "stock", "waste"
HOME = "home"


def column(number: int) -> str:
    """The face-up cards of a column."""
    return f"column {number}"


def under(number: int) -> str:
    """The face-down cards of a column."""
    return f"under {number}"


def foundation(suit: str) -> str:
    return f"foundation {suit}"


def height(card: str) -> int:
    """From 1 for an ace to 13 for a king."""
    return ACE_LOW.index(card[0]) + 1


def alternates_down(base: str, card: str) -> bool:
    return height(base) == height(card) + 1 and is_red(base) != is_red(card)


def why_not_built(base: str, card: str) -> Msg:
    """For a card that does not go on the last card of a column."""
    if base[0] == "A":
        return msg("why.on-ace")
    if height(card) != height(base) - 1:
        return msg("why.one-lower", on=base, rank=ACE_LOW[height(base) - 2])
    return msg("why.colours")
