"""Wolves and Sheep. A sheep is a man that neither captures nor is crowned, and a wolf a short king."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from compendium.engine import Options
from compendium.games.boards.draughts.moves import KINGS, MEN, DraughtsRules
from compendium.games.boards.draughts.refusals import begins, why_another_capture, why_no_step
from compendium.games.boards.draughts.rules import JumpingGame
from compendium.games.boards.grid import Grid
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.message import Msg, msg

FLOCK, PACK = 0, 1
SHEEP, WOLF = MEN[FLOCK], KINGS[PACK]


@dataclass(frozen=True)
class WolvesRules(DraughtsRules):
    classic: bool = False
    """One wolf that cannot capture, against five sheep."""
    must_capture: bool = True

    sides = (SHEEP, WOLF)
    repetition_draws = False

    def in_play(self, square: int) -> bool:
        return not self.grid.is_dark(square)

    def opening(self) -> Position:
        grid = self.grid
        ranks = 1 if self.classic else 4
        dens = grid.read("e10" if self.classic else "e10 g10")
        grazing = (SHEEP if grid.rank(s) < ranks and self.in_play(s) else EMPTY for s in grid.squares)
        return Position("".join(WOLF if s in dens else cell for s, cell in enumerate(grazing)), FLOCK)

    def victor(self, position: Position) -> int | None:
        return PACK if WOLF in position.cells[: self.grid.size] else None

    def turns(self, position: Position) -> list[Move]:
        captures = self.captures(position)
        return captures if captures and self.must_capture else captures + self.steps(position)

    def captures(self, position: Position) -> list[Move]:
        if position.mover == FLOCK or self.classic:
            return []
        return list(dict.fromkeys(map(self._up_to_the_fold, super().captures(position))))

    def _up_to_the_fold(self, move: Move) -> Move:
        jumps = next((n for n, square in enumerate(move.path) if not self.grid.rank(square)), len(move.takes))
        return Move(move.path[: jumps + 1], move.takes[:jumps])

    def crowns(self, position: Position, move: Move) -> bool:
        return False

    def is_quiet(self, position: Position, move: Move) -> bool:
        """The sheep only ever go forwards, so the game needs no limit."""
        return False


class WolvesOptions(Options):
    rules: Literal["leaflet", "classic"]
    must_capture: bool


class WolvesAndSheep(JumpingGame):
    options: WolvesOptions

    def chosen_rules(self) -> DraughtsRules:
        classic = self.options.rules == "classic"
        return WolvesRules(Grid(10), classic=classic, must_capture=self.options.must_capture)

    def prompt(self, moves: Sequence[Move]) -> Msg:
        if self.position.mover == FLOCK:
            return msg("ask.sheep")
        return super().prompt(moves) if self.options.must_capture else msg("ask.move")

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        captures = self.rules.captures(self.position)
        compulsory = captures and self.options.must_capture
        if compulsory or (len(path) > 1 and begins(path[:2], captures)):
            return why_another_capture(self.rules, self.position, path, captures)
        return self.why_not_to(path) or why_no_step(self.rules, self.position, *path[:2])
