"""What the computer players of several dice games share."""

from compendium.games.dice.rules import DiceGame
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def on_a_whim(move: str) -> Advice:
    return Advice(move, msg("hint.luck"))


def at_random(situation: Situation[DiceGame]) -> Advice:
    return on_a_whim(situation.rng.choice(situation.moves))
