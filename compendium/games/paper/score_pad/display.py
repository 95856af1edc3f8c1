"""The score pad's table: its latest rows, over the keys."""

from itertools import zip_longest

from compendium.games.display.keeping import KeepingDisplay
from compendium.games.display.sheets import score_notes
from compendium.games.paper.score_pad.rules import FINISH, SCORE, ScorePad
from compendium.layout import (
    SCORE_SHEET,
    STEP,
    TILE,
    Box,
    Cell,
    CutOut,
    DealRow,
    Layout,
    Paper,
    Pictures,
    Row,
    Script,
    Sheet,
)
from compendium.message import Msg, msg


def _pad(box: Box, *rounds: tuple[int, int, int], totals: bool = False) -> CutOut:
    rows = [Row([Cell(seat=seat) for seat in range(3)])]
    rows += [Row([Cell(points, style="pen") for points in each]) for each in rounds]
    if totals:
        sums = [Cell(sum(column), style="bold") for column in zip(*rounds, strict=True)]
        rows.append(Row(sums, ruled=True, lit=True))
    small = Box(0, 0, box.w * 0.6, box.h * 0.6)
    return CutOut([Paper(Sheet(None, rows, (1, 1, 1), "c", grid=True), small.inset(12))], small)


class ScorePadDisplay(KeepingDisplay[ScorePad]):
    pictures = Pictures(
        table=Script(3, "score 0 40, score 1 -20, score 2 15, score 0 5, score 1 60"),
        tile=_pad(TILE, (40, -20, 15), (5, 60, 30), totals=True),
        steps=[
            _pad(STEP, (40, -20, 15)),
            _pad(STEP, (40, -20, 15), (5, 60, 30)),
            _pad(STEP, (40, -20, 15), (5, 60, 30), totals=True),
        ],
    )

    def layout(self) -> Layout:
        game, target = self.game, self.game.options.target
        wins = msg(f"wins.{game.options.wins}")
        reached = game.target_is_reached()
        return Layout(
            [self.latest_rows(7)],
            wins if target == "none" else msg("dotted", a=msg("up-to", n=target), b=wins),
            score_notes(game.scores(), "unit.points"),
            peeks=[SCORE_SHEET] if any(game.columns) else [],
            advice=msg("target-reached") if reached else None,
            warnings={} if reached else {FINISH: msg("finish.warning")},
            choices=Box(12, 440, 880, 210),
        )

    def label(self, move: str) -> Msg:
        verb, *rest = move.split()
        return msg("write-down", n=int(rest[1])) if verb == SCORE else super().label(move)

    def deal_rows(self) -> list[DealRow]:
        rows, totals = [], [0] * self.game.players
        for gains in zip_longest(*self.game.columns):
            totals = [total + (gain or 0) for total, gain in zip(totals, gains, strict=True)]
            rows.append(DealRow("", gains, totals, None))
        return rows
