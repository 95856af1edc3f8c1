"""Dots and Boxes: whoever draws the fourth side of a box owns it, and draws again."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec

from compendium.engine import Options, Step, read_position
from compendium.games.boards.filling import CountingGame, bits_of, read_squares
from compendium.games.boards.grid import Grid
from compendium.message import Msg, msg


class DotsOptions(Options):
    size: int


class Given(msgspec.Struct, forbid_unknown_fields=True):
    lines: list[str]
    boxes: list[list[str]] = []
    to_move: int = 0


class Position(NamedTuple):
    lines: int
    owned: tuple[int, ...]
    """Each seat's boxes."""
    mover: int


class Lattice:
    """Sets of boxes and lines as bits. A box is its lower left dot. A line across is its left dot, and a
    line up comes after all those, by its lower dot."""

    def __init__(self, size: int) -> None:
        self.dots = dots = Grid(size + 1)
        self._row, self._up = dots.size, len(dots.squares)
        self.boxes = sum(1 << dot for dot in dots.squares if max(dots.file(dot), dots.rank(dot)) < size)
        self.lines = self.sides_of(self.boxes)
        self.beside = {
            line: sum(1 << box for box in bits_of(self.boxes) if self.sides_of(1 << box) >> line & 1)
            for line in bits_of(self.lines)
        }
        """The one or two boxes of which each line is a side."""
        self.names = {line: "-".join(map(dots.name, self.ends(line))) for line in self.beside}

    def is_upright(self, line: int) -> bool:
        return line >= self._up

    def ends(self, line: int) -> tuple[int, int]:
        dot = line % self._up
        return dot, dot + (self._row if self.is_upright(line) else 1)

    def sides_of(self, boxes: int) -> int:
        return boxes | boxes << self._row | (boxes | boxes << 1) << self._up

    def with_sides(self, lines: int) -> tuple[int, int, int, int]:
        """The boxes that have their lower side drawn, their upper, their left and their right."""
        upright, boxes = lines >> self._up, self.boxes
        return lines & boxes, lines >> self._row & boxes, upright & boxes, upright >> 1 & boxes

    def closed(self, lines: int) -> int:
        lower, upper, left, right = self.with_sides(lines)
        return lower & upper & left & right

    def closed_by(self, lines: int, line: int) -> int:
        return self.closed(lines | 1 << line) & self.beside[line]


lattice_of = cache(Lattice)


class DotsAndBoxes(CountingGame[Position]):
    options: DotsOptions

    def prepare(self) -> None:
        super().prepare()
        self.run = 0
        """The boxes closed so far in this turn."""
        self.longest_runs = [0] * self.players

    @property
    def lattice(self) -> Lattice:
        return lattice_of(self.options.size)

    def opening(self) -> Position:
        return Position(0, (0,) * self.players, 0)

    def given(self, position: Any) -> Position:
        given, lines = read_position(position, Given), 0
        free = {name: line for line, name in self.lattice.names.items()}
        for name in given.lines:
            if name not in free:
                raise ValueError(f"{name!r} is not a line of its own on this sheet")
            lines |= 1 << free.pop(name)
        boxes = read_squares(self.lattice.dots, *(given.boxes or [[]] * self.players))
        owned = tuple(sum(1 << box for box in seats_boxes) for seats_boxes in boxes)
        if len(owned) != self.players or sum(owned) != self.lattice.closed(lines):
            raise ValueError(
                "the boxes are a list for each seat, which together name exactly the closed ones"
            )
        if given.to_move not in range(self.players):
            raise ValueError(f"there is no seat {given.to_move}")
        return Position(lines, owned, given.to_move)

    def moves(self, position: Position) -> Sequence[int]:
        return [*bits_of(self.lattice.lines ^ position.lines)]

    def after(self, position: Position, move: int) -> Position:
        lines, owned, mover = position
        won = self.lattice.closed_by(lines, move)
        owned = tuple(boxes | won if seat == mover else boxes for seat, boxes in enumerate(owned))
        return Position(lines | 1 << move, owned, mover if won else self.left_of(mover))

    def counts(self, position: Position) -> Sequence[int]:
        return [boxes.bit_count() for boxes in position.owned]

    def notation(self, move: int) -> str:
        return self.lattice.names[move]

    def prompt(self) -> Msg:
        return msg("ask.again" if self.run else "ask.move")

    def make(self, move: int) -> Step[None]:
        mover, won = self.position.mover, self.lattice.closed_by(self.position.lines, move).bit_count()
        start, end = self.notation(move).split("-")
        self.tell("closes" if won else "joins", mover, start=start, end=end, n=won)
        self.run = self.run + won if won else 0
        self.longest_runs[mover] = max(self.longest_runs[mover], self.run)
        self.position = self.after(self.position, move)
        yield from ()

    def why_not(self, attempt: str) -> Msg:
        dots = self.lattice.dots.read(attempt)
        line = "-".join(map(self.lattice.dots.name, sorted(dots[-2:])))
        if len(dots) == 1:
            open_to = any(dots[0] in self.lattice.ends(move) for move in self.moves(self.position))
            return msg("why.neighbours" if open_to else "why.dot-full")
        if line in self.legal():
            return msg("why.form", move=line)
        return msg("why.drawn" if line in self.lattice.names.values() else "why.neighbours")

    def board(self) -> dict[str, str]:
        lattice = self.lattice
        lines = {lattice.names[line]: "line" for line in bits_of(self.position.lines)}
        owned = enumerate(self.position.owned)
        return lines | {lattice.dots.name(box): str(seat) for seat, boxes in owned for box in bits_of(boxes)}
