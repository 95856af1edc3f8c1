"""The chance to finish ahead at Yams, once few boxes are left."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from math import exp, prod
from typing import NamedTuple

from compendium.games.dice.rules.throws import NUMBERS
from compendium.games.dice.yams.forms import FORMS
from compendium.games.dice.yams.player_tables import to_come
from compendium.games.dice.yams.player_turn import Turn, possible_points
from compendium.games.dice.yams.rules import Yams

Spread = Mapping[int, float]
"""The chance of each number of points."""
_ROUNDS_OF_LEANING = 4


class Standing(NamedTuple):
    """All that matters of a player's sheet."""

    filled: frozenset[str]
    numbers: int
    points: int
    """Without the bonus."""

    @classmethod
    def of(cls, sheet: Mapping[str, int]) -> "Standing":
        return cls(frozenset(sheet), sum(sheet.get(box, 0) for box in NUMBERS), sum(sheet.values()))

    def after(self, box: str, points: int) -> "Standing":
        numbers = self.numbers + points if box in NUMBERS else self.numbers
        return Standing(self.filled | {box}, numbers, self.points + points)


def chances_to_win(game: Yams) -> Mapping[tuple[str, int], float]:
    """Of the seat whose turn it is, by the box that it fills and the points that it writes there."""
    own, *rivals = (Standing.of(game.sheets[seat]) for seat in game.round_from(game.turn))
    return _chances(game.options.sheet, own, tuple(rivals))


@lru_cache(maxsize=1)
def _chances(sheet: str, own: Standing, rivals: tuple[Standing, ...]) -> Mapping[tuple[str, int], float]:
    def totals(standing: Standing) -> Spread:
        numbers = min(standing.numbers, FORMS[sheet].bonus_from)
        return {
            standing.points + more: odds for more, odds in _to_come(sheet, standing.filled, numbers).items()
        }

    theirs = [totals(rival) for rival in rivals]

    @cache
    def ahead_with(total: int) -> float:
        """A tie counts as half."""
        return prod(
            sum(odds for n, odds in ends.items() if n < total) + ends.get(total, 0) / 2 for ends in theirs
        )

    return {
        (box, points): sum(odds * ahead_with(total) for total, odds in totals(own.after(box, points)).items())
        for box in FORMS[sheet].boxes
        if box not in own.filled
        for points in possible_points(sheet, box)
    }


@cache
def _of_one_turn(sheet: str, box: str) -> Spread:
    """Each number of points is as likely to be reached as it is for one who plays for it."""
    points = possible_points(sheet, box)
    reached = [Turn(sheet, {box: least.__le__}).after_keeping() for least in points]
    return {n: odds - higher for n, odds, higher in zip(points, reached, [*reached[1:], 0], strict=True)}


@lru_cache(maxsize=256)
def _to_come(sheet: str, filled: frozenset[str], numbers: int) -> Spread:
    """With the bonus. Each box is given a turn of its own, and the freedom to choose is made up for after."""
    form = FORMS[sheet]
    empty = [box for box in form.boxes if box not in filled]
    above: Spread = {0: 1}
    for box in (box for box in empty if box in NUMBERS):
        above = _added(above, _of_one_turn(sheet, box))
    spread: Spread = {
        more + (form.bonus if numbers + more >= form.bonus_from else 0): odds for more, odds in above.items()
    }
    for box in (box for box in empty if box not in NUMBERS):
        spread = _added(spread, _of_one_turn(sheet, box))
    return _leaning_to(to_come(sheet, filled)[numbers], spread) if len(empty) > 1 else spread


def _added(one: Spread, other: Spread) -> Spread:
    sums: dict[int, float] = defaultdict(float)
    for points, odds in one.items():
        for more, further in other.items():
            sums[points + more] += odds * further
    return sums


def _leaning_to(average: float, spread: Spread) -> Spread:
    """The same numbers of points, with the higher ones so much likelier that this is their average."""
    for _ in range(_ROUNDS_OF_LEANING):
        mean = sum(points * odds for points, odds in spread.items())
        variance = sum((points - mean) ** 2 * odds for points, odds in spread.items())
        slope = (average - mean) / variance
        weights = {points: odds * exp(slope * (points - mean)) for points, odds in spread.items()}
        whole = sum(weights.values())
        spread = {points: weight / whole for points, weight in weights.items()}
    return spread
