"""The table of chess: the taken pieces line up beside the board, and a king in check glows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from compendium.games.boards.chess.moves import KINGS, SIDES, arriving
from compendium.games.boards.chess.notation import algebraic, kind_of
from compendium.games.boards.chess.rules import Chess
from compendium.games.boards.display import SQUARES, BoardDisplay, Trough, close_up
from compendium.layout import Box, CutOut, Figure, Layout, Look, Part, Pictures, Piece, Route, Script
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Chessman(Look):
    kind: str
    dark: bool
    width = 0.98


@dataclass(frozen=True)
class Check:
    """The glow under a king."""


def _posed(fen: str, picked: Sequence[str] = ()) -> Script:
    return Script(2, "", position={"fen": f"{fen} - - 0 1"}, picked=picked)


class ChessDisplay(BoardDisplay[Chess]):
    upright = True
    looks = {piece: Chessman(kind_of(piece), piece.islower()) for piece in "".join(SIDES)}
    pictures = Pictures(
        table=Script(
            2,
            "e2e4, e7e5, g1f3, b8c6, f1c4, f8c5, c2c3, g8f6, d2d4, e5d4, c3d4, c5b4, c1d2, b4d2, b1d2, d7d5, "
            "e4d5, f6d5, d1b3, c6e7, e1g1, e8g8",
            picked=["f3"],
        ),
        tile=CutOut(_posed("8/8/2rqk1n1/3p1p2/2NK1QB1/8/8/8 w"), Box(298, 176, 378, 229.5), tilt=4),
        steps=[
            close_up(_posed("7k/7p/8/8/3N4/8/8/7K w", ["d4"]), 1, 2, size=8),
            close_up(_posed("7k/8/3n4/8/1P1R1p2/8/8/7K w", ["d4"]), 1, 2, size=8),
            close_up(Script(2, "d4d8", position={"fen": "6k1/5ppp/8/8/3R4/8/8/7K w - - 0 1"}), 3, 0, size=8),
        ],
    )

    def layout(self) -> Layout:
        seat = self.game.position.mover
        promoted = {
            text: Piece(self.looks[arriving(self.cells(), move)], seat, self.grid.name(move.path[1]))
            for text, move in self.legal.items()
            if move.becomes
        }
        return replace(super().layout(), button_pieces=promoted, choices=SQUARES.inset(-30, 200))

    def figures(self) -> Iterator[Part]:
        yield from super().figures()
        if self.game.checked():
            king = self.cells().index(KINGS[self.game.position.mover])
            yield Figure(Check(), Box.around(self.centre(king), self.size(), self.size()))

    def routes(self) -> list[Route]:
        """Only the ends are marked: a queen's lines would cover the board."""
        ends = {move.path[1:]: move.takes for move in self.begun}
        return [Route(self.names(end), self.names(takes)) for end, takes in ends.items()]

    def beside(self, seat: int) -> Iterator[Part]:
        tray = self.tray(seat, 580)
        taken = sorted(self.game.captured[seat], key=SIDES[1 - seat].index, reverse=True)
        pitch = min(50, (tray.h - 146) / max(1, len(taken) - 1))
        for index, piece in enumerate(taken):
            place = f"tray {seat} {index}"
            self.slots[place] = (tray.cx, tray.y + 100 + index * pitch)
            self.stowed.append(Piece(self.looks[piece], 1 - seat, place, 52))
        yield Figure(Trough(seat), tray)

    def counts(self, seat: int) -> Mapping[str, int]:
        pawns = self.cells().count(SIDES[seat][0])
        return {"pieces": self.game.force(seat) - pawns, "pawns": pawns, "taken": self.game.taken[seat]}

    def label(self, move: str) -> Msg:
        """Only a promotion has buttons."""
        return msg(f"piece.{kind_of(move[4])}") if move[4:] else msg("move", start=move[:2], end=move[2:])

    def written(self, move: str) -> Msg:
        legal = self.game.legal()
        return algebraic(self.game.position, legal[move], legal.values())

    def advice(self) -> Msg:
        move = self.begun[0]
        return msg("advice.promote" if move.becomes else f"why.{kind_of(self.cells()[move.path[0]])}")
