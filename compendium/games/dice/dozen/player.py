"""Dozen: as in Ten, with a bet against every other seat in each round."""

from compendium.games.dice.dozen.rules import Dozen
from compendium.games.dice.ten.player import choose_stake
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[Dozen]) -> Judgement:
    return choose_stake(situation, bets_a_round=situation.game.players - 1)
