"""What a computer player is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from compendium.engine import Game
from compendium.engine.run import Knowledge, Run

G = TypeVar("G", bound=Game, covariant=True)


@dataclass(frozen=True)
class Situation(Generic[G]):
    game: G
    """A copy in which all that the seat has not seen was dealt afresh."""
    seat: int
    moves: Sequence[str]
    level: str
    rng: Random
    knowledge: Knowledge
    effort: float = 1
    compared: Sequence[str] = ()
    """If there are any, only these moves need values, but true ones: no ceilings, habits or bluffs."""

    def budget(self, usual: float) -> int:
        """How many positions or guesses a search of the sharp level may look at."""
        return max(2, round(usual * self.effort))

    def imagine(self, guess: int | None = None) -> Run:
        """Another guess at the match, to play on with `Run.answer`. One `guess` always gives the same."""
        return self.knowledge.imagine(self.rng if guess is None else Random(guess))

    def slips(self, chance: float = 0.3) -> bool:
        """Whether the gentle level overlooks something this time."""
        return self.level == "gentle" and self.rng.random() < chance

    def any_best(self, values: Mapping[str, float]) -> str:
        """One of the moves that share the highest value, at random."""
        highest = max(values.values())
        return self.rng.choice([move for move, value in values.items() if value == highest])
