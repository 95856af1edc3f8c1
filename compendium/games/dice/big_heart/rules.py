"""Big Heart: fill a heart with all six numbers; one that you have goes to the next who lacks it."""

from typing import Any, Literal

from compendium.engine import Next, Stage, read_position
from compendium.games.dice.rules import TURN_ENDED, DiceGame, DiceOptions
from compendium.games.dice.rules.throws import FACES


class BigHeartOptions(DiceOptions):
    ending: Literal["first-wins", "last-loses"]


class BigHeart(DiceGame):
    options: BigHeartOptions
    target = len(FACES)

    def prepare(self) -> None:
        super().prepare()
        self.hearts: list[set[int]] = [set() for _ in range(self.players)]
        self.gifts = [0] * self.players
        """How many numbers each seat has been given."""
        self.taker: int | None = None
        """Whose heart got the latest number, if anyone lacked it."""

    def arrange(self, position: Any) -> Next:
        """The position is the numbers in each seat's heart; seat 0 throws."""
        self.hearts = [set(heart) for heart in read_position(position, list[list[int]])]
        if not all(heart <= FACES for heart in self.hearts):
            raise ValueError("the numbers of a heart are 1 to 6")
        return super().arrange([len(heart) for heart in self.hearts])

    def begin(self) -> Stage:
        (face,) = yield from self.throw(1)
        self.taker = next(
            (seat for seat in self.round_from(self.turn) if face not in self.hearts[seat]), None
        )
        self.tell(self.outcome(), self.turn, to=self.taker, face=face)
        if self.taker is not None:
            self.hearts[self.taker].add(face)
            self.gain(self.taker, 1)
            if self.taker != self.turn:
                self.gifts[self.taker] += 1
        full = [seat for seat, heart in enumerate(self.hearts) if heart == FACES]
        enough = 1 if self.options.ending == "first-wins" else self.players - 1
        if len(full) >= enough:
            return self.finish(*full)
        yield TURN_ENDED
        self.pass_turn_over(full)
        return self.begin

    def outcome(self) -> Literal["fills", "gives", "lost"]:
        """Of the latest throw."""
        if self.taker is None:
            return "lost"
        return "fills" if self.taker == self.thrower else "gives"
