"""Draughts: by the box's own rules, the international ones or the Czech."""

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine import Next
from compendium.games.boards.draughts_refusals import why_another_capture, why_no_step
from compendium.games.boards.draughts_rules import KINGS, MEN, DraughtsRules
from compendium.games.boards.family import BoardGame
from compendium.games.boards.grid import Grid
from compendium.games.boards.rules import Move
from compendium.games.boards.table import JumpingTable, close_up, posed
from compendium.layout import Box, Layout, Pictures, Script, Shot, Sight
from compendium.message import Msg, msg

CZECH = {"rules": "czech"}


class Draughts(BoardGame[DraughtsRules]):
    latest_revision = 2
    pictures = Pictures(
        table=Script(
            2,
            "b4-c5, e7-d6, c5xe7, d8xf6, h4-g5, f6xh4, i3xg5, i7-h6, g5xi7, j8xh6, f4-g5, h6xf4, e3xg5, "
            "g7-f6, g5xe7, f8xd6, d4-c5, d6xb4, a3xc5, h8-g7, c3-d4, g7-f6, g3-f4, e9-f8, j4-i5, c9-d8, "
            "h2-i3, d8-e7, i5-h6, i9-j8, f4-e5, c7-d6",
            picked=["e5"],
        ),
        tile=Shot(
            posed("c3 e3 g3 b4 d4 Kf4 h4", "b6 d6 f6 h6 c7 e7 g7 c5", options=CZECH),
            Box(200, 172, 504, 306),
            tilt=8,
        ),
        steps=[
            close_up(posed("d4 b2 d2 f2 e3", "b6 f6 h8", "d4", options=CZECH), 1, 2, size=8),
            close_up(posed("b2 f2", "c3 e5 b6", "b2", options=CZECH), 1, 2, size=8),
            close_up(posed("Kd6", "h4 b8", "d6", options=CZECH), 1, 0, size=8),
        ],
    )

    def chosen_rules(self) -> DraughtsRules:
        return DraughtsRules(**self.house_rules())

    def house_rules(self) -> dict[str, Any]:
        czech, international = (self.options["rules"] == name for name in ("czech", "international"))
        return {
            "grid": Grid(8 if czech else 10),
            "men_capture_backwards": not czech,
            "most_pieces": international,
            "king_first": not international,
            "flying": self.options["king"] == "flying",
        }

    def arrange(self, position: Any) -> Next:
        first = super().arrange(position)
        # A save of the first revision may start so, and must still open.
        for square, piece in enumerate(self.position.cells if self.revision > 1 else ""):
            owner = self.position._replace(mover=int(piece in self.rules.sides[1]))
            if piece in MEN and self.rules.crowns(owner, Move((square,))):
                name = self.rules.grid.name(square)
                raise ValueError(f"a man on {name} would have been crowned; a king there is 'K{name}'")
        return first

    def prompt(self, moves: Sequence[Move]) -> Msg:
        return msg("ask.jump" if all(move.takes for move in moves) else "ask.move")

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        legal = self.rules.moves(self.position)
        if all(move.takes for move in legal):
            return why_another_capture(self.rules, self.position, path, legal)
        return self.why_not_to(path) or why_no_step(self.rules, self.position, *path[:2])

    def note(self, move: Move) -> None:
        super().note(move)
        if self.rules.crowns(self.position, move):
            self.tell("crowns", self.position.mover, end=self.rules.grid.name(move.path[-1]))

    def counts(self, seat: int) -> Mapping[str, int]:
        if len(self.rules.sides[seat]) == 1:
            return super().counts(seat)
        count = self.position.cells.count
        return {"pieces": count(MEN[seat]), "kings": count(KINGS[seat]), "taken": self.taken[seat]}

    def layout(self, sight: Sight) -> Layout:
        return JumpingTable(self, sight).layout()
