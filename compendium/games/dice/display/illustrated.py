"""The usual table of a dice game: a tray, a legend and one large picture."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from compendium.engine import THROW
from compendium.games.dice.display import DiceDisplay, G
from compendium.games.dice.display.figures import Illustration, StateOfPlay
from compendium.games.dice.rules import Faces
from compendium.games.display.sheets import score_sheet, summed
from compendium.layout import (
    STEP,
    Box,
    Cell,
    CutOut,
    Dice,
    Figure,
    Label,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, Text, msg

PANEL = Box(368, 28, 512, 604)
"""Where the picture is."""
TRAY = Box(30, 28, 316, 324)
LEGEND = Box(30, 372, 316, 260)
Examples = Sequence[Sequence[int]]
Key = tuple[Text, Text]
"""A total or a few, and what it means."""
_DIE_SIZES = {1: 104, 2: 86, 3: 72, 5: 62}
_LONGEST_SUM = 12


class Caption(NamedTuple):
    """What the latest throw came to."""

    words: Text | None = None
    number: Text | None = None
    """On a gold disc after the words."""
    row: int = 0
    """The row of the legend that it fits, counted from 1."""


def added_up(numbers: Sequence[int], row: int = 0) -> Caption:
    return Caption(msg("sum", dice=numbers), sum(numbers), row)


def added_to(before: int, thrown: int, row: int = 0) -> Caption:
    return Caption(msg("plus", a=before, b=thrown), before + thrown, row)


def nothing(row: int = 0) -> Caption:
    return Caption(msg("nothing"), row=row)


def key_legend(title: Text, keys: Sequence[Key], lit: int, share: float = 0.3) -> Sheet:
    """A legend of totals in place of examples. `share` is how much of the width they take."""
    rows = []
    for number, (totals, meaning) in enumerate(keys, 1):
        cell = Cell(disc=totals) if isinstance(totals, int) else Cell(totals, style="bold")
        rows.append(Row([cell, meaning], lit=number == lit))
    return Sheet(title, rows, (share, 1 - share), "cl")


def stills(
    legend: Examples, moves: int | str, *, players: int = 3, tile_top: float = 60, **script: Any
) -> Pictures:
    """Pictures from one short match: the first two steps are the legend's, and the third is the picture."""
    table = _short_match(moves, players, **script)
    tile = CutOut(table, Box(PANEL.x - 16, PANEL.y + tile_top, 544, 330.3))
    first, second = dice_step(legend[0], "legend.1"), dice_step(legend[1], "legend.2")
    return Pictures(table, tile, [first, second, picture_step(moves, players, **script)])


def _short_match(moves: int | str, players: int, **script: Any) -> Script:
    played = moves if isinstance(moves, str) else ", ".join([THROW] * moves)
    return Script(players, played, options={"first": "seat", **script.pop("options", {})}, **script)


def picture_step(moves: int | str, players: int = 3, **script: Any) -> CutOut:
    """The game's picture after a short match."""
    return CutOut(_short_match(moves, players, **script), Box.around(PANEL.at(0.5, 0.46), 544, 544))


def dice_step(faces: Sequence[int], caption: str) -> CutOut:
    dice = Dice("step", faces, Box(10, 50, 280, 130), min(120, 240 / len(faces)), tray=False)
    return CutOut([dice, step_label(caption)], STEP)


def step_label(caption: str) -> Label:
    return Label(msg(caption), (150, 240), size=23, width=284)


class IllustratedDisplay(DiceDisplay[G]):
    """Its words have `aim`, `needs` (the strip's second line), and `legend.1` on for the legend's rows."""

    legend: ClassVar[Examples]
    """A throw for each row."""
    unit = "unit.points"
    tumble = 720
    """For how many milliseconds the dice roll."""

    @abstractmethod
    def illustration(self) -> Illustration:
        """The state of the picture, which the game's `art` paints."""

    def read(self, dice: Faces) -> Caption:
        """The caption of the open dice."""
        return added_up(dice)

    def caption(self) -> Caption:
        return self.read(self.game.dice) if self.game.dice and not self.game.just_landed else Caption()

    def props(self) -> list[Part]:
        """Whatever lies on the picture."""
        return []

    def needs(self) -> Msg:
        return msg("needs")

    def note(self, seat: int) -> SeatNote:
        score = self.game.scores()[seat]
        return SeatNote() if score is None else SeatNote(score=score, unit=msg(self.unit, n=score))

    def story(self, seat: int) -> Text:
        """How the seat's score came about."""
        gains = self.game.gains[seat]
        if len(gains) > _LONGEST_SUM or set(gains) == {1}:
            return msg("scoring-throws", n=len(gains))
        return summed(gains)

    def play(self) -> StateOfPlay:
        game = self.game
        names = [msg("name", who=seat) for seat in range(game.players)]
        return StateOfPlay(names, game.turn, game.points, game.dice)

    def status(self) -> Msg:
        if self.game.rounds:
            return msg("round-of", n=min(self.game.round, self.game.rounds), of=self.game.rounds)
        return msg("round", n=self.game.round)

    def notes(self) -> list[SeatNote]:
        return [self.note(seat) for seat in range(self.game.players)]

    def open_dice(self) -> Dice:
        caption = self.caption()
        tray = self.tray(TRAY, self.game.dice_count, caption.words, caption.number)
        return replace(tray, size=_DIE_SIZES[len(tray.faces)], tumble=self.tumble)

    def legend_sheet(self) -> Sheet:
        lit = self.caption().row
        rows = [
            Row([Cell(dice=faces), msg(f"legend.{number}")], lit=number == lit)
            for number, faces in enumerate(self.legend, 1)
        ]
        dice_width = max(len(faces) * (32 if len(faces) > 2 else 46) for faces in self.legend) + 14
        return Sheet(msg("aim"), rows, (dice_width, LEGEND.w - 20 - dice_width))

    def parts(self) -> list[Part]:
        picture = Figure(self.illustration(), PANEL, duration=min(450, self.tumble))
        return [self.open_dice(), Paper(self.legend_sheet(), LEGEND), picture, *self.props()]

    def scene(self) -> Layout:
        spare = LEGEND.inset(-8)
        return Layout(
            self.parts(), self.status(), self.notes(), advice=self.needs(), choices=spare, hand_place=spare
        )

    def account(self) -> Sheet:
        stories = [self.story(seat) for seat in range(self.game.players)]
        return score_sheet(msg("aim"), stories, self.game.scores())
