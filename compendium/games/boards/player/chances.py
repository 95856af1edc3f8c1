"""From a search's values to chances, in which a piece counts for most while the game is level."""

from collections.abc import Callable, Mapping
from math import copysign, tanh
from typing import TypeVar

from compendium.message import Msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.judgement import Judgement, Scale

M = TypeVar("M")
SCALE = Scale(equal=0.01, costly=0.1)
# What a win in one move, in two, and in more adds to a certainty. To miss or allow a quick win is costly
# however the game stands, but one win is never a costly step behind another.
_HASTE = (0.11, 0.09, 0.02)


def chance(lead: float, spread: float) -> float:
    """A lead of one `spread` wins seven games in eight."""
    return (1 + tanh(lead / spread)) / 2


def moves_to_win(value: float) -> int:
    """How many moves the winner makes, this one included, where a value is `WIN` less the turns to go."""
    return max(1, round(WIN - abs(value) + 1) // 2)


def _worth(value: float, spread: float) -> float:
    if abs(value) <= DECIDED:
        return chance(value, spread)
    return chance(value, spread) + copysign(_HASTE[min(moves_to_win(value), len(_HASTE)) - 1], value)


def judged(
    found: Mapping[M, float],
    notation: Callable[[M], str],
    reason: Callable[[M, float], Msg],
    spread: float,
    seat: int,
    prospect: float | None,
) -> Judgement:
    """Of values that are 0 in a level game. Without the seat's `prospect` it gives no chances."""
    moves = {notation(move): move for move in sorted(found, key=found.__getitem__, reverse=True)}
    leads = () if prospect is None else (-prospect, prospect) if seat else (prospect, -prospect)
    return Judgement(
        {text: _worth(found[move], spread) for text, move in moves.items()},
        SCALE,
        lambda text: reason(moves[text], found[moves[text]]),
        chances=[chance(lead, spread) for lead in leads],
    )
