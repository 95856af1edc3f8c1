"""The cottage table of Ten Thousand: the tray, the dice set aside, a measure of the turn, and two sheets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from compendium.engine import THROW
from compendium.games.dice.display import DiceDisplay
from compendium.games.dice.display.figures import Cup
from compendium.games.dice.rules import STOP, Faces
from compendium.games.dice.rules.throws import subsets
from compendium.games.dice.ten_thousand import rules
from compendium.games.dice.ten_thousand.rules import DICE, TenThousand, keeping, worth
from compendium.games.display.sheets import column_heads, name_cell, score_notes
from compendium.layout import (
    STEP,
    TILE,
    Action,
    Box,
    Cell,
    CutOut,
    Dice,
    Figure,
    Gesture,
    Label,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    Sheet,
)
from compendium.message import Msg, msg

_KEEP = "set aside"
_TABLE, _TRAY = Box(18, 18, 560, 626), Box(34, 34, 410, 312)
_ASIDE = Box(34, 364, 410, 260)
_MOST_ROWS = 4
_EXAMPLES = ((1,), (5,), (1, 1, 1), (4, 4, 4), (4, 4, 4, 4), (2, 2, 3, 3, 6, 6), (1, 2, 3, 4, 5, 6))


@dataclass(frozen=True)
class Cottage:
    """A table of planks with an embroidered runner."""


@dataclass(frozen=True)
class Measure:
    """The points of a turn, rising in a glass past the line from which they may be written down."""

    points: int
    line: int
    lost: bool = False


def _shown(faces: Faces, caption: str, spent: tuple[int, ...] = ()) -> CutOut:
    dice = Dice("step", faces, Box(10, 20, 280, 190), 74, tray=False, spent=spent)
    return CutOut([dice, Label(msg(caption), (150, 250), size=23, width=284)], STEP)


class TenThousandDisplay(DiceDisplay[TenThousand]):
    rests = {rules.SCORED_NOTHING: 1100}
    pictures = Pictures(
        table=Script(
            3,
            "throw, keep 1 5, throw, keep 5, throw",
            options={"first": "seat"},
            position=[4350, 6100, 2800],
            dice=[1, 5, 2, 3, 6, 6, 5, 2, 4, 6, 1, 1, 3],
        ),
        tile=CutOut(
            [
                Figure(Cottage(), TILE.inset(-20)),
                Figure(Cup(True, 0), Box(290, 14, 150, 160)),
                Dice("tile", (1, 1, 1, 5, 5, 5), Box(16, 20, 280, 200), 72, tray=False),
                Label("10 000", (350, 222), size=34, width=190, lit=True),
            ],
            TILE,
        ),
        steps=[
            _shown((1, 3, 5, 2, 6, 3), "step.throw"),
            _shown((1, 3, 5, 2, 6, 3), "step.keep", spent=(1, 3, 4, 5)),
            _shown((2, 4, 6, 3), "step.nothing"),
        ],
    )

    def scene(self) -> Layout:
        game, choosing = self.game, any(move.startswith("keep") for move in self.viewpoint.moves)
        parts: list[Part] = [
            Figure(Cottage(), _TABLE),
            Figure(Cup(False, game.throws), Box(452, 40, 116, 130), duration=500),
            self.open_dice(choosing),
            *self.set_aside(),
            Figure(
                Measure(game.at_stake, game.options.minimum, game.scored_nothing),
                Box(456, 186, 106, 434),
                400,
            ),
            Paper(self.legend(), Box(592, 18, 296, 322)),
            Paper(self.race(), Box(592, 352, 296, 290)),
        ]
        return Layout(
            parts,
            msg("status.last") if game.is_last_round() else msg("status", n=game.target),
            score_notes(game.points, "unit.points"),
            list(self.gestures()) if choosing else [],
            [Action(_KEEP, self.keep_label(), "tick")] if choosing else [],
            preselected=_KEEP if choosing else None,
        )

    def open_dice(self, choosing: bool) -> Dice:
        game = self.game
        tray = self.tray(_TRAY, DICE, msg("nothing-scores") if game.scored_nothing else None)
        return replace(tray, size=70, live=choosing, spot=None if choosing or game.result else THROW)

    def picked(self) -> Faces:
        return tuple(face for at, face in enumerate(self.game.dice) if f"die {at}" in self.viewpoint.picked)

    def gestures(self) -> Iterator[Gesture]:
        """With no die chosen, the button keeps all that score."""
        dice = self.game.dice
        for places in subsets(len(dice)):
            if places:
                spots = [*(f"die {at}" for at in places), _KEEP]
                yield Gesture(keeping(dice[at] for at in places), spots, any_order=True)
        yield Gesture(next(iter(self.game.ways())), [_KEEP], any_order=True)

    def keep_label(self) -> Msg:
        if not (picked := self.picked()):
            return msg("keep-all", n=worth(next(iter(self.game.ways().values()))))
        return msg("keep-these", n=worth(picked)) if worth(picked) else msg("keep")

    def label(self, move: str) -> Msg:
        if move == STOP:
            return msg("move.stop", n=self.game.at_stake)
        if move == THROW and self.game.aside:
            return msg("again", n=len(self.game.dice) or DICE)
        return msg("keep") if move.startswith("keep") else super().label(move)

    def set_aside(self) -> Iterator[Part]:
        """A row for each of the latest throws; those before them are added up in the first."""
        aside = self.game.aside
        earlier = len(aside) - _MOST_ROWS + 1 if len(aside) > _MOST_ROWS else 0
        rows = iter(_ASIDE.rows(_MOST_ROWS))
        if earlier:
            yield Label(msg("earlier", n=sum(map(worth, aside[:earlier]))), next(rows).centre, size=20)
        for kept, row in zip(aside[earlier:], rows, strict=False):
            line = Box(row.x, row.y, 53 * len(kept), row.h)
            yield Dice(f"aside {row.y}", kept, line, 46, tray=False, kept=range(len(kept)))
            yield Label(worth(kept), (row.right, row.cy), size=22, align="right", width=90)

    def legend(self) -> Sheet:
        rows = [Row([Cell(dice=faces), Cell(worth(faces), style="bold")]) for faces in _EXAMPLES]
        return Sheet(msg("legend"), rows, (3.1, 1), "lr", note=msg("legend.note"))

    def race(self) -> Sheet:
        game = self.game
        rows = [
            Row([name_cell(seat), Cell(points, meter=(points, game.target))], lit=seat == game.turn)
            for seat, points in enumerate(game.points)
        ]
        return Sheet(msg("status", n=game.target), rows, (1, 1.1))

    def account(self) -> Sheet:
        game = self.game
        rows = [
            Row(
                [
                    name_cell(seat),
                    len(gains),
                    game.lost[seat],
                    max(gains, default=0),
                    Cell(points, style="bold"),
                ]
            )
            for seat, (gains, points) in enumerate(zip(game.gains, game.points, strict=True))
        ]
        head = column_heads("written", "lost", "best", "points")
        return Sheet(msg("account"), [head, *rows], (1.6, 1, 1, 1, 1), "lc")
