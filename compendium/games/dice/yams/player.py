"""Keeps the dice with the best exact odds for this turn. The levels differ in how they value a box."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import sqrt
from operator import itemgetter

from compendium.games.dice.rules.improving import keeping
from compendium.games.dice.rules.throws import NUMBERS, keepable, outcomes
from compendium.games.dice.yams.forms import FORMS
from compendium.games.dice.yams.player_tables import to_come
from compendium.games.dice.yams.rules import Yams
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

# What a box brings on average if it is left for the last turn, and if it is left with the whole game to go.
_USUAL = {
    "leaflet": {
        "small-straight": (3, 8),
        "large-straight": (4, 12),
        "full-house": (5.8, 11),
        "four-of-a-kind": (7.3, 20),
        "yams": (1.4, 8),
    },
    "standard": {
        "three-of-a-kind": (15, 22),
        "four-of-a-kind": (5.6, 15),
        "full-house": (9, 22),
        "small-straight": (18, 29),
        "large-straight": (10.6, 33),
        "yams": (2.3, 17),
        "chance": (23, 25),
    },
}
_USUAL_COUNT = (2.1, 2.9)
_WINNING = 1000

_HANDS = list(outcomes((), 5))
_KEEPS = [*_HANDS, *sorted({kept for hand in _HANDS for kept in keepable(hand)}, key=len, reverse=True)]
_PLACE = {kept: place for place, kept in enumerate(_KEEPS)}
_ONE_MORE = [
    itemgetter(*(_PLACE[tuple(sorted((*kept, face)))] for face in range(1, 7)))
    for kept in _KEEPS[len(_HANDS) :]
]
_CHOICES = [itemgetter(*(_PLACE[kept] for kept in (hand, *keepable(hand)))) for hand in _HANDS]

Worths = tuple[tuple[str, tuple[tuple[int, float], ...]], ...]
"""For each empty box, what each score in it is worth."""


@cache
def _points(sheet: str, box: str) -> list[int]:
    return [FORMS[sheet].points(box, hand) for hand in _HANDS]


def _box_value(game: Yams, box: str, level: str) -> Callable[[int], float]:
    """Gentle takes the points; steady minds what the box could bring later; sharp knows the whole future."""
    sheet = game.options.sheet
    filled = game.sheets[game.turn]
    if level == "gentle":
        return float
    if level == "steady":
        low, high = (NUMBERS[box] * n for n in _USUAL_COUNT) if box in NUMBERS else _USUAL[sheet][box]
        usual = low + (high - low) * sqrt(1 - len(filled) / (len(game.form.boxes) - 1))
        return lambda points: points - usual
    later = to_come(sheet, [*filled, box])
    numbers = game.numbers(game.turn)
    return lambda points: points + later[min(numbers + points if box in NUMBERS else numbers, len(later) - 1)]


def _last_box_value(game: Yams, box: str) -> Callable[[int], float]:
    """Finishing ahead is nearly all. A rival with a turn to come is taken to score its average."""
    sheet = game.options.sheet
    form = game.form
    totals = game.scores()

    def final(seat: int) -> float:
        if len(game.sheets[seat]) == len(form.boxes):
            return totals[seat]
        later = to_come(sheet, list(game.sheets[seat]))
        return sum(game.sheets[seat].values()) + later[min(game.numbers(seat), len(later) - 1)]

    to_beat = max(map(final, game.round_from(game.turn)[1:]))

    def value(points: int) -> float:
        numbers = game.numbers(game.turn) + (points if box in NUMBERS else 0)
        total = (
            sum(game.sheets[game.turn].values()) + points + (form.bonus if numbers >= form.bonus_from else 0)
        )
        if total == to_beat:
            return total + _WINNING / 2
        return total + _WINNING if total > to_beat else total

    return value


@lru_cache(maxsize=4)
def _prospects(sheet: str, worths: Worths, throws: int) -> list[float]:
    """The expected value of each of `_KEEPS`, with this many throws to come."""
    if throws > 1:
        later = _prospects(sheet, worths, throws - 1)
        values = [max(choices(later)) for choices in _CHOICES]
    else:
        by_box = [map(dict(worth).__getitem__, _points(sheet, box)) for box, worth in worths]
        values = list(map(max, zip(*by_box, strict=True)))
    for one_more in _ONE_MORE:
        values.append(sum(one_more(values)) / 6)
    return values


def advise(situation: Situation[Yams]) -> Advice:
    game = situation.game
    hand = tuple(sorted(situation.game.dice))
    sheet = situation.game.options.sheet
    values = {box: _box_value(game, box, situation.level) for box in game.entries().values()}
    if len(values) == 1 and game.players > 1 and situation.level != "gentle":
        values = {box: _last_box_value(game, box) for box in values}
    if game.improving.throws_left:
        worths = tuple((box, tuple((n, values[box](n)) for n in set(_points(sheet, box)))) for box in values)
        # A beginner's oversight: to plan for one more throw when there are two.
        expected = _prospects(sheet, worths, 1 if situation.slips(0.5) else game.improving.throws_left)
        kept = max(keepable(hand), key=lambda kept: expected[_PLACE[kept]])
        if expected[_PLACE[kept]] > _prospects(sheet, worths, 1)[_PLACE[hand]]:
            return Advice(keeping(kept), msg("hint.keep", dice=kept) if kept else msg("hint.throw-all"))
    box = max(values, key=lambda box: values[box](game.form.points(box, hand)))
    points = game.form.points(box, hand)
    return Advice(f"score {box}", msg("hint.score" if points else "hint.strike", box=box, n=points))
