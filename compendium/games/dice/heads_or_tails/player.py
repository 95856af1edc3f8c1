"""Heads or Tails: the turning that scores most."""

from compendium.games.dice.heads_or_tails.rules import HeadsOrTails, value
from compendium.message import msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation


def judge(situation: Situation[HeadsOrTails]) -> Judgement:
    flips = situation.game.flips()
    if situation.slips(0.5):
        # A beginner does not think of turning all three, and takes any score.
        scoring = [move for move, dice in flips.items() if value(dice) and len(move.split()[1:]) < 3]
        return on_a_whim(situation.rng.choice(scoring or ["flip none"]))
    values = {move: value(dice) for move, dice in flips.items()}
    scale = Scale(equal=0, costly=2)
    return Judgement(values, scale, lambda move: msg("hint.flip", dice=flips[move], n=sum(flips[move])))
