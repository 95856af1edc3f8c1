"""Flea: the strength that lands on the table most often."""

from compendium.games.dice.flea.rules import ON_THE_TABLE, Flea
from compendium.games.dice.player.flicks import flick_near, reaches
from compendium.games.dice.rules.flicks import STRENGTHS
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def landings(strength: int) -> int:
    return sum(reach in ON_THE_TABLE for reach in reaches(strength))


def advise(situation: Situation[Flea]) -> Advice:
    best = max(STRENGTHS, key=landings)
    return flick_near(situation, best, msg("hint.table", best=best, n=landings(best)))
