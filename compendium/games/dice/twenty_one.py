"""Twenty-One: three dice, then two, then one at a time for as long as you dare."""

from collections.abc import Mapping
from typing import Any

from compendium.engine import THROW, Ask, Beat, Next, Stage
from compendium.games.dice.family import STOP
from compendium.games.dice.pictured import stills
from compendium.games.dice.rounds import Hand, Merit, Series
from compendium.message import msg

BRIM = 21


def merit(total: int) -> Merit:
    """Of totals that are over, the lowest is best."""
    return (total if total <= BRIM else BRIM - total,)


def dice_due(thrown: int) -> int:
    """How many dice come next, after so many."""
    return {0: 3, 3: 2}.get(thrown, 1)


class TwentyOne(Series):
    figure, legend = "glasses", ((6, 5, 4), (3, 3), (1,))
    pictures = stills(legend, 5, tile_top=66, dice=[3, 4, 5, 6, 6, 5, 2, 3, 4, 2, 6, 3, 3])

    def prepare(self) -> None:
        super().prepare()
        self.done: list[int] = []

    def value(self, hand: Hand) -> int:
        return sum(hand)

    def merit(self, hand: Hand, throws: int) -> Merit:
        return merit(sum(hand))

    def counts(self, hand: Hand) -> bool:
        return sum(hand) <= BRIM

    def begin(self) -> Next:
        self.done = []
        return super().begin()

    def take_turn(self) -> Stage:
        seat, hand = self.turn, self.hands[self.turn]
        count = self.count = dice_due(len(hand))
        self.dice, self.sum, self.lit = (), (None, None), 4 - count
        may_stop = count == 1 or (count == 2 and self.options["stand-early"] == "on")
        prompt = msg("ask.risk", n=sum(hand)) if may_stop else msg("ask.must", n=count)
        move = yield Ask(seat, [THROW, STOP] if may_stop else [THROW], prompt, lambda _: msg("why.must"))
        if move == THROW:
            dice = yield from self.roll(count)
            yield Beat()
            self.hands[seat] += dice
            self.took[seat] += 1
            self.show(msg("sum", dice=[sum(hand), *dice] if hand else dice), sum(self.hands[seat]), self.lit)
        total = sum(self.hands[seat])
        if move == STOP or total >= BRIM:
            self.done.append(seat)
        self.tell("spills" if total > BRIM else "stands" if seat in self.done else "pours", seat, n=total)
        yield Beat(800)
        playing = [other for other in self.round_from(self.left_of(seat)) if other not in self.done]
        if not playing:
            return self.settle
        self.turn = playing[0]
        return self.take_turn

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "done": self.done}
