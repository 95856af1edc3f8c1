"""Wolves and Sheep: the flock must stay whole and level, and leave the wolves ever less of the meadow."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from compendium.games.boards.draughts.player import JumpingEvaluation
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE, marking
from compendium.games.boards.player.exchanges import of_pitfalls, of_threats
from compendium.games.boards.player.study import Study
from compendium.games.boards.positions import Move, Position
from compendium.games.boards.rules import BoardGame
from compendium.games.boards.wolves_and_sheep.player_patterns import PER_ODDS, flocks_lead
from compendium.games.boards.wolves_and_sheep.rules import FLOCK, SHEEP, WOLF, WolvesRules
from compendium.message import Msg, msg

_SHEEP, _WOLVES = marking(SHEEP), marking(WOLF)
_CORNERED = 6


class WolvesEvaluation(JumpingEvaluation[WolvesRules]):
    sharp_positions, spread = 22_000, 900
    # One careless sheep loses the game, so the gentle flock can afford few.
    oversights, blur = 0.02, 6

    def for_sharp(self, game: BoardGame[Any]) -> "WolvesEvaluation":
        if self.rules.classic:
            return self
        is_herding = game.position.mover == FLOCK and self._range(game.position.cells).bit_count() > _CORNERED
        return (HerdingEvaluation if is_herding else LearnedEvaluation)(self.rules)

    def blur_in(self, position: Position) -> float:
        """Gentle wolves roam, as a flock seldom survives purposeful ones."""
        return self.blur if position.mover == FLOCK else PIECE

    def may_capture(self, position: Position) -> bool:
        return position.mover != FLOCK and not self.rules.classic and super().may_capture(position)

    def is_calm(self, position: Position) -> bool:
        return self.rules.victor(position) is None and super().is_calm(position)

    def moves(self, position: Position) -> Sequence[Move]:
        return super().moves(position) if self.rules.victor(position) is None else ()

    def standing(self, square: int) -> dict[str, int]:
        rank = self.rules.grid.rank(square)
        return {SHEEP: 3 * PIECE - 2 * rank**2, WOLF: 6 * rank}

    def _around(self, squares: int) -> int:
        """Here each square is a bit, a1 being the highest."""
        beside, size = squares << 1 | squares >> 1, self.rules.grid.size
        return beside << size | beside >> size

    def _lowest_rank(self, squares: int) -> int:
        size = self.rules.grid.size
        return (size * size - squares.bit_length()) // size

    def _walks(self, cells: str) -> list[int]:
        """The squares that a wolf can reach in no steps, in one, and so on for as long as they grow."""
        letters = cells.encode()
        grass, walks = self.in_play & ~int(letters.translate(_SHEEP), 2), [int(letters.translate(_WOLVES), 2)]
        while (reached := walks[-1] | self._around(walks[-1]) & grass) != walks[-1]:
            walks.append(reached)
        return walks

    def _range(self, cells: str) -> int:
        return self._walks(cells)[-1]

    def _way_to_the_fold(self, cells: str) -> int:
        return [*map(self._lowest_rank, self._walks(cells))].index(0)

    def lead(self, position: Position) -> int:
        reached = self._range(position.cells)
        lowest = self._lowest_rank(reached)
        return (
            self.placed(position) - 6 * reached.bit_count() + 10 * lowest - (2 * PIECE if lowest == 0 else 0)
        )

    def reason(self, study: Study) -> Msg:
        return self._for_the_flock(study) if study.seat == FLOCK else self._for_the_wolves(study)

    def _for_the_flock(self, study: Study) -> Msg:
        before, after = (self._range(position.cells) for position in (study.before, study.after))
        if lost := max((len(reply.takes) for reply in study.replies), default=0):
            return msg("hint.gives-sheep", n=lost)
        if self._lowest_rank(after) == 0:
            return of_threats(study) or msg("hint.gap", n=self._way_to_the_fold(study.after.cells))
        if self._lowest_rank(before) == 0:
            return msg("hint.closes-gap", square=study.name(study.end))
        if fact := of_threats(study) or of_pitfalls(study, share=0.3):
            return fact
        key = "hint.herds" if after.bit_count() < before.bit_count() else "hint.holds-the-row"
        return msg(key, n=after.bit_count())

    def _for_the_wolves(self, study: Study) -> Msg:
        if study.move.takes:
            return msg("hint.takes-sheep", n=len(study.move.takes))
        if self._lowest_rank(self._range(study.after.cells)) == 0:
            return msg("hint.way-is-open", n=self._way_to_the_fold(study.after.cells))
        ways = sum(move.path[0] == study.end for move in study.follow_ups)
        return of_threats(study) or msg("hint.prowls", square=study.name(study.end), n=ways)


class LearnedEvaluation(WolvesEvaluation):
    """For the leaflet's game."""

    sharp_positions, spread = 12_000, 2 * PER_ODDS

    def level(self, seat: int) -> int:
        return 0

    def lead(self, position: Position) -> int:
        return flocks_lead(position)


class HerdingEvaluation(LearnedEvaluation):
    """Until the wolves are cornered, the flock gains little by looking far."""

    sharp_positions = 1_400


judge = partial(judge_by, WolvesEvaluation)
