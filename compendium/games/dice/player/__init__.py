"""What the computer players of several dice games share."""

from compendium.games.dice.rules import DiceGame
from compendium.search.judgement import Judgement, on_a_whim
from compendium.search.situation import Situation


def at_random(situation: Situation[DiceGame]) -> Judgement:
    return on_a_whim(situation.rng.choice(situation.moves))
