"""What a board position is worth to the player whose turn it is, without looking ahead."""

from collections.abc import Callable
from functools import cache
from operator import getitem
from typing import Any

from compendium.games.boards.draughts_rules import DraughtsRules
from compendium.games.boards.family import EMPTY, Position, Rules

Evaluation = Callable[[Position], int]
PIECE = 100


def _draughts(rules: DraughtsRules) -> Evaluation:
    grid, last = rules.grid, rules.grid.size - 1
    king = 3 * PIECE if rules.flying else 3 * PIECE // 2

    def centrality(line: int) -> int:
        return min(line, last - line)

    def white(square: int) -> tuple[int, int]:
        """A man gains by advancing in the middle, but on the home rank it keeps kings out."""
        file, rank = grid.file(square), grid.rank(square)
        standing = 12 if rank == 0 else 28 * rank**2 // last**2 + rank
        return PIECE + standing + 2 * centrality(file), king + centrality(file) + centrality(rank)

    worths = [
        {EMPTY: 0, "w": own[0], "W": own[1], "b": -other[0], "B": -other[1]}
        for own, other in zip(map(white, grid.squares), map(white, reversed(grid.squares)), strict=True)
    ]

    def worth(position: Position) -> int:
        lead: int = sum(map(getitem, worths, position.cells))
        # A lead counts for more among fewer pieces, so whoever is ahead trades.
        lead += 4 * lead // (len(position.cells) - position.cells.count(EMPTY) + 4)
        return -lead if position.mover else lead

    return worth


_MAKERS: dict[type[Rules], Callable[[Any], Evaluation]] = {DraughtsRules: _draughts}


@cache
def evaluation_for(rules: Rules) -> Evaluation:
    return _MAKERS[type(rules)](rules)
