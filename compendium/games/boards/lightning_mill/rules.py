"""Lightning Mill: three stones each on the two inner squares, and the first row of three wins."""

from compendium.games.boards.grid import Grid
from compendium.games.boards.mill.moves import IN_A_MILL, MillRules
from compendium.games.boards.mill.rules import MillGame
from compendium.games.boards.positions import Move, Position


class FirstMillRules(MillRules):
    """Three stones each, and the first mill wins."""

    def largest_tally(self) -> int:
        return IN_A_MILL

    def victor(self, position: Position) -> int | None:
        rows = self.web.rows(position.cells)
        return next((seat for seat in range(2) if self.sides[seat] * IN_A_MILL in rows), None)

    def turns(self, position: Position) -> list[Move]:
        return list(map(Move, self.paths(position)))


class LightningMill(MillGame):
    def chosen_rules(self) -> MillRules:
        return FirstMillRules(Grid(7), "inner")
