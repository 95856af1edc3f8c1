"""How men and kings move. A man is `w` or `b`, and a king the capital letter."""

from dataclasses import dataclass

from compendium.games.boards.family import EMPTY, Move, Position, Rules
from compendium.games.boards.grid import DIAGONALS, DOWN, UP, Grid, rays
from compendium.games.boards.jumps import chains

MEN, KINGS = "wb", "WB"
SIDES = ("wW", "bB")
FORWARDS = (UP, DOWN)


@dataclass(frozen=True)
class DraughtsRules(Rules):
    grid: Grid
    men_capture_backwards: bool
    most_pieces: bool
    """The largest capture must be chosen; otherwise a king's capture comes before a man's."""
    flying: bool

    def opening(self) -> Position:
        grid, camp = self.grid, self.grid.size // 2 - 1
        by_rank = "w" * camp + EMPTY * 2 + "b" * camp
        return Position("".join(by_rank[grid.rank(s)] if grid.is_dark(s) else EMPTY for s in grid.squares), 0)

    def moves(self, position: Position) -> list[Move]:
        captures = self.captures(position)
        if not captures:
            return self.steps(position)
        if self.most_pieces:
            most = max(len(move.takes) for move in captures)
            return [move for move in captures if len(move.takes) == most]
        return [move for move in captures if position.cells[move.path[0]] in KINGS] or captures

    def captures(self, position: Position) -> list[Move]:
        """All complete captures, whichever has priority."""
        cells, mover = position
        all_ways = rays(self.grid.size, DIAGONALS)
        mens_ways = all_ways if self.men_capture_backwards else rays(self.grid.size, FORWARDS[mover])
        (man, king), prey = tuple(SIDES[mover]), SIDES[1 - mover]
        found: list[Move] = []
        for square, piece in enumerate(cells):
            if piece == man:
                found += chains(cells, square, mens_ways, prey, flying=False)
            elif piece == king:
                found += chains(cells, square, all_ways, prey, self.flying)
        return found

    def steps(self, position: Position) -> list[Move]:
        cells, mover = position
        forwards, all_ways = rays(self.grid.size, FORWARDS[mover]), rays(self.grid.size, DIAGONALS)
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

    def after(self, position: Position, move: Move) -> Position:
        cells = list(position.cells)
        piece = KINGS[position.mover] if self.crowns(position, move) else cells[move.path[0]]
        for square in (move.path[0], *move.takes):
            cells[square] = EMPTY
        cells[move.path[-1]] = piece
        return Position("".join(cells), 1 - position.mover)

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
