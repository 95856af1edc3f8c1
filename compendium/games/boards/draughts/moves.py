"""How men and kings move. A man is `w` or `b`, and a king the capital letter."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.boards.draughts.jumps import chains
from compendium.games.boards.grid import DIAGONALS, DOWN, UP, Ray, rays
from compendium.games.boards.positions import EMPTY, Move, Position, Rules

MEN, KINGS = "wb", "WB"
FORWARDS = (UP, DOWN)


@dataclass(frozen=True)
class DraughtsRules(Rules):
    men_capture_backwards: bool = True
    most_pieces: bool = False
    """The largest capture must be chosen."""
    king_first: bool = False
    """Of the captures that are left, a king's comes before a man's."""
    flying: bool = False

    sides = ("wW", "bB")
    repetition_draws = True

    def in_play(self, square: int) -> bool:
        return self.grid.is_dark(square)

    def opening(self) -> Position:
        grid, camp = self.grid, self.grid.size // 2 - 1
        by_rank = "w" * camp + EMPTY * 2 + "b" * camp
        return Position("".join(by_rank[grid.rank(s)] if self.in_play(s) else EMPTY for s in grid.squares), 0)

    def turns(self, position: Position) -> list[Move]:
        captures = self.captures(position)
        if not captures:
            return self.steps(position)
        if self.most_pieces:
            most = max(len(move.takes) for move in captures)
            captures = [move for move in captures if len(move.takes) == most]
        by_kings = [move for move in captures if position.cells[move.path[0]] in KINGS]
        return by_kings if by_kings and self.king_first else captures

    def captures(self, position: Position) -> list[Move]:
        """All complete captures, whichever has priority."""
        cells, mover = position.cells, position.mover
        all_ways = rays(self.grid.size, DIAGONALS)
        mens_ways = all_ways if self.men_capture_backwards else self.forwards(mover)
        (man, king), prey = (MEN[mover], KINGS[mover]), self.sides[1 - mover]
        found: list[Move] = []
        for square, piece in enumerate(cells):
            if piece == man:
                found += chains(cells, square, mens_ways, prey, flying=False)
            elif piece == king:
                found += chains(cells, square, all_ways, prey, self.flying)
        return found

    def forwards(self, seat: int) -> Sequence[Sequence[Ray]]:
        """For each square, the ways in which a man steps from it."""
        return rays(self.grid.size, FORWARDS[seat])

    def steps(self, position: Position) -> list[Move]:
        cells, mover = position.cells, position.mover
        forwards, all_ways = self.forwards(mover), rays(self.grid.size, DIAGONALS)
        man, king = MEN[mover], KINGS[mover]
        found: list[Move] = []
        for square, piece in enumerate(cells):
            if piece == man:
                found += [Move((square, ray[0])) for ray in forwards[square] if cells[ray[0]] == EMPTY]
            elif piece == king:
                for ray in all_ways[square]:
                    for target in ray if self.flying else ray[:1]:
                        if cells[target] != EMPTY:
                            break
                        found.append(Move((square, target)))
        return found

    def arrives_as(self, position: Position, move: Move) -> str:
        return KINGS[position.mover] if self.crowns(position, move) else position.cells[move.path[0]]

    def crowns(self, position: Position, move: Move) -> bool:
        far_rank = 0 if position.mover else self.grid.size - 1
        return position.cells[move.path[0]] in MEN and self.grid.rank(move.path[-1]) == far_rank

    def notation(self, move: Move) -> str:
        return ("x" if move.takes else "-").join(map(self.grid.name, move.path))

    def is_quiet(self, position: Position, move: Move) -> bool:
        return position.cells[move.path[0]] in KINGS and not move.takes

    def quiet_limit(self, position: Position) -> int:
        duel = self.flying and position.cells.replace(EMPTY, "") in ("WB", "BW")
        return 10 if duel else 50
