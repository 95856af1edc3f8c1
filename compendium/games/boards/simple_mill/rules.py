"""Simple Mill: Lightning Mill on the whole board, or on nine points."""

from typing import Literal

from compendium.engine import Options
from compendium.games.boards.lightning_mill.rules import FirstMillRules, LightningMill
from compendium.games.boards.mill.moves import WEBS, MillRules
from compendium.games.boards.positions import EMPTY, Move, Position


class SimpleMillRules(FirstMillRules):
    def turns(self, position: Position) -> list[Move]:
        moves = super().turns(position)
        if self.board == "nine-points" and not position.cells.strip(EMPTY):
            # A first stone in the centre would win by force.
            return [move for move in moves if self.notation(move) != "b2"]
        return moves


class SimpleMillOptions(Options):
    board: Literal["full", "nine-points"]


class SimpleMill(LightningMill):
    options: SimpleMillOptions

    def chosen_rules(self) -> MillRules:
        return SimpleMillRules(WEBS[self.options.board].grid, self.options.board)
