"""The table of Walled-in Draughts: slate, stones, and a rack for the captures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from compendium.games.boards.display import SQUARES, STONES, BoardDisplay, Chequers, close_up, posed
from compendium.games.boards.walled_draughts.rules import WalledDraughts
from compendium.layout import Box, CutOut, Figure, Part, Pictures, Point, Script, SeatNote
from compendium.message import msg


@dataclass(frozen=True)
class Walls:
    """They rise round the squares on which stones were captured."""

    centres: Sequence[Point]
    side: float


class WalledDraughtsDisplay(BoardDisplay[WalledDraughts]):
    pictures = Pictures(
        table=Script(2, "a3-a2, i8-i7, c3-c4, i7-i6, e3-e4, a8-a9, a2-b2, a9-b9", picked=["g3"]),
        tile=CutOut(
            posed("d5 f5 e4 e7 g4 c6", "e5 g6 c4 g5", moves="e7-e6"), Box(270, 260, 320, 194), tilt=5
        ),
        steps=[
            close_up(posed("e5 c3", "g7 c6", "e5"), 2, 3),
            close_up(posed("d5 f5 e4 e7", "e5 g7", "e7"), 2, 3),
            close_up(posed("a2 b2 c2 d1", "a1 c1 d4", "b2"), 0, 5),
        ],
    )
    looks = STONES

    def figures(self) -> Iterator[Part]:
        walls = [self.centre(square) for square in self.game.last.takes] if self.game.last else []
        yield Figure(Chequers(self.grid.size, self.turned, "slate"), SQUARES)
        yield Figure(Walls(walls, self.size()), SQUARES, 450 if walls else 0)

    def beside(self, seat: int) -> Iterator[Part]:
        rack, sockets = self.rack(seat, self.game.rules.target)
        # The winning move may take more than there are sockets for.
        self.stow(f"rack {seat}", 1 - seat, (sockets + sockets[-1:] * 2)[: self.game.taken[seat]], 50)
        yield rack

    def seat_note(self, seat: int) -> SeatNote:
        return SeatNote(msg(f"side.{seat}"), self.game.taken[seat], msg("unit.of", n=self.game.rules.target))
