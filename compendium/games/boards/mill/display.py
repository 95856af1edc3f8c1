"""The table of the mills: the lined board, and each player's stones in a tray beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from compendium.games.boards.display import SQUARES, BoardDisplay, Trough, posed
from compendium.games.boards.mill.moves import IN_A_MILL, WEBS, Web
from compendium.games.boards.mill.rules import MillGame
from compendium.games.boards.positions import Move
from compendium.layout import (
    Box,
    CutOut,
    Figure,
    Gesture,
    Part,
    Pictures,
    Point,
    Route,
    Script,
    SeatNote,
    Viewpoint,
)
from compendium.message import Msg, msg

WHOLE_BOARD = SQUARES.inset(-6)
Lines = tuple[tuple[tuple[int, int], ...], ...]
"""The file and rank of each point of each line."""


@dataclass(frozen=True)
class Pattern:
    """What is burnt into the board."""

    size: int
    lines: Lines
    unused_lines: Lines
    rosette: bool


@dataclass(frozen=True)
class MillBoard:
    pattern: Pattern
    turned: bool
    stone: float
    lit: Sequence[tuple[Point, Point]]
    """The ends of each mill that has just been closed."""
    lightning: bool


def _lines(web: Web) -> Lines:
    return tuple(tuple((web.grid.file(point), web.grid.rank(point)) for point in line) for line in web.lines)


@cache
def _pattern(board: str) -> Pattern:
    unused = _lines(WEBS["full"]) if board == "inner" else ()
    return Pattern(WEBS[board].grid.size, _lines(WEBS[board]), unused, rosette=board != "nine-points")


class MillDisplay(BoardDisplay[MillGame]):
    pictures = Pictures(
        table=Script(2, "d2, f4, d6, b4, b2, f2, f6, g4, a7, c4, d5, e3", picked=["b6"]),
        tile=CutOut(posed("c3 d3 d6 a7 e3", "b4 f4 g4 d7 d2 e5"), Box(20, 64, 864, 524), tilt=7),
        steps=[
            CutOut(Script(2, "b6, f4, e3, a1, d6"), WHOLE_BOARD),
            CutOut(posed("b6 d6 f4 c3 a1", "a7 b4 e5 g4 d2 e4 f2", "f4"), WHOLE_BOARD),
            CutOut(posed("b6 d6 f4 c3 a1", "a7 b4 e5 g4 d2", "f4 f6"), WHOLE_BOARD),
        ],
    )
    square = False

    def __init__(self, game: MillGame, viewpoint: Viewpoint) -> None:
        super().__init__(game, viewpoint)
        self.removing = bool(self.begun) and len(viewpoint.picked) == len(self.begun[0].path)
        """A mill is closed, and the stone to be removed is still to be chosen."""
        self.last = Move(self.begun[0].path) if self.removing else game.last
        self.position = (
            game.rules.after(game.position, self.last) if self.removing and self.last else game.position
        )

    def figures(self) -> Iterator[Part]:
        rules, mover = self.game.rules, 1 - self.position.mover
        mills = rules.web.closed(self.position.cells, rules.sides[mover])
        lit = [
            (self.centre(m[0]), self.centre(m[-1])) for m in mills if self.last and self.last.path[-1] in m
        ]
        lightning = rules.board == "inner"
        board = MillBoard(_pattern(rules.board), self.turned, self.size(), lit, lightning)
        yield Figure(board, SQUARES, 500 if lit and lightning else 0)

    def is_spot(self, square: int) -> bool:
        return self.game.rules.in_play(square)

    def size(self) -> float:
        return 60

    def cells(self) -> str:
        return self.position.cells

    def trail(self) -> Sequence[str]:
        if self.last is None:
            return ()
        mover = 1 - self.position.mover
        from_hand = [f"hand {mover} {self.position.tally[mover]}"] if len(self.last.path) == 1 else []
        return [*from_hand, *self.names(self.last.path)]

    def captures(self) -> Sequence[str]:
        return self.names(self.last.takes) if self.last else ()

    def routes(self) -> list[Route]:
        if self.removing:
            return [Route(self.names(move.takes), self.names(move.takes)) for move in self.begun]
        flies = self.game.rules.flies(self.position)
        return [Route(self.names(p[-1:] if flies else p)) for p in dict.fromkeys(m.path for m in self.begun)]

    def beside(self, seat: int) -> Iterator[Part]:
        """The stones in hand lie at the top of the tray, and those taken at its foot."""
        stones, held = self.game.rules.largest_tally(), self.position.tally[seat]
        tray = self.tray(seat, 272 if stones == IN_A_MILL else 624)
        hand = [(tray.cx, tray.y + 100 + 59 * index) for index in range(stones + 1)]
        self.stow(f"hand {seat}", seat, hand[:held], 58)
        self.slots[f"hand {seat} {held}"] = hand[held]
        taken = [(tray.cx, tray.bottom - 50 - 30 * index) for index in range(self.game.taken[seat])]
        self.stow(f"tray {seat}", 1 - seat, taken)
        yield Figure(Trough(seat), tray)

    def supply(self) -> str | None:
        seat = self.position.mover
        held = self.position.tally[seat]
        return f"hand {seat} {held - 1}" if held and self.legal and not self.removing else None

    def seat_note(self, seat: int) -> SeatNote:
        held = self.position.tally[seat]
        count = held or self.game.force(seat)
        return SeatNote(msg(f"side.{seat}"), count, msg("unit.in-hand" if held else "unit.stones", n=count))

    def clicks(self, move: Move) -> tuple[str, ...]:
        return self.names(move.path + move.takes)

    def gestures(self) -> Iterator[Gesture]:
        """As a selection, a closed mill stays while a wrong choice of stone is explained."""
        for text, move in self.legal.items():
            yield Gesture(text, self.clicks(move), any_order=self.removing and move in self.begun)

    def prompt(self) -> Msg | None:
        return msg("ask.take") if self.removing else None

    def advice(self) -> Msg:
        return msg("advice.take" if self.removing else "advice.step")
