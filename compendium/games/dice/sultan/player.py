"""Sultan: the cheapest order is a 1."""

from compendium.games.dice.player import at_random
from compendium.games.dice.rules.throws import number_in
from compendium.games.dice.sultan.rules import Sultan
from compendium.message import msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation


def judge(situation: Situation[Sultan]) -> Judgement:
    if situation.slips(0.6):
        return at_random(situation)
    # A reign lasts six throws on average, and one of them is the number that was ordered.
    values = {move: -number_in(move) for move in situation.moves}
    return Judgement(values, Scale(equal=0, costly=3), lambda _: msg("hint.order"))
