"""What the tables of the games that fill a board have in common."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from compendium.games.boards.filling import CHOSEN, FillingGame
from compendium.games.display.sheets import column_heads, name_cell
from compendium.layout import Cell, Display, Row, SeatNote, Sheet, Viewpoint
from compendium.message import Msg, Text, msg

G = TypeVar("G", bound=FillingGame[Any])


class FillingDisplay(Display[G]):
    rests = {CHOSEN: 0}

    def __init__(self, game: G, viewpoint: Viewpoint) -> None:
        super().__init__(game, viewpoint)
        self.legal: Mapping[str, int] = game.legal() if viewpoint.moves else {}
        self.mover: int = game.position.mover

    @abstractmethod
    def counts(self, seat: int) -> Mapping[str, Text]:
        """The columns of the account, by name. The score, if there is one, comes last."""

    def status(self) -> Msg:
        return msg("status", n=sum(self.game.moves_made) + (self.game.result is None))

    def seat_notes(self) -> Sequence[SeatNote]:
        return [
            SeatNote(self.side(seat), score, None if score is None else msg("unit.score", n=score))
            for seat, score in enumerate(self.game.scores())
        ]

    def side(self, seat: int) -> Msg | None:
        return msg(f"side.{seat}")

    def account(self) -> Sheet:
        names, rows = self.counts(0), []
        for seat, score in enumerate(self.game.scores()):
            *parts, last = self.counts(seat).values()
            rows.append(
                Row([name_cell(seat), *parts, Cell(last, style="plain" if score is None else "bold")])
            )
        widths = (2, *[4.4 / len(names)] * len(names))
        return Sheet(msg("account"), [column_heads(*names), *rows], widths, "lc", note=self.game.ending)
