"""The table of Thousand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL, Caption, IllustratedDisplay, added_to, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import as_number, number_in
from compendium.games.dice.thousand.rules import GOAL, Thousand
from compendium.layout import Dice, Figure, Gesture, Layout, Part, SeatNote
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Archery(Illustration):
    """Every total is an arrow on its way to a target at 1000."""


@dataclass(frozen=True)
class ColumnSum:
    """A page of a squared exercise book, with three numbers to add up in columns."""

    name: Text
    seat: int
    numbers: Sequence[int]
    total: int
    placed: Sequence[int]
    """The digits of the next number so far."""
    writing: bool


class ThousandDisplay(IllustratedDisplay[Thousand]):
    legend = ((3, 5, 6), (6, 5, 3))
    pictures = stills(
        legend,
        "throw, write 356, throw, write 261, throw, write 412, throw, write 344, throw",
        players=2,
        tile_top=-8,
        dice=[3, 5, 6, 1, 2, 6, 4, 1, 2, 4, 4, 3, 1, 3, 2],
        picked=["die 2"],
    )

    def illustration(self) -> Archery:
        return Archery(self.play())

    def read(self, dice: Faces) -> Caption:
        game = self.game
        return added_to(game.points[game.thrower] - game.written, game.written) if game.written else Caption()

    def open_dice(self) -> Dice:
        return replace(super().open_dice(), live=len(self.viewpoint.moves) > 1)

    def props(self) -> list[Part]:
        game, seat = self.game, self.game.turn
        placed = [game.dice[number_in(spot)] for spot in self.viewpoint.picked]
        writing = len(game.gains[seat]) < game.round <= game.rounds
        page = ColumnSum(msg("name", who=seat), seat, game.gains[seat], game.points[seat], placed, writing)
        return [Figure(page, PANEL._replace(h=330))]

    def note(self, seat: int) -> SeatNote:
        side = "unit.over" if self.game.points[seat] > GOAL else "unit.short"
        return SeatNote(score=self.game.scores()[seat], unit=msg(side))

    def needs(self) -> Msg:
        short = GOAL - self.game.points[self.game.turn]
        return msg("needs", n=short) if short > 0 else msg("needs.over")

    def story(self, seat: int) -> Text:
        return f"{super().story(seat)} = {self.game.points[seat]}"

    def scene(self) -> Layout:
        dice = self.game.dice
        gestures = [
            Gesture(f"write {as_number(dice[at] for at in order)}", [f"die {at}" for at in order])
            for order in permutations(range(len(dice)), 3)
        ]
        return replace(super().scene(), gestures=gestures)
