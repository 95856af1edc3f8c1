"""The table of Six Piles. A gap in a column shows where cards of the suit are missing."""

from itertools import accumulate, pairwise

from compendium.engine import HIDDEN
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import step
from compendium.games.patience.display_columns import FINISH
from compendium.games.patience.six_piles.rules import MOVED, PILES, SixPiles
from compendium.games.patience.six_piles.sorting import gap, merit
from compendium.layout import (
    CARD_ASPECT,
    TILE,
    Box,
    CutOut,
    Display,
    Gesture,
    Layout,
    Pictures,
    Pile,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import msg

_COLUMNS = Box(18, 22, 1204, 620).columns(6)
_CARD = 182
_HEIGHT = _CARD / CARD_ASPECT
_STEP, _GAP_STEP, _BACK_STEP, _LEAST_BACK_STEP = 66, 100, 26, 14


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
        game, sure = self.game, self.game.is_as_good_as_won()
        legal = game.legal() if self.viewpoint.moves else {}
        gestures = [
            Gesture(move, [game.face_up(source)[index], [PILES[target], *game.face_up(target)][-1]])
            for move, (source, index, target) in legal.items()
        ]
        by_merit = sorted(legal, key=lambda move: merit(game.piles(), legal[move]))
        return Layout(
            [pile for place in range(len(PILES)) for pile in self._column(place)],
            msg("status", n=game.moves_made, of=game.options.move_limit),
            [SeatNote()],
            gestures,
            obvious={move.split()[0]: move for move in by_merit},
            order=FINISH if sure else None,
            advice=msg("sure-win") if sure else None,
            source=(620, 700),
        )

    def _column(self, place: int) -> list[Pile]:
        name, column = PILES[place], _COLUMNS[place]
        up, down = self.game.face_up(place), self.game.down[place]
        steps = [_GAP_STEP if gap(upper, lower) > 1 else _STEP for upper, lower in pairwise(up)]
        room = column.h - _HEIGHT
        back_step = max(_LEAST_BACK_STEP, min(_BACK_STEP, (room - sum(steps)) / (down or 1)))
        squeeze = min(1, (room - back_step * down) / (sum(steps) or 1))
        backs = column._replace(h=_HEIGHT + back_step * max(0, down - 1))
        tops = accumulate((step * squeeze for step in steps), initial=column.y + back_step * down)
        return [
            Pile(name, [HIDDEN] * down, backs, _CARD, "column", spot=None if up else name, outline=""),
            *(
                Pile(code, [code], Box(column.x, y, column.w, _HEIGHT), _CARD, "column", live=True)
                for code, y in zip(up, tops, strict=False)
            ),
        ]

    def account(self) -> Sheet:
        whole = sum(len(self.game.face_up(place)) == 8 for place in range(6))
        return score_sheet(msg("account"), [msg("suits-sorted", n=whole)], self.game.scores())
