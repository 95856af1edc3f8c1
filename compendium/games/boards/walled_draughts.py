"""Walled-in Draughts: a stone falls when it is shut in on all four sides."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from compendium.engine import Next
from compendium.games.boards.family import BoardGame
from compendium.games.boards.grid import STRAIGHTS, Grid, neighbours
from compendium.games.boards.rules import EMPTY, Move, Position, Rules, added, ahead
from compendium.games.boards.table import SQUARES, BoardTable, close_up, posed
from compendium.games.unparted import named_figure
from compendium.layout import Box, Layout, Part, Pictures, Script, SeatNote, Shot, Sight
from compendium.message import Msg, msg

_FULL_RANKS = (0, 2, 7, 9)


@dataclass(frozen=True)
class WalledRules(Rules):
    """The tally is each seat's captures."""

    target: int
    any_walls: bool
    """A stone's own friends wall it in too."""

    def opening(self) -> Position:
        grid = self.grid
        cells = ("bw"[grid.is_dark(s)] if grid.rank(s) in _FULL_RANKS else EMPTY for s in grid.squares)
        return Position("".join(cells), 0)

    def victor(self, position: Position) -> int | None:
        return ahead(position.tally) if max(position.tally) >= self.target else None

    def turns(self, position: Position) -> list[Move]:
        cells, own = position.cells, self.sides[position.mover]
        around = neighbours(self.grid.size, STRAIGHTS)
        starts = (square for square, stone in enumerate(cells) if stone == own)
        steps = [(start, end) for start in starts for end in around[start] if cells[end] == EMPTY]
        return [Move(step, self._walled_in(position, step[1])) for step in steps]

    def _walled_in(self, position: Position, end: int) -> tuple[int, ...]:
        """No square touches both ends of a step, so the stone's old place makes no difference."""
        cells, enemy = position.cells, self.sides[1 - position.mover]
        around, gaps = neighbours(self.grid.size, STRAIGHTS), EMPTY if self.any_walls else EMPTY + enemy
        touched = (square for square in around[end] if cells[square] == enemy)
        return tuple(s for s in touched if not any(cells[side] in gaps for side in around[s] if side != end))

    def tally_after(self, position: Position, move: Move) -> tuple[int, int]:
        return added(position.tally, position.mover, len(move.takes))

    def largest_tally(self) -> int:
        return self.target - 1

    def quiet_limit(self, position: Position) -> int:
        return 40

    def leader(self, position: Position) -> int | None:
        return ahead(position.tally)


class WalledTable(BoardTable[BoardGame[WalledRules]]):
    looks: ClassVar[Mapping[str, str]] = {"w": "light stone", "b": "dark stone"}

    def figures(self) -> Iterator[Part]:
        walls = [self.centre(square) for square in self.game.last.takes] if self.game.last else []
        yield named_figure("chequers", SQUARES, {"size": 10, "turned": self.turned, "woods": "slate"})
        yield named_figure("bricks", SQUARES, {"round": walls, "side": self.size()}, 450 * bool(walls))

    def beside(self, seat: int) -> Iterator[Part]:
        rack, sockets = self.rack(seat, self.game.rules.target)
        # The winning move may take more than there are sockets for.
        self.stow(f"rack {seat}", 1 - seat, (sockets + sockets[-1:] * 2)[: self.game.taken[seat]], 50)
        yield rack

    def seat_note(self, seat: int) -> SeatNote:
        return SeatNote(msg(f"side.{seat}"), self.game.taken[seat], msg("unit.of", n=self.game.rules.target))


class WalledDraughts(BoardGame[WalledRules]):
    rest_before_lifting = 350
    pictures = Pictures(
        table=Script(2, "a3-a2, i8-i7, c3-c4, i7-i6, e3-e4, a8-a9, a2-b2, a9-b9", picked=["g3"]),
        tile=Shot(posed("d5 f5 e4 e7 g4 c6", "e5 g6 c4 g5", moves="e7-e6"), Box(270, 260, 320, 194), tilt=5),
        steps=[
            close_up(posed("e5 c3", "g7 c6", "e5"), 2, 3),
            close_up(posed("d5 f5 e4 e7", "e5 g7", "e7"), 2, 3),
            close_up(posed("a2 b2 c2 d1", "a1 c1 d4", "b2"), 0, 5),
        ],
    )

    def chosen_rules(self) -> WalledRules:
        return WalledRules(Grid(10), int(self.options["target"]), self.options["walls"] == "any")

    def arrange(self, position: Any) -> Next:
        stage = super().arrange(position)
        self.taken = list(self.position.tally)
        return stage

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        return self.why_not_to(path) or msg("why.straight")

    def layout(self, sight: Sight) -> Layout:
        return WalledTable(self, sight).layout()
