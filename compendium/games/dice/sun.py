"""Sun: light all eleven totals, and be paid for the sevens."""

from collections.abc import Mapping
from typing import Any

import msgspec

from compendium.engine import Beat, Next, Stage, read_position
from compendium.games.dice.pictured import stills
from compendium.games.dice.purses import TokenGame, shared_out
from compendium.layout import Part, SeatNote
from compendium.message import Msg, msg

TOTALS = frozenset(range(2, 13))


class Sky(msgspec.Struct, forbid_unknown_fields=True):
    """A given position, from the second round on; seat 0 throws."""

    open: list[list[int]]
    strokes: list[int]


class Sun(TokenGame):
    figure, count = "suns", 2
    legend = ((2, 6), (3, 4))
    pictures = stills(legend, 18, players=4, tile_top=-8, seed=3)

    def prepare(self) -> None:
        super().prepare()
        self.open = [set(TOTALS) for _ in range(self.players)]
        self.strokes = [0] * self.players

    def arrange(self, position: Any) -> Next:
        sky = read_position(position, Sky)
        self.open, self.strokes, self.round = [set(TOTALS & set(row)) for row in sky.open], sky.strokes, 2
        if (
            not len(self.open) == len(self.strokes) == self.players
            or not all(self.open)
            or min(self.strokes) < 0
        ):
            raise ValueError("the position is each seat's open totals, and its strokes")
        return self.begin

    def begin(self) -> Stage:
        seat = self.turn
        total = sum((yield from self.throw(2, msg("ask.throw"))))
        counts = total == 7 or total in self.open[seat]
        self.show_total(2 if total == 7 else 1 if counts else 0)
        self.tell("stroke" if total == 7 else "lights" if counts else "has-it", seat, n=total)
        self.open[seat].discard(total)
        self.strokes[seat] += total == 7
        if not self.open[seat]:
            return self.settle
        return self.begin if counts and self.round > 1 else self.end_turn

    def settle(self) -> Stage:
        seat, others = self.turn, self.others(self.turn)
        yield Beat(600)
        if self.options["open-numbers"] == "finisher-pays":
            self.pay_round(seat, {other: len(self.open[other]) for other in others})
        else:
            for other in others:
                self.pay(other, seat, len(self.open[other]))
        shares = shared_out(10 * self.strokes[seat], {other: self.points[other] for other in others})
        self.tell("sevens", seat, n=sum(self.pay(other, seat, share) for other, share in shares.items()))
        return self.finish()

    def needs(self) -> Msg:
        return msg("needs", totals=sorted(self.open[self.turn]))

    def note(self, seat: int) -> SeatNote:
        usual = super().note(seat)
        return SeatNote(msg("lit", n=len(TOTALS) - len(self.open[seat])), usual.score, usual.unit)

    def props(self) -> list[Part]:
        """Tokens move only at the end, so the suns have the whole stage."""
        return []

    def state(self) -> Mapping[str, Any]:
        return {"open": [sorted(row) for row in self.open], "strokes": self.strokes}
