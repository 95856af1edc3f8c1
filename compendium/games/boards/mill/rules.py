"""Nine Men's Morris: three in a row take a stone."""

from collections.abc import Sequence

from compendium.engine import Options
from compendium.games.boards.grid import Grid
from compendium.games.boards.mill.moves import MillRules
from compendium.games.boards.positions import EMPTY, Move
from compendium.games.boards.rules import BoardGame
from compendium.message import Msg, msg


class MillGame(BoardGame[MillRules]):
    """Stones are placed and then slid, on whichever board."""

    captures_linger = True

    @property
    def placing(self) -> bool:
        return self.position.tally[self.position.mover] > 0

    def prompt(self, moves: Sequence[Move]) -> Msg:
        if self.placing:
            return msg("ask.place")
        return msg("ask.fly" if self.rules.flies(self.position) else "ask.move")

    def note(self, move: Move) -> None:
        mover, name = self.position.mover, self.rules.grid.name
        if self.placing:
            self.tell("places", mover, end=name(move.path[0]))
        else:
            super().note(Move(move.path))
        for victim in move.takes:
            self.tell("removes", mover, end=name(victim))

    def why_not_from(self, square: int) -> Msg | None:
        if not self.placing:
            return super().why_not_from(square)
        stone = self.position.cells[square]
        if stone == EMPTY:
            return None
        return msg("why.place-first" if stone == self.rules.sides[self.position.mover] else "why.occupied")

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        if not self.placing and (reason := self.why_not_to(path)):
            return reason
        way, victims = (path[:1], path[1:]) if self.placing else (path[:2], path[2:])
        move = next((move for move in self.rules.moves(self.position) if move.path == way), None)
        if move is None:
            return msg("why.centre" if self.placing else "why.along-lines")
        if not move.takes:
            return msg("why.no-mill") if victims else None
        is_enemy = victims and self.position.cells[victims[0]] == self.rules.sides[1 - self.position.mover]
        if not is_enemy:
            return msg("why.must-remove")
        return None if victims[0] in self.rules.removable(self.position) else msg("why.in-mill")

    def force(self, seat: int) -> int:
        return self.rules.stones(self.position, seat)


class MillOptions(Options):
    flying: bool


class Mill(MillGame):
    options: MillOptions

    def chosen_rules(self) -> MillRules:
        return MillRules(Grid(7), "full", self.options.flying)
