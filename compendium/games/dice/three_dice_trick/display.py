"""The table of the three-dice trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.conjuring import TrickDisplay, amaze_me, naming
from compendium.games.dice.display.figures import TrickIllustration
from compendium.games.dice.display.illustrated import stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.conjuring import WORKED_OUT, faces_of
from compendium.games.dice.rules.throws import as_number
from compendium.games.dice.three_dice_trick.rules import ThreeDiceTrick, working
from compendium.layout import Cell, Peek, Row, Sheet
from compendium.message import Text, msg


@dataclass(frozen=True)
class Mirror(TrickIllustration):
    """A blindfolded magician, and three dice on a glass table with a mirror that shows their undersides."""


def conjure(number: int) -> Cell:
    row, rest = divmod(number - 7, 9)
    return naming(None if rest else faces_of(row, 3))


class ThreeDiceTrickDisplay(TrickDisplay[ThreeDiceTrick]):
    example = (1, 5, 3)
    legend = ((1, 5, 3), (6, 2, 4))
    pictures = stills(legend, "throw, write, divide 37", tile_top=185, dice=list(example))
    mind_reading = amaze_me(steps=5, digits=4, answer=conjure)
    rests = {**TrickDisplay.rests, WORKED_OUT: 900}

    def illustration(self) -> Mirror:
        return Mirror(self.play(), self.act())

    def gives_hints(self) -> bool:
        return self.game.options.hints

    def chalk(self) -> Sequence[str]:
        game = self.game
        if game.told and game.right is None:
            hints = [f"{game.told} − 7 = {game.told - 7}", f"{game.told - 7} ÷ 9 = ?"]
            return [str(game.told), *hints] if self.gives_hints() else [str(game.told)]
        if not any(game.hidden):
            return []
        long, shorter, told = working(game.hidden)
        lines = [str(long), f"÷ 37 = {shorter}", f"÷ 3 = {told}"][: game.step]
        return [*lines, f"− 7 = {told - 7}", f"÷ 9 = {as_number(game.hidden)}"] if game.told else lines

    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        row = as_number(faces)
        long, _, told = working(faces)
        return [
            (msg("reason.bottoms"), f"777 − {row} = {777 - row}"),
            (msg("reason.long"), f"{long} = 999 × {row} + 777"),
            (msg("reason.divided"), f"{long} ÷ 111 = 9 × {row} + 7 = {told}"),
            (msg("reason.back"), f"({told} − 7) ÷ 9 = {row}"),
        ]

    def peeks(self) -> list[Peek]:
        if not self.game.told or not self.gives_hints():
            return super().peeks()
        rows = [Row([f"9 × {n} = {9 * n}" for n in (100 * face, 10 * face, face)]) for face in range(1, 7)]
        pad = Sheet(None, rows, (1, 1, 1), "c", grid=True, note=msg("pad.how", n=self.game.told - 7))
        return [*super().peeks(), Peek(msg("pad"), pad, "pencil")]
