"""The deals that are known to come out, from the table that `tools/winnable_deals.py` writes."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec

TABLE = Path(__file__).with_name("index") / "winnable.json"
OPTION = "winnable"


def winnable(game: str, options: Mapping[str, str]) -> Sequence[int]:
    """The numbers of the deals for which a win is on record under these house rules."""
    lists = table().get(game, {})
    return next((numbers for rules, numbers in lists.items() if _hold(rules, options)), ())


def to_choose_from(game: str, options: Mapping[str, str]) -> Sequence[int]:
    """Empty where any deal will do."""
    return winnable(game, options) if options.get(OPTION) == "on" else ()


def conditions(rules: str) -> dict[str, list[str]]:
    """`draw=1 passes=3,unlimited` gives the values of each option, the strictest first."""
    return {name: values.split(",") for name, values in (rule.split("=") for rule in rules.split())}


def _hold(rules: str, options: Mapping[str, str]) -> bool:
    return all(options[name] in values for name, values in conditions(rules).items())


@cache
def table() -> dict[str, dict[str, list[int]]]:
    return msgspec.json.decode(TABLE.read_bytes(), type=dict[str, dict[str, list[int]]])
