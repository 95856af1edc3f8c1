"""Dozen: as in Ten, with a bet against every other seat in each round."""

from compendium.games.dice.dozen.rules import Dozen
from compendium.games.dice.ten.player import choose_stake
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[Dozen]) -> Advice:
    return choose_stake(situation, bets_a_round=situation.game.players - 1)
