"""Walled-in Draughts: a stone is in more danger the fewer of its sides are open."""

from collections.abc import Sequence
from functools import partial

from compendium.games.boards.grid import STRAIGHTS, neighbours
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE, Evaluation, marking, shifted, squares_of
from compendium.games.boards.player.exchanges import of_captures, of_pitfalls, of_room, of_threats
from compendium.games.boards.player.study import Study
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.games.boards.walled_draughts.rules import WalledRules
from compendium.message import Msg, msg

_STONES = marking("w"), marking("b")
_PATIENCE = 16


class WalledEvaluation(Evaluation[WalledRules]):
    sharp_positions = 28_000
    oversights, blur = 0.64, 45
    steady_turns = 2
    least_quiet_limit = 40

    def __init__(self, rules: WalledRules) -> None:
        super().__init__(rules)
        grid = rules.grid
        self._size, self._all = grid.size, (1 << len(grid.squares)) - 1
        self._not_first = sum(1 << bit for bit in grid.squares if grid.file(bit))
        self._steps = [
            [(end, Move((start, end))) for end in ends]
            for start, ends in enumerate(neighbours(grid.size, STRAIGHTS))
        ]

    def for_steady(self, position: Position, quiet: int) -> "WalledEvaluation":
        waits = quiet < _PATIENCE or self.rules.leader(position) == position.mover
        return (Hunting if waits else Pressing)(self.rules, position.mover)

    def _beside(self, bits: int) -> tuple[int, int, int, int]:
        """The squares next to these, in each of the four directions."""
        size, inner = self._size, self._not_first
        return bits << size & self._all, bits >> size, bits << 1 & inner, (bits & inner) >> 1

    def _peril(self, own: int, other: int) -> tuple[int, int, int]:
        """The stones with one open side, those with two, and the squares from which one can be taken."""
        free = self._all & ~(own | other)
        a, b, c, d = self._beside(own)
        loose = own if self.rules.any_walls else own & ~(a | b | c | d)
        a, b, c, d = self._beside(free)
        odd, several = a ^ b ^ c ^ d, a & b | c & d | (a | b) & (c | d)
        one, two = loose & odd & ~several, loose & several & ~odd & ~(a & b & c & d)
        if not one:
            return 0, two, 0
        a, b, c, d = self._beside(one)
        e, f, g, h = self._beside(other)
        return one, two, (a | b | c | d) & free & (e | f | g | h)

    def _sides(self, position: Position) -> tuple[int, int]:
        """The mover's stones and the other's."""
        letters, mover = position.cells.encode(), position.mover
        return int(letters.translate(_STONES[mover]), 2), int(letters.translate(_STONES[1 - mover]), 2)

    def moves(self, position: Position) -> Sequence[Move]:
        own, other = self._sides(position)
        if self._peril(other, own)[2] or self.rules.victor(position) is not None:
            return self.rules.moves(position)
        cells = position.cells
        starts = squares_of(cells, self.rules.sides[position.mover])
        return [move for start in starts for end, move in self._steps[start] if cells[end] == EMPTY]

    def after(self, position: Position, move: Move) -> Position:
        if move.takes:
            return self.rules.after(position, move)
        return Position(shifted(position.cells, *move.path), 1 - position.mover, position.tally)

    def material(self, position: Position) -> int:
        return PIECE * (position.tally[0] - position.tally[1])

    def lead(self, position: Position) -> int:
        own, other = self._sides(position)
        one, two, threats = self._peril(own, other)
        their_one, their_two, chances = self._peril(other, own)
        edge = 20 * (their_one.bit_count() - one.bit_count()) + 9 * (their_two.bit_count() - two.bit_count())
        edge += (60 if chances else 0) - 25 * threats.bit_count()
        return self.material(position) + (-edge if position.mover else edge)

    def reason(self, study: Study) -> Msg:
        if study.move.takes:
            return msg("hint.walls-in", n=len(study.move.takes))
        fact = of_captures(study) or of_threats(study) or self._of_neighbours(study)
        return fact or of_pitfalls(study) or of_room(study)

    def _of_neighbours(self, study: Study) -> Msg | None:
        cells, around = study.after.cells, neighbours(self._size, STRAIGHTS)
        own, other = self.rules.sides[study.seat], self.rules.sides[1 - study.seat]
        for stone in around[study.end]:
            sides = [cells[side] for side in around[stone]]
            if cells[stone] == other and EMPTY in sides and (self.rules.any_walls or other not in sides):
                return msg("hint.hems-in", square=study.name(stone), n=sides.count(EMPTY))
        friend = next((stone for stone in around[study.end] if cells[stone] == own), None)
        if friend is None or self.rules.any_walls:
            return None
        return msg("hint.pairs", square=study.name(friend))


class Hunting(WalledEvaluation):
    """Closes in on lone stones, and guards its own only from the next move. Two wary players take nothing."""

    _REACH, _NEARNESS = 3, 6
    for_one_side_open, for_two_sides_open, for_touching = 20, 9, 0
    guards = True

    def __init__(self, rules: WalledRules, hunter: int) -> None:
        super().__init__(rules)
        self._hunter = hunter

    def _spread(self, bits: int) -> int:
        a, b, c, d = self._beside(bits)
        return a | b | c | d

    def lead(self, position: Position) -> int:
        own, other = self._sides(position)
        exposed, chances = self._peril(own, other), self._peril(other, own)
        hunts = position.mover == self._hunter
        hunters, prey, (one, two, _) = (own, other, chances) if hunts else (other, own, exposed)
        near = prey if self.rules.any_walls else prey & ~self._spread(prey)
        pressure = self.for_one_side_open * one.bit_count() + self.for_two_sides_open * two.bit_count()
        pressure += self.for_touching * (self._spread(near) & hunters).bit_count()
        for _ in range(self._REACH):
            near |= self._spread(near)
            pressure += self._NEARNESS * (near & hunters).bit_count()
        edge = (pressure if hunts else -pressure) - 25 * exposed[2].bit_count()
        if chances[2] and (hunts or self.guards):
            edge += 60
        return self.material(position) + (-edge if position.mover else edge)


class Pressing(Hunting):
    """With a draw or a loss on the count in sight, it thinks of nothing but the hunt."""

    steady_turns = 1
    for_one_side_open, for_two_sides_open, for_touching = 60, 25, 30
    guards = False


judge = partial(judge_by, WalledEvaluation)
