"""Flicking: the best strength, which the hand then misses by a little."""

from collections.abc import Callable, Mapping
from itertools import product

from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.flicks import distance
from compendium.message import Msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

# The sharp level gives the hints, so it must not wobble.
_WOBBLE = {"gentle": 3, "steady": 1, "sharp": 0}
# Missing the strength by one is in the hand, not in the head.
_SCALE = Scale(equal=0.01, costly=0.3)


def reaches(strength: int) -> list[int]:
    """The distance for each of the 36 kinds of luck."""
    return [distance(strength, a + b) for a, b in product(range(1, 7), repeat=2)]


def flick(
    situation: Situation[DiceGame], chances: Mapping[int, float], reason: Callable[[int], Msg]
) -> Judgement:
    """`chances` are by strength."""
    best, wobble = max(chances, key=chances.__getitem__), _WOBBLE[situation.level]
    flicked = max(1, min(10, best + situation.rng.randint(-wobble, wobble)))
    values = {f"flick {strength}": chance for strength, chance in chances.items()}
    return Judgement(values, _SCALE, lambda _: reason(best), choice=f"flick {flicked}")
