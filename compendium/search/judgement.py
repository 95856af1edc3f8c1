"""What a computer player answers: a value for each move. Its own move, the hint and the review follow."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from compendium.message import Msg, msg


class Advice(NamedTuple):
    move: str
    reason: Msg
    """A true fact of the position, and why it matters."""


class Scale(NamedTuple):
    """How much a difference between two values matters."""

    equal: float
    """Moves that are no further apart are about equal."""
    costly: float
    """A move that is this far behind the best earns a remark."""


CHANCE = Scale(equal=0.01, costly=0.08)
"""For values that are chances to win."""


@dataclass(frozen=True)
class Judgement:
    values: Mapping[str, float]
    """What each move is worth to the seat. For one that is not `compared`, a search may give only a ceiling.

    A move that is left out was not thought worth a look.
    """
    scale: Scale
    reason: Callable[[str], Msg]
    """Asked only about the best move."""
    errors: Mapping[str, float] = field(default_factory=dict)
    """Where values come from guesses, the standard error of each move's distance from the best."""
    chances: Sequence[float] = ()
    """On boards and in races, each seat's chance to win."""
    sequel: Sequence[str] = ()
    """The moves that complete the best one, where a turn is made in steps."""
    choice: str | None = None
    """The move, where the values alone do not settle it: among equals, as a bluff, or by a shaky hand."""

    @property
    def ranked(self) -> list[str]:
        """The best first, and of equal ones the earliest."""
        return sorted(self.values, key=lambda move: (move != self.choice, -self.values[move]))

    @property
    def best(self) -> str:
        return self.choice or max(self.values, key=self.values.__getitem__)

    @property
    def advice(self) -> Advice:
        return Advice(self.best, self.reason(self.best))

    def lead(self, one: str, other: str) -> float:
        return self.values[one] - self.values[other]

    def noise(self, one: str, other: str) -> float:
        """The standard error of `lead`, or a little more."""
        return self.errors.get(one, 0) + self.errors.get(other, 0)


def by_habit(advice: Advice) -> Judgement:
    """Of a lower level that follows a rule of thumb: it values the one move that it thinks of."""
    return Judgement({advice.move: 1}, CHANCE, lambda _: advice.reason)


def on_a_whim(move: str) -> Judgement:
    return by_habit(Advice(move, msg("hint.luck")))
