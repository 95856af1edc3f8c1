"""Reversi: freedom to move and safe edges count, and the discs only at the end."""

from collections.abc import Sequence
from functools import cache

from compendium.games.boards.filling import bits_of
from compendium.games.boards.player.filling import Player
from compendium.games.boards.reversi.rules import BOARD, GRID, Position, Reversi, after, placements
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED
from compendium.search.judgement import Judgement
from compendium.search.lookahead import decided
from compendium.search.situation import Situation

_EDGES = [
    [1 << square for square in range(first, first + 8 * step, step)]
    for first, step in ((0, 1), (56, 1), (0, 8), (7, 8))
]
_FILE_A, _FILE_H = sum(_EDGES[2]), sum(_EDGES[3])
_EDGE_MASKS = [sum(edge) for edge in _EDGES]
_RIM = _EDGE_MASKS[0] | _EDGE_MASKS[1] | _FILE_A | _FILE_H
_CORNERS = 1 | 1 << 7 | 1 << 56 | 1 << 63
_MOVE, _EXPOSED, _CORNER, _SAFE_DISC, _NEXT_TO_CORNER, _INSIDE_CORNER = 10, 4, 30, 12, 12, 45


def _around(squares: int) -> int:
    """These squares and their neighbours."""
    wide = squares | (squares & ~_FILE_H) << 1 | (squares & ~_FILE_A) >> 1
    return (wide | wide << 8 | wide >> 8) & BOARD


_BY_CORNERS = _around(_CORNERS) ^ _CORNERS
_LIKELIEST_FIRST = (_CORNERS, BOARD ^ _CORNERS ^ _BY_CORNERS, _BY_CORNERS)


def _safe_on(edge: Sequence[int], discs: int) -> int:
    """The discs that run unbroken from a corner, which nothing can turn."""
    safe = 0
    for squares in (edge, edge[::-1]):
        for square in squares:
            if not square & discs:
                break
            safe |= square
    return safe


@cache
def _edge_lead(index: int, own: int, rival: int) -> int:
    edge, filled = _EDGES[index], own | rival

    def worth(discs: int) -> int:
        safe = discs if filled == _EDGE_MASKS[index] else _safe_on(edge, discs)
        risky = discs & ~safe & _around(_CORNERS & _EDGE_MASKS[index] & ~filled)
        corners = (discs & _CORNERS).bit_count()
        return _CORNER * corners + _SAFE_DISC * safe.bit_count() - _NEXT_TO_CORNER * risky.bit_count()

    return worth(own) - worth(rival)


class ReversiPlayer(Player[Reversi, Position]):
    oversights, blur = 0.5, 1.5
    steady_blur, sharp_positions = 5, 10_000
    spread = 200

    def moves(self, position: Position) -> Sequence[int]:
        if squares := placements(position.own, position.rival):
            return [
                square for kind in _LIKELIEST_FIRST if squares & kind for square in bits_of(squares & kind)
            ]
        return self.game.moves(position)

    def after(self, position: Position, move: int) -> Position:
        return after(position, move)

    def worth(self, position: Position) -> float:
        own, rival, _ = position
        own_moves, rival_moves = placements(own, rival), placements(rival, own)
        if not own_moves | rival_moves:
            return decided(own.bit_count() - rival.bit_count())
        empty = BOARD ^ own ^ rival
        exposed, inside = _around(empty), _around(empty & _CORNERS) & ~_RIM
        worth = _MOVE * (own_moves.bit_count() - rival_moves.bit_count())
        worth -= _EXPOSED * ((own & exposed).bit_count() - (rival & exposed).bit_count())
        worth -= _INSIDE_CORNER * ((own & inside).bit_count() - (rival & inside).bit_count())
        for index, edge in enumerate(_EDGE_MASKS):
            worth += _edge_lead(index, own & edge, rival & edge)
        return worth

    def _turns(self, move: int) -> int:
        return self.root.rival.bit_count() - after(self.root, move).own.bit_count()

    def first_look(self, move: int, careless: bool) -> float:
        """It likes to turn many."""
        return self._turns(move) + (5 if 1 << move & _CORNERS and not careless else 0)

    def reason(self, move: int, value: float) -> Msg:
        replies = {each: placements(*after(self.root, each)[:2]) for each in self.moves(self.root)}
        own, left = after(self.root, move).rival, replies[move]
        if 1 << move & _CORNERS:
            return msg("hint.corner")
        if abs(value) > DECIDED:
            return msg("hint.wins-by" if value > 0 else "hint.loses-by", n=round(abs(value)) - DECIDED)
        if not left:
            return msg("hint.no-reply")
        if any(_safe_on(edge, own) >> move & 1 for edge in _EDGES):
            return msg("hint.safe-edge")
        if left & _CORNERS:
            return msg("hint.gives-corner")
        if left.bit_count() == min(squares.bit_count() for squares in replies.values()):
            return msg("hint.fewest-replies", n=left.bit_count())
        if risky := [each for each, squares in replies.items() if squares & _CORNERS]:
            return msg("hint.guards-corner", square=GRID.name(risky[0]))
        turns = self._turns(move)
        return msg("hint.turns-few" if turns < max(map(self._turns, replies)) else "hint.turns-most", n=turns)


def judge(situation: Situation[Reversi]) -> Judgement:
    return ReversiPlayer(situation).judgement()
