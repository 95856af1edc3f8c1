"""One to Sixteen: cross off all that can be made, the highest first."""

from compendium.games.dice.one_to_sixteen.rules import CROSS, DONE, OneToSixteen, sums
from compendium.games.dice.rules.throws import number_in
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation


def judge(situation: Situation[OneToSixteen]) -> Judgement:
    game = situation.game
    overlooks_a_sum = situation.slips(0.5) and situation.rng.random() < 0.4
    if overlooks_a_sum:
        return on_a_whim(DONE)
    within_reach = game.within_reach()
    values = {f"{CROSS} {number}": len(within_reach) for number in reversed(within_reach)} | {DONE: 0}

    def reason(move: str) -> Msg:
        return msg("hint.sum", sum=sums(game.dice)[number_in(move)], n=number_in(move))

    return Judgement(values, Scale(equal=0, costly=1), reason)
