"""Draughts: men gain by advancing, and whoever is ahead trades."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from compendium.games.boards.draughts.moves import KINGS, MEN, DraughtsRules
from compendium.games.boards.draughts.player_bits import INTERNATIONAL
from compendium.games.boards.grid import DIAGONALS, rays
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE, Evaluation, marking, shifted, squares_of
from compendium.games.boards.player.exchanges import exchange, of_captures, of_pitfalls, of_room, of_threats
from compendium.games.boards.player.study import Study
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.games.boards.rules import BoardGame
from compendium.message import Msg, msg
from compendium.search.alpha_beta import Deepening

D = TypeVar("D", bound=DraughtsRules)
_SIDES = marking("wW"), marking("bB")
_FEW, _NEAR_CROWN = 8, 3
_FAR_FROM_THE_LIMIT = 12
"""The search on bits does not count quiet turns."""


class JumpingEvaluation(Evaluation[D], Generic[D]):
    """Most positions have no capture, and in those the moves come from a table."""

    follows_captures = True

    def __init__(self, rules: D) -> None:
        super().__init__(rules)
        grid = rules.grid
        used = [square for square in grid.squares if rules.in_play(square)]
        self.in_play = sum(1 << grid.squares[-1 - square] for square in used)
        self._rays = rays(grid.size, DIAGONALS)
        self._steps = [
            [(square, [(ray[0], Move((square, ray[0]))) for ray in ways[square]]) for square in used]
            for ways in map(rules.forwards, range(2))
        ]
        self._slides = [
            [[(end, Move((square, end))) for end in (ray if rules.flying else ray[:1])] for ray in ways]
            for square, ways in enumerate(self._rays)
        ]

    def may_capture(self, position: Position) -> bool:
        """Never wrongly false. A step over the edge lands on a square that is not in play."""
        cells, mover = position.cells, position.mover
        letters, size = cells.encode(), self.rules.grid.size
        own, prey = int(letters.translate(_SIDES[mover]), 2), int(letters.translate(_SIDES[1 - mover]), 2)
        free = self.in_play & ~(own | prey)
        for step in (size - 1, size + 1):
            if prey & ((own << step) & (free >> step) | (own >> step) & (free << step)):
                return True
        if self.rules.flying and KINGS[mover] in cells:
            for king in squares_of(cells, KINGS[mover]):
                for ray in self._rays[king]:
                    for place, square in enumerate(ray[:-1], 1):
                        if cells[square] != EMPTY:
                            if cells[ray[place]] == EMPTY and cells[square] in self.rules.sides[1 - mover]:
                                return True
                            break
        return False

    def is_calm(self, position: Position) -> bool:
        cells, mover = position.cells, position.mover
        return (MEN[mover] in cells or KINGS[mover] in cells) and not self.may_capture(position)

    def moves(self, position: Position) -> Sequence[Move]:
        if self.may_capture(position):
            return self.rules.moves(position)
        cells, man = position.cells, MEN[position.mover]
        found = [
            move
            for square, steps in self._steps[position.mover]
            if cells[square] == man
            for end, move in steps
            if cells[end] == EMPTY
        ]
        for king in squares_of(cells, KINGS[position.mover]):
            for slide in self._slides[king]:
                for end, move in slide:
                    if cells[end] != EMPTY:
                        break
                    found.append(move)
        return found

    def after(self, position: Position, move: Move) -> Position:
        size, end = self.rules.grid.size, move.path[-1]
        if move.takes or not size <= end < size * size - size:
            return self.rules.after(position, move)
        return Position(shifted(position.cells, move.path[0], end), 1 - position.mover)


class DraughtsEvaluation(JumpingEvaluation[DraughtsRules]):
    sharp_positions = 24_000
    oversights = 0.19

    def for_sharp(self, game: BoardGame[Any]) -> "DraughtsEvaluation":
        if self.rules != INTERNATIONAL or game.quiet_turns_left() <= _FAR_FROM_THE_LIMIT:
            return self
        pieces = game.position.cells.replace(EMPTY, "")
        is_duel = len(pieces) <= _FEW and all(king in pieces for king in KINGS)
        return (DuelEvaluation if is_duel else InternationalEvaluation)(self.rules)

    def standing(self, square: int) -> dict[str, int]:
        own, other = self._white(square), self._white(self.rules.grid.squares[-1 - square])
        return {"w": own[0], "W": own[1], "b": -other[0], "B": -other[1]}

    def _white(self, square: int) -> tuple[int, int]:
        """A man gains by advancing in the middle, but on the home rank it keeps kings out."""
        grid, last = self.rules.grid, self.rules.grid.size - 1
        file, rank = grid.file(square), grid.rank(square)
        advance = 12 if rank == 0 else 28 * rank**2 // last**2 + rank
        middle = min(file, last - file)
        central = middle + min(rank, last - rank)
        # A lone flying king is safe for as long as it holds the long diagonal.
        king = 3 * PIECE + (12 if file == rank else 0) if self.rules.flying else 3 * PIECE // 2
        return PIECE + advance + 2 * middle, king + central

    def lead(self, position: Position) -> int:
        cells, lead = position.cells, self.placed(position)
        pieces = len(cells) - cells.count(EMPTY)
        if pieces <= _FEW and not self.rules.flying and abs(lead) > PIECE // 2:
            lead -= self._way_to_go(cells, int(lead < 0)) * (1 if lead > 0 else -1)
        # A lead counts for more among fewer pieces, so whoever is ahead trades.
        return lead + 4 * lead // (pieces + 4)

    def _way_to_go(self, cells: str, hunter: int) -> int:
        """Short kings must walk up to what they hunt."""
        hunted = [square for letter in self.rules.sides[1 - hunter] for square in squares_of(cells, letter)]
        distance = self.rules.grid.distance
        ways = [distance(king, square) for king in squares_of(cells, KINGS[hunter]) for square in hunted]
        return 6 * sum(ways) // max(1, len(ways))

    def reason(self, study: Study) -> Msg:
        if (
            self.rules.crowns(study.before, study.move)
            and not exchange(self.rules, study.before, study.move).given
        ):
            return msg("hint.crowns", square=study.name(study.end))
        fact = (
            of_captures(study)
            or of_threats(study)
            or of_pitfalls(study, share=0.5)
            or self._of_placing(study)
        )
        return fact or of_pitfalls(study) or of_room(study)

    def _of_placing(self, study: Study) -> Msg | None:
        grid, cells, square = self.rules.grid, study.after.cells, study.name(study.end)
        steps = grid.rank(study.end) if study.seat else grid.size - 1 - grid.rank(study.end)
        if (
            cells[study.end] in MEN
            and KINGS[study.seat] in self.rules.sides[study.seat]
            and steps <= _NEAR_CROWN
        ):
            return msg("hint.runs", square=square, n=steps)
        if cells[study.end] in KINGS:
            return msg(
                "hint.king-reaches", square=square, n=sum(m.path[0] == study.end for m in study.follow_ups)
            )
        for ray in self.rules.forwards(study.seat)[study.end]:
            if len(ray) > 1 and cells[ray[0]] in self.rules.sides[study.seat]:
                return msg("hint.backs-up", square=study.name(ray[0]))
        return None


class InternationalEvaluation(DraughtsEvaluation):
    """For Sharp, with a search and fitted weights of its own."""

    sharp_positions, spread = 43_000, 130

    def own_search(self, game: BoardGame[Any]) -> Deepening[Move]:
        # Its weights are read only when they are needed.
        from compendium.games.boards.draughts.player_search import BitSearch

        return BitSearch(game)


class DuelEvaluation(InternationalEvaluation):
    """A few pieces with kings on both sides: such endings are long, and mostly drawn."""

    sharp_positions = 6_000


judge = partial(judge_by, DraughtsEvaluation)
