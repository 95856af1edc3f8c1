"""Sharp's search in international draughts: alpha-beta on bits, which spends little on unlikely lines."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from compendium.games.boards.draughts.player_bits import (
    BOARD,
    CROWNING,
    after,
    board_of,
    captures,
    jumpers,
    steps,
    turn_of,
)
from compendium.games.boards.draughts.player_net import worth
from compendium.games.boards.positions import Move
from compendium.games.boards.rules import BoardGame
from compendium.search.alpha_beta import DECIDED, WIN, Deepening, Spent

# From this depth on, a position is given up if a much shallower search puts it so far out of reach.
_PROBES_FROM, _MARGIN, _MARGIN_PER_TURN = 3, 10, 8
_SAFE_LEAD = 20
"""Nearer the horizon, it is given up if it stands so far out of reach for each turn to go."""
_SWING = 35
"""The most that a step is expected to gain, unless it offers, threatens or crowns."""
_LATE = 2
"""Moves that come after so many are first searched less deep, unless they offer a piece."""
_DEEPEST_PLY = 60


class BitSearch(Deepening[Move]):
    def __init__(self, game: BoardGame[Any]) -> None:
        super().__init__()
        self._root = board_of(game.position)
        self._repeated = {*map(board_of, game.since_progress), self._root}
        self._merit = defaultdict[int, int](int), defaultdict[int, int](int)
        """For each seat, how much searching each step has cut short."""
        self._seen: dict[tuple[int, int, int, int], tuple[int, int, int, int]] = {}
        """The depth, the least and the most it is worth, and the best step."""

    def of_move(self, move: Move, depth: int, floor: float) -> float:
        board, bar = after(self._root, turn_of(move)), int(max(floor, -WIN))
        if not steps(*board) and not captures(*board[:3]):
            return WIN - 1
        if bar > -WIN and (most := -self._outlook(*board, depth - 1, 1, -bar - 1, -bar)) <= bar:
            return most
        return -self._outlook(*board, depth - 1, 1, -WIN, -bar)

    def is_settled(self, depth: int, values: Iterable[float]) -> bool:
        return all(WIN - abs(value) <= depth for value in values)

    def _outlook(
        self, own: int, other: int, kings: int, mover: int, depth: int, ply: int, floor: int, ceiling: int
    ) -> int:
        """What the position is worth to its mover. Captures are followed past `depth`, and one threat."""
        self.positions_left -= 1
        if self.positions_left < 0:
            raise Spent
        free = BOARD ^ own ^ other
        # The squares that a jump could pass over, going up or down each diagonal.
        up5, up6, down5, down6 = free >> 5, free >> 6, free << 5, free << 6
        if own & kings or other & (own << 5 & up5 | own << 6 & up6 | own >> 5 & down5 | own >> 6 & down6):
            if forced := captures(own, other, kings):
                below, best = depth - 1 if len(forced) > 1 else depth, -WIN
                for way, taken in forced:
                    crowned = (kings ^ way if kings & way else kings | way & CROWNING[mover]) & ~taken
                    found = -self._outlook(
                        other ^ taken, own ^ way, crowned, 1 - mover, below, ply + 1, -ceiling, -floor
                    )
                    if found > best:
                        if found >= ceiling:
                            return found
                        best, floor = found, max(floor, found)
                return best
            if (own, other, kings, mover) in self._repeated:
                return 0
        if not own:
            return ply - WIN
        if depth < 0 or ply > _DEEPEST_PLY:
            return worth(own, other, kings, mover)
        is_threatened = own & (other << 5 & up5 | other << 6 & up6 | other >> 5 & down5 | other >> 6 & down6)
        hope = WIN
        if depth < _PROBES_FROM and not is_threatened:
            standing = worth(own, other, kings, mover)
            if not depth or (standing - _SAFE_LEAD * depth >= ceiling > -DECIDED):
                return standing - _SAFE_LEAD * depth
            hope = standing + _SWING * depth
        return self._by_steps(own, other, kings, mover, depth, ply, floor, ceiling, hope)

    def _by_steps(
        self,
        own: int,
        other: int,
        kings: int,
        mover: int,
        depth: int,
        ply: int,
        floor: int,
        ceiling: int,
        hope: int = WIN,
    ) -> int:
        """`hope` is the most that a quiet step can lead to."""
        key, first, is_probe = (own, other, kings, mover), 0, ceiling - floor == 1
        if seen := self._seen.get(key):
            deep, least, most, first = seen
            if deep >= depth:
                if least >= ceiling or least == most:
                    return least
                if most <= floor:
                    return most
        if is_probe and depth >= _PROBES_FROM and abs(ceiling) < DECIDED:
            margin = _MARGIN + _MARGIN_PER_TURN * depth
            top = ceiling + margin
            if (found := self._by_steps(own, other, kings, mover, depth * 2 // 5, ply, top - 1, top)) >= top:
                return found if found > DECIDED else found - margin
        ways, merit = steps(own, other, kings, mover), self._merit[mover]
        if not ways:
            return ply - WIN
        ways.sort(key=merit.__getitem__, reverse=True)
        if first:
            ways.remove(first)
            ways.insert(0, first)
        best, bar, rival, far_rank, outlook = -WIN, floor, 1 - mover, CROWNING[mover], self._outlook
        for index, way in enumerate(ways):
            crowned, moved = kings ^ way if kings & way else kings | way & far_rank, own ^ way
            if (
                hope <= bar < DECIDED
                and crowned == kings
                and not (jumpers(other, moved) or jumpers(moved, other))
            ):
                best = max(best, hope)
                continue
            if index >= _LATE and depth > 2 and not jumpers(other, moved):
                less = 3 if is_probe and depth > 4 and index >= 2 * _LATE else 2
                found = -outlook(other, moved, crowned, rival, depth - less, ply + 1, -bar - 1, -bar)
            elif index and not is_probe:
                found = -outlook(other, moved, crowned, rival, depth - 1, ply + 1, -bar - 1, -bar)
            else:
                found = WIN
            if found > bar:
                found = -outlook(other, moved, crowned, rival, depth - 1, ply + 1, -ceiling, -bar)
            if found > best:
                best = found
                if found > bar:
                    first, bar = way, found
                    if found >= ceiling:
                        merit[way] += depth + 1
                        for tried in ways[:index]:
                            merit[tried] -= depth + 1
                        break
        # How soon a win comes depends on the way here, so only its step is remembered.
        exact = abs(best) < DECIDED
        least, most = best if exact and best > floor else -WIN, best if exact and best < ceiling else WIN
        self._seen[key] = depth, least, most, first
        return best
