"""Around Seven: either call is as good as the other, and the bet is a fair one."""

from compendium.games.dice.around_seven.rules import UNDER, AroundSeven
from compendium.games.dice.player import at_random
from compendium.games.dice.player.stakes import stake_by_the_odds
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[AroundSeven]) -> Advice:
    if situation.slips():
        return at_random(situation)
    if UNDER in situation.moves:
        return Advice(situation.rng.choice(situation.moves), msg("hint.either"))
    return stake_by_the_odds(situation, chance=0.5)
