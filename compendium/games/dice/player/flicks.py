"""Flicking: the best strength, which the hand then misses by a little."""

from itertools import product

from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.flicks import distance
from compendium.message import Msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

# The sharp level gives the hints, so it must not wobble.
_WOBBLE = {"gentle": 3, "steady": 1, "sharp": 0}


def reaches(strength: int) -> list[int]:
    """The distance for each of the 36 kinds of luck."""
    return [distance(strength, a + b) for a, b in product(range(1, 7), repeat=2)]


def flick_near(situation: Situation[DiceGame], strength: int, reason: Msg) -> Advice:
    wobble = _WOBBLE[situation.level]
    flicked = strength + situation.rng.randint(-wobble, wobble)
    return Advice(f"flick {max(1, min(10, flicked))}", reason)
