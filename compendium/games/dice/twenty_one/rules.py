"""Twenty-One: three dice, then two, then one at a time for as long as you dare."""

from compendium.engine import THROW, Ask, Next, Stage
from compendium.games.dice.rules import SCORED, STOP, Faces, RoundsOptions
from compendium.games.dice.rules.hands import HandGame, Merit
from compendium.message import msg

BRIM = 21


class TwentyOneOptions(RoundsOptions):
    stand_early: bool


def merit(total: int) -> Merit:
    """Of totals that are over, the lowest is best."""
    return (total if total <= BRIM else BRIM - total,)


def dice_due(thrown: int) -> int:
    """How many dice come next, after so many."""
    return {0: 3, 3: 2}.get(thrown, 1)


class TwentyOne(HandGame):
    options: TwentyOneOptions

    def prepare(self) -> None:
        super().prepare()
        self.done: list[int] = []
        """The seats that throw no more in this round."""

    def value(self, hand: Faces) -> int:
        return sum(hand)

    def merit(self, hand: Faces, throws: int) -> Merit:
        return merit(sum(hand))

    def counts(self, hand: Faces) -> bool:
        return sum(hand) <= BRIM

    def begin(self) -> Next:
        self.hands.clear()
        self.done = []
        self.turn = self.leader
        return self.take_turn

    def take_turn(self) -> Stage:
        seat = self.turn
        self.dice = ()
        self.dice_count = dice_due(len(self.hands.made[seat]))
        move = yield self.ask_throw_or_stop()
        if move == THROW:
            dice = yield from self.roll(self.dice_count)
            yield from self.let_dice_land()
            self.hands.made[seat] += dice
            self.hands.took[seat] += 1
        total = sum(self.hands.made[seat])
        if move == STOP or total >= BRIM:
            self.done.append(seat)
            self.tell("spills" if total > BRIM else "stands", seat, n=total)
        else:
            self.tell("pours", seat, n=total)
        yield SCORED
        playing = [other for other in self.round_from(self.left_of(seat)) if other not in self.done]
        if playing:
            self.turn = playing[0]
            return self.take_turn
        yield from self.hands.award_marks()
        return self.end_round

    def ask_throw_or_stop(self) -> Ask:
        may_stop = self.dice_count == 1 or (self.dice_count == 2 and self.options.stand_early)
        total = sum(self.hands.made[self.turn])
        prompt = msg("ask.risk", n=total) if may_stop else msg("ask.must", n=self.dice_count)
        return Ask(self.turn, [THROW, STOP] if may_stop else [THROW], prompt, lambda _: msg("why.must"))
