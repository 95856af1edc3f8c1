"""The table of Six Piles. A gap in a column shows where cards of the suit are missing."""

from itertools import pairwise

from compendium.engine import HIDDEN
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import step
from compendium.games.patience.six_piles.rules import MOVED, PILES, SixPiles, gap
from compendium.layout import (
    TILE,
    Box,
    CutOut,
    Display,
    Gesture,
    Layout,
    Part,
    Pictures,
    Pile,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import msg

_COLUMNS = Box(22, 22, 860, 620).columns(6)


class SixPilesDisplay(Display[SixPiles]):
    rests = {MOVED: 0}
    pictures = Pictures(
        table=Script(
            1,
            position={
                "piles": [
                    ["JH"],
                    ["KS", "7S"],
                    ["KD", "JD", "TD"],
                    ["AH", "QH", "TH"],
                    ["AC", "KC", "9C"],
                    ["8S"],
                ],
                "face_down": [7, 6, 6, 0, 0, 0],
            },
        ),
        tile=CutOut(
            [
                Pile(run, run.split(), Box(20 + 104 * i, 20, 96, 400), 96, "column")
                for i, run in enumerate(("AS KS QS", "AH QH 9H 7H", "?? ?? KC JC", "AD KD 8D"))
            ],
            TILE,
        ),
        steps=[
            step(msg("step.lower"), "KH JH 8H"),
            step(msg("step.turn"), "?? ?? 9C"),
            step(msg("step.sorted"), "AS KS QS JS TS 9S 8S 7S"),
        ],
    )

    def layout(self) -> Layout:
        parts: list[Part] = []
        for place, (name, column) in enumerate(zip(PILES, _COLUMNS, strict=True)):
            up, y = self.game.face_up(place), column.y + 9 * self.game.down[place]
            parts.append(
                Pile(
                    name,
                    [HIDDEN] * self.game.down[place],
                    Box(column.x, column.y, column.w, y - column.y + 174),
                    126,
                    "column",
                    spot=None if up else name,
                    outline="",
                )
            )
            for upper, code in pairwise([*up[:1], *up]):
                if upper != code:
                    y += 62 if gap(upper, code) > 1 else 40
                parts.append(Pile(code, [code], Box(column.x, y, column.w, 184), 126, "column", live=True))
        gestures = [
            Gesture(move, [self.game.face_up(source)[index], [PILES[target], *self.game.face_up(target)][-1]])
            for move, (source, index, target) in (self.game.legal() if self.viewpoint.moves else {}).items()
        ]
        status = msg("status", n=self.game.moves_made, of=self.game.options.move_limit)
        return Layout(
            parts,
            status,
            [SeatNote(score=self.game.moves_made, unit=msg("unit.moves", n=self.game.moves_made))],
            gestures,
        )

    def account(self) -> Sheet:
        whole = sum(len(self.game.face_up(place)) == 8 for place in range(6))
        return score_sheet(msg("account"), [msg("suits-sorted", n=whole)], self.game.scores())
