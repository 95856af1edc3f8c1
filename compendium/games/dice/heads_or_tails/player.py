"""Heads or Tails: the turning that scores most."""

from compendium.games.dice.heads_or_tails.rules import HeadsOrTails, value
from compendium.games.dice.player import on_a_whim
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[HeadsOrTails]) -> Advice:
    flips = situation.game.flips()
    if situation.slips(0.5):
        # A beginner does not think of turning all three, and takes any score.
        scoring = [move for move, dice in flips.items() if value(dice) and len(move.split()[1:]) < 3]
        return on_a_whim(situation.rng.choice(scoring or ["flip none"]))
    move = max(flips, key=lambda move: value(flips[move]))
    return Advice(move, msg("hint.flip", dice=flips[move], n=sum(flips[move])))
