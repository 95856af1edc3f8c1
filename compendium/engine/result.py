"""How a match came out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    outcome: Literal["won", "drawn", "lost"]
    places: tuple[int, ...]
    scores: tuple[int | None, ...]

    @classmethod
    def ranked(cls, merits: Sequence[Any], scores: Sequence[int | None]) -> "Result":
        """The greatest merit wins; equal merits share a place."""
        places = tuple(1 + sum(other > merit for other in merits) for merit in merits)
        winners = tuple(seat for seat, place in enumerate(places) if place == 1)
        return cls(winners, "won", places, tuple(scores))

    @classmethod
    def with_group(
        cls, group: Collection[int], merits: Sequence[Any], scores: Sequence[int | None], *, first: bool
    ) -> "Result":
        """The group shares the first place or the last, and the others rank by merit."""
        rank = (1,) if first else (-1,)
        return cls.ranked(
            [rank if seat in group else (0, merit) for seat, merit in enumerate(merits)], scores
        )

    @classmethod
    def nobody_won(cls, scores: Sequence[int | None]) -> "Result":
        """A draw, or for a player alone a loss."""
        return cls((), "drawn" if len(scores) > 1 else "lost", (1,) * len(scores), tuple(scores))
