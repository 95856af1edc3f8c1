"""What Gin Rummy's player weighs. Sharp's weights are fitted by `tools/gin_habits.py`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

FITTED = Path(__file__).with_name("habits.json")
Weights = Mapping[str, float]
"""A field of `Habits` by its name, and what each turn of the deal adds to it by that name and `_a_turn`."""
_LATEST_TURN = 20


class Habits(NamedTuple):
    per_card: float = 0
    """What an odd card costs besides its points."""
    hope: float = 0.08
    """The weight of a card that may yet come; late in a deal it can fall below zero."""
    hope_per_point: float = 0
    """By what share that is greater for each point above five: the rival throws high cards away."""
    room: float = 4
    """A card that only lengthens a meld still frees the place of an odd one."""
    last_card: float = 0
    """What it is worth to wait for one more card that leaves at most one odd."""
    danger: float = 0
    """What it costs to complete a meld of the rival's."""
    fresh: float = 0
    """What a card from the stock gains on average."""


@cache
def fitted(rules: str) -> Weights:
    return msgspec.json.decode(FITTED.read_bytes(), type=dict[str, dict[str, float]])[rules]


def habits_after(turns: int, weights: Weights) -> Habits:
    late = min(turns, _LATEST_TURN)
    names = (name for name in Habits._fields if name in weights)
    return Habits(**{name: weights[name] + late * weights.get(f"{name}_a_turn", 0) for name in names})
