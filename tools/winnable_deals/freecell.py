"""A FreeCell is won by the search that gives its hints."""

from copy import deepcopy

from compendium.games.patience.freecell import player_solver
from compendium.games.patience.freecell.player import move_for
from compendium.games.patience.freecell.rules import FreeCell

_POSITIONS = 2000


def solve(deal: FreeCell) -> list[str]:
    line = player_solver.solve(player_solver.state_of(deal.spread()), deal.options.cells, _POSITIONS)
    game, steps = deepcopy(deal), iter(line.moves.values())
    moves = []
    while line.end == "won" and game.free_cards():
        moves.append(game.safe_move(game.moves()) or move_for(game, next(steps)))
        game.shift(moves[-1])
    return moves
