"""Around Seven: either call is as good as the other, and the bet is a fair one."""

from compendium.games.dice.around_seven.rules import UNDER, AroundSeven
from compendium.games.dice.player import at_random
from compendium.games.dice.player.stakes import stake_by_the_odds
from compendium.message import msg
from compendium.search.judgement import CHANCE, Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[AroundSeven]) -> Judgement:
    if situation.slips():
        return at_random(situation)
    if UNDER in situation.moves:
        values, call = dict.fromkeys(situation.moves, 0.5), situation.rng.choice(situation.moves)
        return Judgement(values, CHANCE, lambda _: msg("hint.either"), choice=call)
    return stake_by_the_odds(situation, chance=0.5)
