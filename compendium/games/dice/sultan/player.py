"""Sultan: the cheapest order is a 1."""

from compendium.games.dice.player import at_random
from compendium.games.dice.sultan.rules import Sultan
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[Sultan]) -> Advice:
    return at_random(situation) if situation.slips(0.6) else Advice("order 1", msg("hint.order"))
