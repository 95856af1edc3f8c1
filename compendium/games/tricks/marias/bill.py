"""What a deal of Mariáš costs: its parts, each won or lost on its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from compendium.games.tricks.scoring import TrickOptions

GAME, SEVEN, HUNDRED, BETL, DURCH = "game", "seven", "hundred", "betl", "durch"
LIMIT = 500
_RATES = {"association": {BETL: 15, DURCH: 30}, "pub": {BETL: 5, DURCH: 10}}


class MariasOptions(TrickOptions, kw_only=True):
    rates: Literal["association", "pub"]
    hundreds: Literal["adding", "doubling"]
    undoubled: Literal["paid", "played", "needs-re"]


@dataclass
class Undertaking:
    """A part of the deal that a side has announced."""

    against: bool = False
    """It is the defenders'."""
    doubles: int = 0
    spoken_in: int = 0
    """The round of the doubling in which it was announced, or last doubled."""


class Count(NamedTuple):
    """What one side has made."""

    in_tricks: int
    marriages: Sequence[int] = ()
    last_seven: bool | None = None
    """Whether its seven of trumps took the last trick; None if it played none to that trick."""

    @property
    def total(self) -> int:
        return self.in_tricks + sum(self.marriages)


class Item(NamedTuple):
    name: str
    base: int
    """To the declarer from each defender, before any doubling."""
    doubles: int = 0

    @property
    def value(self) -> int:
        return self.base << self.doubles


class Bill(NamedTuple):
    items: Sequence[Item]
    in_hearts: bool = False

    @property
    def uncut(self) -> int:
        return sum(item.value for item in self.items) * (2 if self.in_hearts else 1)

    @property
    def each(self) -> int:
        """What each defender pays the declarer."""
        return max(-LIMIT, min(LIMIT, self.uncut))


def without_trumps(name: str, part: Undertaking, made: bool, options: MariasOptions) -> Bill:
    rate = _RATES[options.rates][name]
    return Bill([Item(name, rate if made else -rate, part.doubles)])


def with_trumps(
    parts: Mapping[str, Undertaking], declarer: Count, defence: Count, in_hearts: bool, options: MariasOptions
) -> Bill:
    items = []
    for name, part in parts.items():
        own, other = (defence, declarer) if part.against else (declarer, defence)
        if name == GAME:
            name, base = _game(own, other, HUNDRED in parts, options)
        elif name == HUNDRED:
            base = _hundred(own, other, options)
        else:
            base = 2 if own.last_seven else -2
        if part.against:
            name, base = f"{name}-against", -base
        items.append(Item(name, base, part.doubles))
    if SEVEN not in parts:
        for count, sign in ((declarer, 1), (defence, -1)):
            if count.last_seven is not None:
                items.append(Item("silent-seven", sign if count.last_seven else -sign))
    return Bill(items, in_hearts)


def _game(own: Count, other: Count, hundred_announced: bool, options: MariasOptions) -> tuple[str, int]:
    sign, winners_have = (1 if own.total > other.total else -1), max(own.total, other.total)
    if hundred_announced or winners_have < 100:
        return GAME, sign
    return "silent-hundred", sign * 2 * _times(1 + (winners_have - 100) // 10, options)


def _hundred(own: Count, other: Count, options: MariasOptions) -> int:
    """Only the best marriage helps towards the hundred, but all count above it."""
    short = 100 - own.in_tricks - max(own.marriages, default=0)
    if short <= 0:
        return 4 * _times(1 + (own.total - 100) // 10, options)
    return -4 * _times((short + sum(other.marriages)) // 10, options)


def _times(steps: int, options: MariasOptions) -> int:
    return steps if options.hundreds == "adding" else 1 << (steps - 1)
