"""Draughts: by the box's own rules, the international ones or the Czech."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from compendium.engine import Next, read_position
from compendium.games.boards import draughts_table
from compendium.games.boards.draughts_refusals import why_not
from compendium.games.boards.draughts_rules import KINGS, MEN, SIDES, DraughtsRules
from compendium.games.boards.family import EMPTY, BoardGame, Move, Position
from compendium.games.boards.grid import Grid
from compendium.layout import Cell, Layout, Row, Sheet, Sight
from compendium.message import Msg, msg


class Given(msgspec.Struct, forbid_unknown_fields=True):
    """Pieces by square: `e3` is a man and `Ka7` a king."""

    white: list[str]
    black: list[str]
    to_move: Literal[0, 1] = 0


class Draughts(BoardGame[DraughtsRules]):
    pictures = draughts_table.PICTURES

    def chosen_rules(self) -> DraughtsRules:
        czech = self.options["rules"] == "czech"
        return DraughtsRules(
            Grid(8 if czech else 10),
            men_capture_backwards=not czech,
            most_pieces=self.options["rules"] == "international",
            flying=self.options["king"] == "flying",
        )

    def prepare(self) -> None:
        super().prepare()
        self.taken = [0, 0]
        """How many pieces each seat has captured."""

    def arrange(self, position: Any) -> Next:
        given, grid, full_side = read_position(position, Given), self.rules.grid, self.pieces(0)
        cells = [EMPTY for _ in grid.squares]
        for seat, pieces in enumerate((given.white, given.black)):
            for piece in pieces:
                found = grid.read(piece.removeprefix("K"))
                if len(found) != 1 or not grid.is_dark(found[0]) or cells[found[0]] != EMPTY:
                    raise ValueError(f"{piece!r} is not on a dark square of its own")
                cells[found[0]] = (KINGS if piece.startswith("K") else MEN)[seat]
            self.taken[1 - seat] = max(0, full_side - len(pieces))
        self.position = Position("".join(cells), given.to_move)
        return self.judge

    def prompt(self, moves: Sequence[Move]) -> Msg:
        return msg("ask.jump" if moves[0].takes else "ask.move")

    def refusal(self, attempt: str) -> Msg | None:
        return why_not(self.rules, self.position, attempt)

    def note(self, move: Move) -> None:
        mover = self.position.mover
        start, end = (self.rules.grid.name(move.path[index]) for index in (0, -1))
        self.taken[mover] += len(move.takes)
        if move.takes:
            self.tell("takes", mover, n=len(move.takes), start=start, end=end)
        else:
            self.tell("moves", mover, start=start, end=end)
        if self.rules.crowns(self.position, move):
            self.tell("crowns", mover, end=end)

    def pieces(self, seat: int) -> int:
        return sum(map(self.position.cells.count, SIDES[seat]))

    def board(self) -> dict[str, str]:
        return {
            self.rules.grid.name(s): piece for s, piece in enumerate(self.position.cells) if piece != EMPTY
        }

    def tokens(self) -> int:
        return self.pieces(0) + self.pieces(1) + sum(self.taken)

    def layout(self, sight: Sight) -> Layout:
        return draughts_table.layout(self, sight)

    def account(self) -> Sheet:
        head = Row(["", *(Cell(msg(f"column.{name}"), style="soft") for name in ("men", "kings", "taken"))])
        count = self.position.cells.count
        rows = [
            Row([Cell(msg("name", who=seat), seat), count(MEN[seat]), count(KINGS[seat]), self.taken[seat]])
            for seat in range(2)
        ]
        return Sheet(msg("account"), [head, *rows], (2, 1, 1, 1), "lc", note=self.ending)
