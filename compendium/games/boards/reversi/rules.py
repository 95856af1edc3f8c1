"""Reversi: a disc turns over those that it shuts in."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from compendium.engine import Step, read_position
from compendium.games.boards.filling import CountingGame, bits_of, read_squares
from compendium.games.boards.grid import DIAGONALS, STRAIGHTS, Grid, rays
from compendium.message import Msg, msg

GRID = Grid(8)
"""A square is also a bit of a number."""
PASS = len(GRID.squares)
BOARD = (1 << PASS) - 1
INNER_FILES = 0x7E7E7E7E7E7E7E7E
_RAYS = [
    [[1 << square for square in ray] for ray in found if len(ray) > 1]
    for found in rays(GRID.size, STRAIGHTS + DIAGONALS)
]


class Given(msgspec.Struct, forbid_unknown_fields=True):
    black: list[str]
    white: list[str]
    to_move: Literal[0, 1] = 0


class Position(NamedTuple):
    own: int
    """The mover's discs."""
    rival: int
    mover: int

    def discs(self, seat: int) -> int:
        return self.own if seat == self.mover else self.rival


def placements(own: int, rival: int) -> int:
    """The empty squares from which a run of the rival's discs leads to one's own."""
    found, inner = 0, rival & INNER_FILES
    for step, passable in ((1, inner), (7, inner), (9, inner), (8, rival)):
        run = own << step & passable
        while run:
            run <<= step
            found |= run
            run &= passable
        run = own >> step & passable
        while run:
            run >>= step
            found |= run
            run &= passable
    return found & BOARD & ~(own | rival)


def turned_by(own: int, rival: int, square: int) -> int:
    turned = 0
    for ray in _RAYS[square]:
        run = 0
        for bit in ray:
            if not bit & rival:
                if bit & own:
                    turned |= run
                break
            run |= bit
    return turned


def after(position: Position, move: int) -> Position:
    own, rival, mover = position
    if move == PASS:
        return Position(rival, own, 1 - mover)
    turned = turned_by(own, rival, move)
    return Position(rival ^ turned, own | turned | 1 << move, 1 - mover)


class Reversi(CountingGame[Position]):
    def prepare(self) -> None:
        super().prepare()
        self.has_turned = [0, 0]
        self.just_turned = 0

    def opening(self) -> Position:
        return self.given({"black": ["d5", "e4"], "white": ["d4", "e5"]})

    def given(self, position: Any) -> Position:
        given = read_position(position, Given)
        discs = [sum(1 << square for square in side) for side in read_squares(GRID, given.black, given.white)]
        return Position(discs[given.to_move], discs[1 - given.to_move], given.to_move)

    def moves(self, position: Position) -> Sequence[int]:
        if squares := placements(position.own, position.rival):
            return [*bits_of(squares)]
        return [PASS] if placements(position.rival, position.own) else []

    def after(self, position: Position, move: int) -> Position:
        return after(position, move)

    def counts(self, position: Position) -> Sequence[int]:
        return [position.discs(seat).bit_count() for seat in (0, 1)]

    def notation(self, move: int) -> str:
        return "pass" if move == PASS else GRID.name(move)

    def prompt(self) -> Msg:
        return msg("ask.pass" if PASS in self.moves(self.position) else "ask.move")

    def make(self, move: int) -> Step[None]:
        own, rival, mover = self.position
        if move == PASS:
            self.tell("passes", mover)
            self.just_turned = 0
        else:
            turned = turned_by(own, rival, move)
            self.tell("places", mover, square=GRID.name(move), n=turned.bit_count())
            yield from self.take_up(move)
            self.just_turned = turned
            self.has_turned[mover] += turned.bit_count()
        self.position = after(self.position, move)

    def why_not(self, attempt: str) -> Msg:
        if attempt == "pass":
            return msg("why.must-place")
        if attempt in self.board():
            return msg("why.occupied")
        return msg("why.turns-nothing" if len(GRID.read(attempt)) == 1 else "why.square")

    def board(self) -> dict[str, str]:
        return {
            GRID.name(square): "bw"[seat] for seat in (0, 1) for square in bits_of(self.position.discs(seat))
        }
