"""The table of a two-player board game: the board between two trays. A game overrides what differs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, TypeVar

from compendium.games.boards.positions import EMPTY, Move
from compendium.games.boards.rules import CAPTURED, BoardGame
from compendium.games.display.sheets import column_heads, name_cell
from compendium.layout import (
    Board,
    Box,
    CutOut,
    Display,
    Figure,
    Gesture,
    Layout,
    Look,
    Part,
    Piece,
    Point,
    Route,
    Row,
    Script,
    SeatNote,
    Sheet,
    Viewpoint,
)
from compendium.message import Msg, msg

SQUARES = Box(172, 46, 560, 560)
_COUNTDOWN = 10
G = TypeVar("G", bound=BoardGame[Any])


@dataclass(frozen=True)
class Man(Look):
    dark: bool
    king: bool = False
    width = 0.92


@dataclass(frozen=True)
class Stone(Look):
    dark: bool
    width = 0.88


@dataclass(frozen=True)
class Pawn(Look):
    width = 0.94
    lift = 0.03


STONES = {"w": Stone(dark=False), "b": Stone(dark=True)}


@dataclass(frozen=True)
class Chequers:
    """A chequered board. Its box is the squares; the lettered frame lies round it."""

    size: int
    turned: bool
    woods: Literal["walnut", "maple", "slate", "grass"] = "walnut"


@dataclass(frozen=True)
class Trough:
    """A player's tray for the men they have captured."""

    seat: int


@dataclass(frozen=True)
class Rack:
    """A socket for each thing that a player needs in order to win."""

    seat: int
    sockets: Sequence[Point]
    pitch: float
    pegs: int


@dataclass(frozen=True)
class Pen:
    """What a player writes with. It lies over their token, and is pushed forward on their turn."""

    seat: int
    kind: Literal["ballpoint", "crayon"]
    in_use: bool


def posed(white: str, black: str, picked: str = "", moves: str = "", **more: Any) -> Script:
    """A position for a picture. `options` go to the match, and anything more into the position."""
    options = more.pop("options", {})
    position = {"white": white.split(), "black": black.split(), **more}
    return Script(2, moves, options=options, position=position, picked=picked.split())


def close_up(script: Script, left: int, top: int, squares: int = 5, size: int = 10) -> CutOut:
    """A square cut-out that begins so many squares from the board's top left corner."""
    side = SQUARES.w / size
    return CutOut(
        script, Box(SQUARES.x + left * side, SQUARES.y + top * side, squares * side, squares * side)
    )


class BoardDisplay(Display[G]):
    rests = {CAPTURED: 350}
    looks: ClassVar[Mapping[str, Look]] = {
        "w": Man(dark=False),
        "W": Man(dark=False, king=True),
        "b": Man(dark=True),
        "B": Man(dark=True, king=True),
    }
    square: ClassVar[bool] = True
    upright: ClassVar[bool] = False

    def __init__(self, game: G, viewpoint: Viewpoint) -> None:
        super().__init__(game, viewpoint)
        self.grid = game.rules.grid
        self.turned = viewpoint.near == 1
        self.legal: Mapping[str, Move] = game.legal() if viewpoint.moves else {}
        self.begun = [move for move in self.legal.values() if continues(self.clicks(move), viewpoint.picked)]
        """The moves that the clicks so far could become."""
        self.places = {self.grid.name(s): self.centre(s) for s in self.grid.squares if self.is_spot(s)}
        self.slots: dict[str, Point] = {}
        """The places beside the board."""
        self.stowed: list[Piece] = []

    def layout(self) -> Layout:
        parts = [*self.figures(), *self.beside(0), *self.beside(1)]
        pieces = [*self.pieces(), *self.stowed]
        places, scenery = self.places | self.slots, [*self.slots]
        board = Board(places, self.size(), pieces, self.trail(), self.routes(), self.square, scenery)
        parts.append(replace(board, supply=self.supply(), captures=self.captures(), upright=self.upright))
        left = self.countdown()
        status = msg(
            "status", size=self.grid.size, n=self.game.turns // 2 + 1, left=self.game.quiet_turns_left()
        )
        warning = msg("advice.countdown", n=left) if left else None
        return Layout(
            parts,
            msg("countdown", n=left) if left else status,
            [self.seat_note(seat) for seat in range(2)],
            list(self.gestures()),
            prompt=self.prompt(),
            advice=self.advice() if self.begun else warning,
            turnable=True,
        )

    def countdown(self) -> int | None:
        """The turns left, once the quiet limit is near."""
        left = self.game.quiet_turns_left()
        return left if left <= _COUNTDOWN and self.game.result is None else None

    def counts(self, seat: int) -> Mapping[str, int]:
        """The columns of the account, by name."""
        return {"pieces": self.game.force(seat), "taken": self.game.taken[seat]}

    def account(self) -> Sheet:
        names = self.counts(0)
        head = column_heads(*names)
        rows = [Row([name_cell(seat), *self.counts(seat).values()]) for seat in range(2)]
        return Sheet(
            msg("account"), [head, *rows], (2, *[3 / len(names)] * len(names)), "lc", note=self.game.ending
        )

    # The board

    def figures(self) -> Iterator[Part]:
        yield Figure(Chequers(self.grid.size, self.turned), SQUARES)

    def is_spot(self, square: int) -> bool:
        return True

    def size(self) -> float:
        return float(SQUARES.w / self.grid.size)

    def centre(self, square: int) -> Point:
        across, up = (
            (line + 0.5) / self.grid.size for line in (self.grid.file(square), self.grid.rank(square))
        )
        return SQUARES.at(1 - across, up) if self.turned else SQUARES.at(across, 1 - up)

    def names(self, squares: Sequence[int]) -> tuple[str, ...]:
        return tuple(map(self.grid.name, squares))

    def cells(self) -> str:
        return self.game.position.cells

    def pieces(self) -> Iterator[Piece]:
        jumped = self.begun[0].takes[: len(self.viewpoint.picked) - 1] if self.begun and self.square else ()
        for square, letter in (dict(enumerate(self.cells())) | self.game.unlifted).items():
            if letter != EMPTY:
                seat = int(letter in self.game.rules.sides[1])
                yield Piece(self.looks[letter], seat, self.grid.name(square), faded=square in jumped)

    def trail(self) -> Sequence[str]:
        return self.names(self.game.last.path) if self.game.last else ()

    def captures(self) -> Sequence[str]:
        return self.names(self.game.last.takes) if self.game.last else ()

    def routes(self) -> list[Route]:
        return [Route(self.names(m.path), self.names(m.takes), len(m.takes) or None) for m in self.begun]

    # Beside the board

    def tray(self, seat: int, height: float = 420) -> Box:
        return Box(791, 642 - height, 84, height) if seat == self.viewpoint.near else Box(29, 18, 84, height)

    def beside(self, seat: int) -> Iterator[Part]:
        tray, count = self.tray(seat), self.game.taken[seat]
        pitch = min(34, (tray.h - 146) / max(1, count - 1))
        self.stow(f"tray {seat}", 1 - seat, [(tray.cx, tray.y + 96 + i * pitch) for i in range(count)])
        yield Figure(Trough(seat), tray)

    def stow(self, name: str, owner: int, points: Sequence[Point], size: float = 54) -> None:
        """Lay plain pieces of a seat beside the board."""
        for index, point in enumerate(points):
            self.slots[f"{name} {index}"] = point
            self.stowed.append(
                Piece(self.looks[self.game.rules.sides[owner][0]], owner, f"{name} {index}", size)
            )

    def rack(self, seat: int, count: int, pegs: int = 0) -> tuple[Figure, list[Point]]:
        """A tray with a socket for each of so many things, and where the sockets are."""
        pitch = min(66, 540 / count)
        tray = self.tray(seat, 80 + count * pitch)
        sockets = [(tray.cx, tray.y + 62 + (index + 0.5) * pitch) for index in range(count)]
        return Figure(Rack(seat, sockets, pitch, pegs), tray), sockets

    def supply(self) -> str | None:
        """The place beside the board from which the next piece is brought on."""
        return None

    def seat_note(self, seat: int) -> SeatNote:
        return SeatNote(msg(f"side.{seat}"), self.game.taken[seat], msg("unit.taken"))

    # The clicks

    def clicks(self, move: Move) -> tuple[str, ...]:
        return self.names(move.path)

    def gestures(self) -> Iterator[Gesture]:
        return (Gesture(text, self.clicks(move)) for text, move in self.legal.items())

    def prompt(self) -> Msg | None:
        """What to do next, where a move that is begun makes the question another."""
        return None

    def advice(self) -> Msg:
        """What to do once a move is begun."""
        return msg("advice.take" if any(move.takes for move in self.begun) else "advice.step")


def continues(path: tuple[str, ...], picked: Sequence[str]) -> bool:
    return bool(picked) and path[: len(picked)] == tuple(picked)
