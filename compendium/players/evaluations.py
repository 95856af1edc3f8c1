"""What a board position is worth without looking ahead, and how a move on that board is explained."""

from abc import ABC, abstractmethod
from functools import cache
from itertools import product
from operator import getitem
from typing import Any, ClassVar, Generic

from compendium.games.boards.draughts_rules import DraughtsRules
from compendium.games.boards.family import R
from compendium.games.boards.grid import STRAIGHTS, neighbours
from compendium.games.boards.halma import HalmaRules
from compendium.games.boards.losing_draughts import LosingRules
from compendium.games.boards.mill_rules import FirstMillRules, MillRules
from compendium.games.boards.rotating_draughts import RotatingRules
from compendium.games.boards.rules import EMPTY, Move, Position, Rules
from compendium.games.boards.walled_draughts import WalledRules
from compendium.games.boards.wolves_and_sheep import FLOCK, SHEEP, WOLF, WolvesRules
from compendium.message import Msg, msg

PIECE = 100


class Evaluation(ABC, Generic[R]):
    effort: ClassVar[float] = 1
    """The share of the usual number of positions to look at, where they take longer or matter less."""
    foresight: ClassVar[int] = 1
    """Multiplies the turns to look ahead."""

    def __init__(self, rules: R) -> None:
        self.rules = rules
        self.by_square = [self.standing(square) | {EMPTY: 0} for square in rules.grid.squares]

    def standing(self, square: int) -> dict[str, int]:
        """What each kind of piece on this square is worth to seat 0."""
        return {}

    def placed(self, position: Position) -> int:
        total: int = sum(map(getitem, self.by_square, position.cells))
        return total

    @abstractmethod
    def lead(self, position: Position) -> int:
        """How much better seat 0 stands than seat 1."""

    def worth(self, position: Position) -> int:
        """To the player whose turn it is."""
        return -self.lead(position) if position.mover else self.lead(position)

    def exposes(self, position: Position, move: Move) -> bool:
        return any(reply.takes for reply in self.rules.moves(self.rules.after(position, move)))

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        """For a move that looking ahead has found to gain so much."""
        if move.takes:
            return msg("hint.takes", n=len(move.takes))
        exposed = self.exposes(position, move)
        if gain > PIECE * 0.7:
            return msg("hint.sacrifice" if exposed else "hint.gains")
        return msg("hint.exposed" if exposed else "hint.safe")


class DraughtsEvaluation(Evaluation[DraughtsRules]):
    def standing(self, square: int) -> dict[str, int]:
        own, other = self._white(square), self._white(self.rules.grid.squares[-1 - square])
        return {"w": own[0], "W": own[1], "b": -other[0], "B": -other[1]}

    def _white(self, square: int) -> tuple[int, int]:
        """A man gains by advancing in the middle, but on the home rank it keeps kings out."""
        grid, last = self.rules.grid, self.rules.grid.size - 1
        file, rank = grid.file(square), grid.rank(square)
        king = 3 * PIECE if self.rules.flying else 3 * PIECE // 2
        advance = 12 if rank == 0 else 28 * rank**2 // last**2 + rank
        middle = min(file, last - file)
        return PIECE + advance + 2 * middle, king + middle + min(rank, last - rank)

    def lead(self, position: Position) -> int:
        lead = self.placed(position)
        # A lead counts for more among fewer pieces, so whoever is ahead trades.
        return lead + 4 * lead // (len(position.cells) - position.cells.count(EMPTY) + 4)


class RotatingEvaluation(DraughtsEvaluation):
    effort = 0.5

    def _white(self, square: int) -> tuple[int, int]:
        return PIECE, PIECE


class LosingEvaluation(Evaluation[LosingRules]):
    """Pieces are a burden. Games are decided by long forced lines, which are cheap to follow."""

    effort, foresight = 0.6, 3

    def standing(self, square: int) -> dict[str, int]:
        grid = self.rules.grid
        rank = grid.rank(square)
        return {"w": -PIECE - 3 * rank, "b": PIECE + 3 * (grid.size - 1 - rank), "W": -PIECE, "B": PIECE}

    def lead(self, position: Position) -> int:
        return self.placed(position)

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        return msg(
            "hint.feeds"
            if self.exposes(position, move)
            else "hint.best-take"
            if move.takes
            else "hint.offers-nothing"
        )


class WolvesEvaluation(Evaluation[WolvesRules]):
    """The flock must stay whole and level, and leave the wolves ever less of the meadow."""

    effort = 0.6
    _GRASS = str.maketrans({EMPTY: "1", WOLF: "1", SHEEP: "0"})
    _WOLVES = str.maketrans({EMPTY: "0", WOLF: "1", SHEEP: "0"})

    def __init__(self, rules: WolvesRules) -> None:
        super().__init__(rules)
        self._in_play = sum(1 << square for square in rules.grid.squares if rules.in_play(square))

    def standing(self, square: int) -> dict[str, int]:
        rank = self.rules.grid.rank(square)
        return {SHEEP: 3 * PIECE - 2 * rank**2, WOLF: 6 * rank}

    def _range(self, cells: str) -> int:
        """A bit for each square that a wolf could walk to. A step off the edge lands on an unused one."""
        size, backwards = self.rules.grid.size, cells[::-1]
        grass = int(backwards.translate(self._GRASS), 2) & self._in_play
        reached, before = int(backwards.translate(self._WOLVES), 2), 0
        while reached != before:
            before, beside = reached, reached << 1 | reached >> 1
            reached |= (beside << size | beside >> size) & grass
        return reached

    def lead(self, position: Position) -> int:
        reached = self._range(position.cells)
        lowest = self.rules.grid.rank((reached & -reached).bit_length() - 1)
        return self.placed(position) - 6 * reached.bit_count() + 10 * lowest - 2 * PIECE * (lowest == 0)

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        if position.mover == FLOCK and not self.rules.classic:
            return msg("hint.flock-exposed" if self.exposes(position, move) else "hint.flock-safe")
        if move.takes:
            return super().reason(position, move, gain)
        return msg("hint.herds" if position.mover == FLOCK else "hint.prowls")


class WalledEvaluation(Evaluation[WalledRules]):
    """A stone is in more danger the fewer of its sides are open, unless a friend shields it."""

    effort = 0.3
    _DANGER = (6, 30, 12, 4, 0)

    def lead(self, position: Position) -> int:
        cells, lead = position.cells, PIECE * (position.tally[0] - position.tally[1])
        for stone, around in zip(cells, neighbours(self.rules.grid.size, STRAIGHTS), strict=True):
            if stone != EMPTY:
                sides = [cells[square] for square in around]
                if self.rules.any_walls or stone not in sides:
                    danger = self._DANGER[sides.count(EMPTY)]
                    lead += danger if stone == "b" else -danger
        return lead


class HalmaEvaluation(Evaluation[HalmaRules]):
    """The way still to go, which counts for most with the stones that are furthest behind."""

    effort = 0.2
    _STRAGGLERS = 4

    def standing(self, square: int) -> dict[str, int]:
        return {"b": -self._burden(square, 0), "w": self._burden(square, 1)}

    def _burden(self, square: int, seat: int) -> int:
        grid, way = self.rules.grid, self.rules.way_left(square, seat)
        astray = 0 if square in self.rules.goal(seat) else 12 + 2 * abs(grid.file(square) - grid.rank(square))
        return 8 * way + 4 * way**2 // grid.size + astray

    def _last_steps(self, cells: str, seat: int) -> int:
        """The last stones must find the squares of the goal that are still open."""
        grid, stone, goal = self.rules.grid, self.rules.sides[seat], self.rules.goal(seat)
        holes = [square for square in goal if cells[square] != stone]
        if len(holes) > self._STRAGGLERS:
            return self._STRAGGLERS * grid.size
        outside = [square for square, cell in enumerate(cells) if cell == stone and square not in goal]
        return sum(min((grid.distance(s, hole) for hole in holes), default=0) for s in outside)

    def lead(self, position: Position) -> int:
        return self.placed(position) + 6 * (
            self._last_steps(position.cells, 1) - self._last_steps(position.cells, 0)
        )

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        (start, *_, end), seat = move.path, position.mover
        if end in self.rules.goal(seat) and start not in self.rules.goal(seat):
            return msg("hint.arrives")
        nearer = self.rules.way_left(start, seat) > self.rules.way_left(end, seat)
        return msg("hint.nearer" if nearer else "hint.prepares")


class MillEvaluation(Evaluation[MillRules]):
    """Stones, room to slide, and lines that lack only one stone."""

    effort = 0.6
    slide: ClassVar[int] = 4
    _ROWS: ClassVar[dict[str, int]] = {
        row: (0, 1, 10, 14)[row.count("w")] * ("b" not in row)
        - (0, 1, 10, 14)[row.count("b")] * ("w" not in row)
        for row in map("".join, product("wb" + EMPTY, repeat=3))
    }

    def lead(self, position: Position) -> int:
        cells, web = position.cells, self.rules.web
        beside_gaps = [cells[p] for gap in web.points if cells[gap] == EMPTY for p in web.neighbours[gap]]
        stones = self.rules.stones(position, 0) - self.rules.stones(position, 1)
        rows = sum(map(self._ROWS.__getitem__, web.rows(cells)))
        return PIECE * stones + rows + self.slide * (beside_gaps.count("w") - beside_gaps.count("b"))

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        rules, end = self.rules, move.path[-1]
        if move.takes:
            return msg("hint.mill")
        if rules.closes(position, (end,), 1 - position.mover):
            return msg("hint.blocks")
        after = rules.after(position, move)
        gaps = {p for mill in rules.web.mills_through[end] for p in mill if after.cells[p] == EMPTY}
        if any(rules.closes(after, (gap,), position.mover) for gap in gaps):
            return msg("hint.two-in-a-row")
        return msg("hint.gains" if gain > PIECE * 0.7 else "hint.waits")


class FirstMillEvaluation(MillEvaluation):
    """Nobody is ever blocked, so it is threats that count."""

    slide = 0


_BY_RULES: dict[type[Rules], type[Evaluation[Any]]] = {
    DraughtsRules: DraughtsEvaluation,
    LosingRules: LosingEvaluation,
    RotatingRules: RotatingEvaluation,
    WolvesRules: WolvesEvaluation,
    WalledRules: WalledEvaluation,
    HalmaRules: HalmaEvaluation,
    MillRules: MillEvaluation,
    FirstMillRules: FirstMillEvaluation,
}


@cache
def evaluation_for(rules: Rules) -> Evaluation[Any]:
    return _BY_RULES[type(rules)](rules)
