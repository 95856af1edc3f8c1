"""Flea: the strength that lands on the table most often."""

from compendium.games.dice.flea.rules import ON_THE_TABLE, Flea
from compendium.games.dice.player.flicks import flick, reaches
from compendium.games.dice.rules.flicks import STRENGTHS
from compendium.message import msg
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def landings(strength: int) -> int:
    return sum(reach in ON_THE_TABLE for reach in reaches(strength))


def judge(situation: Situation[Flea]) -> Judgement:
    chances = {strength: landings(strength) / 36 for strength in STRENGTHS}
    return flick(situation, chances, lambda best: msg("hint.table", best=best, n=landings(best)))
