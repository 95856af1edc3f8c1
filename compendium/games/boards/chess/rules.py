"""Chess by the FIDE Laws, with no clock; a draw needs no claim."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from compendium.engine import Next, read_position
from compendium.games.boards.chess.moves import (
    CASTLINGS,
    KINGS,
    PAWNS,
    RULES,
    SIDES,
    ChessRules,
    candidates,
    in_check,
    too_little_material,
    ways,
)
from compendium.games.boards.chess.notation import algebraic, kind_of, read_fen
from compendium.games.boards.positions import Move
from compendium.games.boards.rules import BoardGame
from compendium.message import Msg, msg


class Given(msgspec.Struct, forbid_unknown_fields=True):
    fen: str


class Chess(BoardGame[ChessRules]):
    def prepare(self) -> None:
        super().prepare()
        self.captured = ["", ""]
        """The pieces that each seat has taken."""

    def chosen_rules(self) -> ChessRules:
        return RULES

    def arrange(self, position: Any) -> Next:
        self.position, self.quiet_turns, self.turns = read_fen(read_position(position, Given).fen)
        if not self.legal() or too_little_material(self.position.cells) or self.quiet_turns_left() <= 0:
            raise ValueError("the position is already decided")
        return self.judge

    def head_start(self, seat: int) -> Any:
        """The rival has no queen."""
        white, black = ("RNBQKBNR", "rnb1kbnr") if seat == 0 else ("RNB1KBNR", "rnbqkbnr")
        return {"fen": f"{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1"}

    def checked(self) -> bool:
        return in_check(self.position.cells, self.position.mover)

    def judge(self) -> Next:
        mover = self.position.mover
        if not self.legal():
            if self.checked():
                return self.end(msg("end.mate", who=1 - mover), 1 - mover)
            return self.end(msg("end.stalemate", who=mover), None)
        if too_little_material(self.position.cells):
            return self.end(msg("end.material"), None)
        return super().judge()

    def prompt(self, moves: Sequence[Move]) -> Msg:
        return msg("ask.check" if self.checked() else "ask.move")

    def note(self, move: Move) -> None:
        position = self.position
        self.captured[position.mover] += "".join(position.cells[square] for square in move.takes)
        written = algebraic(position, move, self.legal().values())
        self.tell(f"plays.{position.mover}", position.mover, number=self.turns // 2 + 1, move=written)

    def refusal(self, attempt: str) -> Msg | None:
        if squares := re.fullmatch(r"([a-h][1-8])([a-h][1-8])[a-z]?", attempt):
            attempt = " ".join(squares.groups())
        return super().refusal(attempt)

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        cells, mover = self.position.cells, self.position.mover
        piece, path = cells[path[0]], path[:2]
        possible = [move for move in candidates(self.position) if move.path[: len(path)] == path]
        legal = [move for move in possible if move in self.legal().values()]
        if possible and not legal:
            if piece in KINGS:
                return msg("why.attacked")
            return msg("why.in-check" if self.checked() else "why.pinned")
        if len(path) == 1:
            return self.why_not_to(path)
        if legal:
            return msg("why.promote" if legal[0].becomes else "why.form", move=RULES.notation(legal[0]))
        if piece in KINGS and any(path == squares[:2] for squares in CASTLINGS.values()):
            return msg("why.castling")
        if cells[path[1]] in SIDES[mover]:
            return msg("why.own-piece")
        if piece not in PAWNS and any(end == path[1] for line in ways(piece, path[0]) for end, _, _ in line):
            return msg("why.in-the-way")
        return msg(f"why.{kind_of(piece)}")
