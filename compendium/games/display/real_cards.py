"""The table of any game that is played with real cards: the score sheet, the last sum, and the question."""

from collections.abc import Sequence

from compendium.engine import Game, name_of_move
from compendium.games.display.keeping import KeepingDisplay
from compendium.games.keeping import DONE, FINISH, ScoreKeeper, Sum, correction
from compendium.layout import (
    SCORE_SHEET,
    Box,
    Cell,
    DealRow,
    Label,
    Layout,
    Paper,
    Part,
    Row,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, Text, msg

_LINE = 34


def _sheet(title: Text | None, sums: Sequence[Sum], columns: Sequence[float] = (1, 2)) -> Sheet:
    rows = [Row([Cell(heading, style="soft"), text] if heading else [text]) for heading, text in sums]
    return Sheet(title, rows, columns)


class RealCardsDisplay(KeepingDisplay[ScoreKeeper[Game]]):
    def layout(self) -> Layout:
        game, moves = self.game, self.viewpoint.moves
        entering = game.result is None and (game.question is not None or game.correcting is not None)
        number = game.correcting or len(game.booked) + (1 if entering else 0)
        notes = [
            SeatNote(msg("role.deals") if entering and seat == game.dealing else None, score)
            for seat, score in enumerate(game.scores())
        ]
        return Layout(
            self._parts(entering),
            msg("status.correcting" if game.correcting else "status.real-cards", n=number),
            notes,
            peeks=[SCORE_SHEET] if game.booked else [],
            corrections=[correction(deal) for deal in range(1, len(game.booked) + 1)],
            preselected=next((move for move in (DONE, FINISH) if move in moves), None),
            advice=msg("status.correcting", n=number) if game.correcting else None,
            choices=Box(12, 490, 880, 160),
        )

    def _parts(self, entering: bool) -> list[Part]:
        game = self.game
        if game.said:
            said = game.said[-7:]
            title = msg("status.correcting", n=game.correcting) if game.correcting else game.opening
            return [Paper(_sheet(title, said, (1.4, 1)), Box(24, 20, 856, 54 + _LINE * len(said)))]
        latest = self.latest_rows(2)
        parts: list[Part] = [latest]
        top = latest.box.bottom + 12
        shown = game.correcting or len(game.booked)
        if shown and (sums := game.booked[shown - 1].outcome.sums):
            height = min(210, 16 + _LINE * len(sums))
            parts.append(Paper(_sheet(None, sums), Box(24, top, 856, height)))
            top += height + 12
        if entering:
            parts.append(Label(game.opening, (452, top + 26), size=22, width=850, lit=True))
        return parts

    def label(self, move: str) -> Msg:
        answers = self.game.question.answers if self.game.question else {}
        return answers.get(move) or name_of_move(move)

    def deal_rows(self) -> list[DealRow]:
        rows: list[DealRow] = []
        for deal in self.game.booked:
            before = rows[-1].totals if rows else [0] * self.game.players
            gains = [total - earlier for total, earlier in zip(deal.totals, before, strict=True)]
            scored = [
                (msg("name", who=self.game.team(seat)), f"{gain:+}")
                for seat, gain in enumerate(gains)
                if gain and seat == self.game.team(seat)[0]
            ]
            story = deal.outcome.story
            rows.append(DealRow(story, gains, deal.totals, _sheet(story, [*deal.outcome.sums, *scored])))
        return rows
