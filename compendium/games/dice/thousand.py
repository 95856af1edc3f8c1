"""Thousand: three numbers of three digits that should add up to 1000."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from typing import Any

from compendium.engine import Ask, Stage
from compendium.games.dice.pictured import STAGE, PicturedGame, stills
from compendium.games.dice.throws import as_number
from compendium.games.unparted import named_figure
from compendium.layout import Gesture, Layout, SeatNote, Sight
from compendium.message import Msg, Text, msg

GOAL = 1000


def numbers(dice: Sequence[int]) -> list[int]:
    return sorted(set(map(as_number, permutations(dice))))


class Thousand(PicturedGame):
    figure, count, fixed_rounds, lowest_wins = "archery", 3, 3, True
    legend = ((3, 5, 6), (6, 5, 3))
    pictures = stills(
        legend,
        "throw, write 356, throw, write 261, throw, write 412, throw, write 344, throw",
        players=2,
        tile_top=-8,
        dice=[3, 5, 6, 1, 2, 6, 4, 1, 2, 4, 4, 3, 1, 3, 2],
        picked=["die 2"],
    )

    def begin(self) -> Stage:
        self.sum = None, None
        dice = yield from self.throw(3, msg("ask.throw"))
        moves = [f"write {number}" for number in numbers(dice)]
        move = moves[0]
        if len(moves) > 1:
            move = yield Ask(self.turn, moves, msg("ask.arrange"), lambda _: msg("why.digits"))
        number, before = int(move.split()[1]), self.points[self.turn]
        self.gain(self.turn, number)
        self.show(msg("plus", a=before, b=number), before + number)
        self.tell("writes", self.turn, n=number, total=before + number)
        return self.end_turn

    def scores(self) -> list[int]:
        return [abs(GOAL - total) for total in self.points]

    def merits(self) -> Sequence[Any]:
        over_loses = self.options["over"] == "loses"
        return [(not (over_loses and total > GOAL), -abs(GOAL - total)) for total in self.points]

    def record_merit(self, seat: int) -> int | None:
        within, nearness = self.merits()[seat]
        return int(nearness) if within else None

    def note(self, seat: int) -> SeatNote:
        side = "unit.over" if self.points[seat] > GOAL else "unit.short"
        return SeatNote(score=self.scores()[seat], unit=msg(side))

    def needs(self) -> Msg:
        return (
            msg("needs.over") if self.points[self.turn] >= GOAL else msg("needs", n=self.scores()[self.turn])
        )

    def story(self, seat: int) -> Text:
        return f"{super().story(seat)} = {self.points[seat]}"

    def scene(self, sight: Sight) -> Layout:
        plain = super().scene(sight)
        placed = [self.dice[int(spot[-1])] for spot in sight.picked]
        page = {
            "name": msg("name", who=self.turn),
            "seat": self.turn,
            "numbers": self.gains[self.turn],
            "total": self.points[self.turn],
            "placed": placed,
            "writing": len(self.gains[self.turn]) < self.round <= self.rounds,
        }
        gestures = [
            Gesture(f"write {as_number([self.dice[at] for at in order])}", [f"die {at}" for at in order])
            for order in permutations(range(len(self.dice)), 3)
        ]
        tray = replace(self.open_dice(), live=len(sight.moves) > 1)
        parts = [tray, *plain.parts[1:], named_figure("column_sum", STAGE._replace(h=330), page)]
        return replace(plain, parts=parts, gestures=gestures)
