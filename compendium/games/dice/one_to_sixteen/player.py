"""One to Sixteen: cross off all that can be made, the highest first."""

from compendium.games.dice.one_to_sixteen.rules import CROSS, DONE, OneToSixteen, sums
from compendium.games.dice.player import on_a_whim
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[OneToSixteen]) -> Advice:
    game = situation.game
    overlooks_a_sum = situation.slips(0.5) and situation.rng.random() < 0.4
    if overlooks_a_sum:
        return on_a_whim(DONE)
    if not game.within_reach():
        return Advice(DONE, msg("hint.done"))
    number = max(game.within_reach())
    return Advice(f"{CROSS} {number}", msg("hint.sum", sum=sums(game.dice)[number], n=number))
