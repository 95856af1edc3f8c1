"""The table of Reversi: the baize, between the count and the spare discs."""

from collections.abc import Mapping
from dataclasses import dataclass

from compendium.games.boards.display import SQUARES, close_up, posed
from compendium.games.boards.display_filling import FillingDisplay
from compendium.games.boards.filling import bits_of
from compendium.games.boards.reversi.rules import GRID, PASS, Reversi
from compendium.layout import Board, Box, CutOut, Figure, Layout, Look, Pictures, Piece, Point, Script
from compendium.message import Text, msg

SQUARE = SQUARES.w / GRID.size
TURNING, RIPPLE = 320, 80
"""Milliseconds for a disc to turn, and by which it follows its nearer neighbour."""
_BAR, _TRAY = Box(29, 18, 84, 624), Box(791, 18, 84, 624)
_NEXT = "next disc"


@dataclass(frozen=True)
class Disc(Look):
    """Black on one side and white on the other."""

    width = 0.88


@dataclass(frozen=True)
class Baize:
    """The board and its discs. Its box is the squares."""

    discs: Mapping[Point, int]
    """The seat of each, by its centre."""
    last: Point | None
    turned: Mapping[Point, int]
    """The discs that the last one turned, and how many squares from it they lie."""

    @property
    def ripple(self) -> float:
        return TURNING + RIPPLE * (max(self.turned.values()) - 1) if self.turned else 0


@dataclass(frozen=True)
class Balance:
    """A bar that is black from below and white from above."""

    black: int
    white: int


@dataclass(frozen=True)
class Spares:
    """The discs still to be played, on edge under the next."""

    count: int


def _centre(square: int) -> Point:
    """Row 1 is at the top."""
    return SQUARES.at((GRID.file(square) + 0.5) / GRID.size, (GRID.rank(square) + 0.5) / GRID.size)


_OPENING = "f5, d6, c3, d3, c4, f4, f6, f3, e6, e7, d7, g6, g5, c5, c6, c7, c8, b6"
_SHUT_IN = {"white": "c4 d4 e5 c5", "black": "b4 e6 d5"}


class ReversiDisplay(FillingDisplay[Reversi]):
    pictures = Pictures(
        table=Script(2, _OPENING),
        tile=CutOut(Script(2, _OPENING), Box(226, 190, 452, 274.4), tilt=5),
        steps=[
            close_up(posed(**_SHUT_IN), 1, 2, size=8),
            close_up(posed(**_SHUT_IN, moves="e4"), 1, 2, size=8),
            close_up(posed("b1 c1 b2 c3 e2 d3 b4", "d1 a2 d4 a3 b3 c2 e3", moves="a1"), 0, 0, size=8),
        ],
    )

    def layout(self) -> Layout:
        game, position = self.game, self.game.position
        last = None if game.last in (None, PASS) else game.last
        discs = {_centre(square): seat for seat in (0, 1) for square in bits_of(position.discs(seat))}
        turned = {_centre(square): GRID.distance(square, last or 0) for square in bits_of(game.just_turned)}
        baize = Baize(discs, None if last is None else _centre(last), turned)
        places = {GRID.name(square): _centre(square) for square in GRID.squares}
        places[_NEXT] = (_TRAY.cx, _TRAY.y + 46)
        in_hand = _NEXT if game.chosen is None else GRID.name(game.chosen)
        pieces = [Piece(Disc(), self.mover, in_hand)] if game.result is None else []
        board = Board(
            places,
            SQUARE,
            pieces,
            square=True,
            deepened=False,
            scenery=[_NEXT],
            supply=_NEXT if self.legal and "pass" not in self.legal else None,
            previews={name: Piece(Disc(), self.mover, name) for name in self.legal if name in places},
        )
        parts = [
            Figure(baize, SQUARES, baize.ripple),
            Figure(Balance(*game.scores()), _BAR, baize.ripple),
            Figure(Spares(len(GRID.squares) - len(discs) - len(pieces)), _TRAY),
        ]
        return Layout([*parts, board], self.status(), self.seat_notes(), source=places[_NEXT])

    def counts(self, seat: int) -> Mapping[str, Text]:
        score = self.game.scores()[seat]
        won = self.game.has_turned[seat]
        lost = self.game.has_turned[1 - seat]
        return {
            "placed": score - won + lost,
            "won": msg("plus", n=won),
            "lost": msg("minus", n=lost),
            "discs": score,
        }
