"""Black Rider: for ten rounds the lowest throw gets a stroke; then the highest rubs one out."""

from collections.abc import Sequence
from typing import Any

from compendium.engine import Next, Stage, read_position
from compendium.games.dice.rules import ROUND_SETTLED, TURN_ENDED, DiceGame

FIRST_PART = 10
"""Its rounds."""


class BlackRider(DiceGame):
    """A seat's `points` are its strokes."""

    dice_count = 2

    def prepare(self) -> None:
        super().prepare()
        self.totals = [0] * self.players
        self.marked: list[int] = []
        """The seats whose strokes the latest round changed."""
        self.given = [0] * self.players
        """The strokes at the end of the first part."""
        self.out: list[int] = []
        """The seats that got no stroke, and so cannot win."""

    def arrange(self, position: Any) -> Next:
        """The position is each seat's strokes after the first part."""
        self.points = read_position(position, list[int])
        possible = all(0 <= strokes <= FIRST_PART for strokes in self.points) and any(self.points)
        if len(self.points) != self.players or not possible:
            raise ValueError("the position is up to ten strokes for each seat")
        self.round = FIRST_PART
        return self.next_round

    @property
    def rubbing(self) -> bool:
        return self.round > FIRST_PART

    def still_in(self) -> list[int]:
        return [seat for seat in self.round_from(self.starter) if seat not in self.out]

    def begin(self) -> Stage:
        seats = self.still_in()
        for seat in seats:
            self.turn = seat
            dice = yield from self.throw(2)
            if seat == seats[0]:
                self.totals = [0] * self.players
            self.totals[seat] = sum(dice)
            self.tell("throws-total", seat, n=sum(dice))
            yield TURN_ENDED
        totals = [self.totals[seat] for seat in seats]
        deciding = max(totals) if self.rubbing else min(totals)
        self.marked = [seat for seat in seats if self.totals[seat] == deciding]
        for seat in self.marked:
            self.points[seat] += -1 if self.rubbing else 1
            self.tell("rubs-out" if self.rubbing else "gets-stroke", seat)
        yield ROUND_SETTLED
        clean = [seat for seat in self.marked if not self.points[seat]]
        return self.finish(*clean) if clean else self.next_round

    def next_round(self) -> Next:
        if self.round == FIRST_PART:
            self.given = list(self.points)
            self.marked = []
            self.out = [seat for seat, strokes in enumerate(self.points) if not strokes]
            self.tell("second-part")
        self.round += 1
        return self.finish() if len(self.still_in()) == 1 else self.begin

    def scores(self) -> Sequence[int | None]:
        return [None] * self.players

    def merits(self) -> list[tuple[bool, int]]:
        """Strokes tell nothing until the rubbing out begins; then the fewer are left the better."""
        return [(seat not in self.out, -left if self.rubbing else 0) for seat, left in enumerate(self.points)]
