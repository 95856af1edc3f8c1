"""Walled-in Draughts: a stone falls when it is shut in on all four sides."""

from dataclasses import dataclass
from typing import Any, Literal

from compendium.engine import Next, Options
from compendium.games.boards.grid import STRAIGHTS, Grid, neighbours
from compendium.games.boards.positions import EMPTY, Move, Position, Rules, added, ahead
from compendium.games.boards.rules import BoardGame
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
        stones = {s: "w" if grid.is_dark(s) else "b" for s in grid.squares if grid.rank(s) in _FULL_RANKS}
        return Position("".join(stones.get(square, EMPTY) for square in grid.squares), 0)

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


class WalledOptions(Options):
    target: int
    walls: Literal["enemy", "any"]


class WalledDraughts(BoardGame[WalledRules]):
    options: WalledOptions
    captures_linger = True

    def chosen_rules(self) -> WalledRules:
        return WalledRules(Grid(10), self.options.target, self.options.walls == "any")

    def arrange(self, position: Any) -> Next:
        stage = super().arrange(position)
        self.taken = list(self.position.tally)
        return stage

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        return self.why_not_to(path) or msg("why.straight")
