"""Keeps the dice with the best exact odds for this turn, valuing each box against what it usually brings."""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from math import sqrt
from statistics import NormalDist

from compendium.games.dice.family import MOST_THROWS
from compendium.games.dice.improving import keeping
from compendium.games.dice.yams import Yams
from compendium.games.dice.yams_sheets import NUMBERS
from compendium.message import msg
from compendium.players.situation import Advice, Situation

Hand = tuple[int, ...]
"""Faces in rising order."""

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


def _box_value(game: Yams, level: str) -> Callable[[str, int], float]:
    """Gentle takes the points; steady minds what the box could bring later; sharp minds the bonus too."""
    empty = list(game.entries().values())
    time_left = sqrt((len(empty) - 1) / (len(game.form.boxes) - 1))

    def usual(low: float, high: float) -> float:
        return low + (high - low) * time_left

    @cache
    def value(box: str, points: int) -> float:
        if level == "gentle":
            return points
        if box in NUMBERS:
            gain = points - NUMBERS[box] * usual(*_USUAL_COUNT)
        else:
            gain = points - usual(*_USUAL[game.options["sheet"]][box])
        if level == "steady":
            return gain
        faces = [NUMBERS[other] for other in empty if other in NUMBERS and other != box]
        lacking = game.form.bonus_from - game.numbers(game.turn) - points * (box in NUMBERS)
        return gain + game.form.bonus * _chance_of_making(lacking, faces)

    return value


def _chance_of_making(lacking: int, faces: list[int]) -> float:
    if not faces:
        return lacking <= 0
    to_come = NormalDist(3 * sum(faces), 0.9 * sqrt(sum(face**2 for face in faces)))
    return 1 - to_come.cdf(lacking - 0.5)


@cache
def _keepable(hand: Hand) -> tuple[Hand, ...]:
    """The whole hand comes first, so that stopping wins a tie."""
    return tuple(dict.fromkeys(kept for size in range(5, -1, -1) for kept in combinations(hand, size)))


def _prospects(final: Callable[[Hand], float], throws: int) -> Callable[[Hand], float]:
    """The expected value of keeping some dice, with this many throws to come."""
    later = _prospects(final, throws - 1) if throws > 1 else None

    @cache
    def expected(kept: Hand) -> float:
        if len(kept) < 5:
            return sum(expected(tuple(sorted((*kept, face)))) for face in range(1, 7)) / 6
        return max(map(later, _keepable(kept))) if later else final(kept)

    return expected


def advise(situation: Situation[Yams]) -> Advice:
    game, entries = situation.game, situation.game.entries()
    value, hand = _box_value(game, situation.level), tuple(sorted(game.dice))

    def entry_value(move: str, dice: Hand) -> float:
        return value(entries[move], game.form.points(entries[move], dice))

    def final(dice: Hand) -> float:
        return max(entry_value(move, dice) for move in entries)

    if game.used < MOST_THROWS:
        # A beginner's oversight: to plan for one more throw when there are two.
        expected = _prospects(final, 1 if situation.slips(0.5) else MOST_THROWS - game.used)
        kept = max(_keepable(hand)[1:], key=expected)
        if expected(kept) > final(hand):
            return Advice(keeping(kept), msg("hint.keep", dice=kept) if kept else msg("hint.throw-all"))
    move = max(entries, key=lambda move: entry_value(move, hand))
    points = game.form.points(entries[move], hand)
    return Advice(move, msg("hint.score" if points else "hint.strike", box=entries[move], n=points))
