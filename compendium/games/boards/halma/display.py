"""Halma's table: pawns, the tinted camps, and a rack that shows who is home."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from compendium.games.boards.display import SQUARES, BoardDisplay, Chequers, Pawn, close_up, posed
from compendium.games.boards.halma.rules import Halma
from compendium.games.boards.positions import Move
from compendium.layout import Box, CutOut, Figure, Part, Pictures, Point, Route, Script, SeatNote
from compendium.message import msg


@dataclass(frozen=True)
class Camps:
    goals: Sequence[Sequence[Point]]
    """For each seat, the middles of the squares that it must fill."""
    side: float


class HalmaDisplay(BoardDisplay[Halma]):
    pictures = Pictures(
        table=Script(2, "c3-d4, h8-g7, a1-e5, j10-f6, c1-c3, h10-h8, a3-c5, j8-h6", picked=["c3"]),
        tile=CutOut(
            posed("e4 f5 h4 g3 h5", "a1 b1 c1 d1 a2 b2 c2 a3 b3 c3 a4 d4 e2"),
            Box(150, 330, 480, 291),
            tilt=-4,
        ),
        steps=[
            close_up(posed("j10", "e6", "e6"), 2, 2),
            close_up(posed("e6 j10", "c3 d4", "c3"), 2, 3),
            close_up(posed("a9", "f10 g10 h10 i10 j10 g9 h9 i9 j9 h8 i8 j8 i7 j7 h6"), 5, 0),
        ],
    )
    looks = {"b": Pawn(), "w": Pawn()}

    def figures(self) -> Iterator[Part]:
        goals = [[self.centre(square) for square in self.game.rules.goal(seat)] for seat in range(2)]
        yield Figure(Chequers(self.grid.size, self.turned, "maple"), SQUARES)
        yield Figure(Camps(goals, self.size()), SQUARES)

    def beside(self, seat: int) -> Iterator[Part]:
        rules = self.game.rules
        yield self.rack(seat, len(rules.goal(seat)), rules.arrived(self.game.position, seat))[0]

    def seat_note(self, seat: int) -> SeatNote:
        rules = self.game.rules
        return SeatNote(
            None, rules.arrived(self.game.position, seat), msg("unit.home", n=len(rules.goal(seat)))
        )

    def clicks(self, move: Move) -> tuple[str, ...]:
        return self.names((move.path[0], move.path[-1]))

    def routes(self) -> list[Route]:
        """A step needs no line, and eight of them would hide the jumps."""
        steps = [move.path for move in self.begun if self.grid.distance(*move.path[:2]) == 1]
        return [Route(self.names(m.path[-1:] if m.path in steps else m.path)) for m in self.begun]

    def counts(self, seat: int) -> Mapping[str, int]:
        rules, position = self.game.rules, self.game.position
        return {"home": rules.arrived(position, seat), "distance": rules.distance(position, seat)}
