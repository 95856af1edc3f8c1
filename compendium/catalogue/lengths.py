"""How long matches take, from the table that `tools/minutes.py` writes."""

from collections.abc import Mapping
from functools import cache
from math import prod
from pathlib import Path

import msgspec

TABLE = Path(__file__).with_name("index") / "lengths.json"
_UNMEASURED = 10
"""The minutes of a game that is still being written."""


class Length(msgspec.Struct, omit_defaults=True):
    seconds: dict[int, int]
    """With the default options, by the number of seats."""
    factors: dict[str, dict[int, float]] = {}
    """What house rules, such as `board=czech horses=2`, multiply that by, for a few numbers of seats."""

    def estimate(self, players: int, options: Mapping[str, str]) -> float:
        """In seconds. House rules that were measured together have one factor, not one each."""
        chosen, factors = {f"{name}={value}" for name, value in options.items()}, []
        for rules in sorted(self.factors, key=lambda rules: -len(rules.split())):
            if chosen.issuperset(rules.split()):
                chosen.difference_update(rules.split())
                factors.append(_between(self.factors[rules], players))
        return self.seconds[players] * prod(factors)


def _between(measured: Mapping[int, float], players: int) -> float:
    below = max(count for count in measured if count <= players)
    above = min(count for count in measured if count >= players)
    share = (players - below) / (above - below or 1)
    return measured[below] + share * (measured[above] - measured[below])


def minutes(game: str, players: int, options: Mapping[str, str]) -> int:
    """Whole minutes up to twenty, and fives from there on."""
    if game not in table():
        return _UNMEASURED
    exact = table()[game].estimate(players, options) / 60
    return max(1, round(exact)) if exact < 20 else 5 * round(exact / 5)


@cache
def table() -> dict[str, Length]:
    return msgspec.json.decode(TABLE.read_bytes(), type=dict[str, Length])
