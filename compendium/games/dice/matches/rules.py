"""Matches: a 6 sends one to the box, a 2 to the left and a 1 to the right, until one seat holds any."""

from collections.abc import Sequence
from typing import Any, Literal

from compendium.engine import Next, Stage
from compendium.games.dice.rules import TURN_ENDED, DiceGame, DiceOptions, Faces

BOX = None


class MatchesOptions(DiceOptions):
    matches: int
    last_holder: Literal["wins", "loses"]


class Matches(DiceGame):
    options: MatchesOptions
    dice_count = 3

    def prepare(self) -> None:
        super().prepare()
        self.points = [self.options.matches] * self.players
        self.boxed = 0
        self.lowest_wins = self.options.last_holder == "loses"
        self.sent: list[int | None] = []
        """Where the latest throw's matches went: to a seat, or to the `BOX`."""
        self.emptied = [0] * self.players
        """The throw with which each seat last gave away its last match."""

    def arrange(self, position: Any) -> Next:
        following = super().arrange(position)
        if not self.points[0] or len(self.holders()) < 2:
            raise ValueError("seat 0 and another must hold matches")
        return following

    def tokens(self) -> int:
        return sum(self.points) + self.boxed

    def holders(self) -> list[int]:
        return [seat for seat, held in enumerate(self.points) if held]

    def begin(self) -> Stage:
        dice = yield from self.throw(3)
        self.send_matches(dice)
        self.tell("sends" if self.sent else "throws-nothing", self.turn, dice=dice, n=len(self.sent))
        holders = self.holders()
        empty_handed = [seat for seat in range(self.players) if seat not in holders]
        if len(holders) == 1:
            winners = holders if self.options.last_holder == "wins" else empty_handed
            return self.finish(*winners)
        yield TURN_ENDED
        self.pass_turn_over(empty_handed)
        return self.begin

    def send_matches(self, dice: Faces) -> None:
        seat = self.turn
        goes_to = {6: BOX, 2: self.left_of(seat), 1: self.right_of(seat)}
        due = [to for face, to in goes_to.items() for _ in range(dice.count(face))]
        self.sent = due[: self.points[seat]]
        for to in self.sent:
            self.gain(seat, -1)
            if to is BOX:
                self.boxed += 1
            else:
                self.gain(to, 1)
        if not self.points[seat]:
            self.emptied[seat] = self.throws

    def merits(self) -> Sequence[Any]:
        if self.options.last_holder == "loses":
            return [-held for held in self.points]
        return [(held, 0 if held else self.emptied[seat]) for seat, held in enumerate(self.points)]
