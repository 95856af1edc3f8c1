"""Why a turn of draughts is not allowed."""

from collections.abc import Sequence

from compendium.games.boards.draughts.moves import KINGS, DraughtsRules
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.message import Msg, msg


def begins(path: tuple[int, ...], moves: Sequence[Move]) -> bool:
    return any(move.path[: len(path)] == path for move in moves)


def why_another_capture(
    rules: DraughtsRules, position: Position, path: tuple[int, ...], legal: Sequence[Move]
) -> Msg | None:
    if any(move.path == path for move in legal):
        return None
    if begins(path, legal):
        return msg("why.jump-on" if len(path) > 1 else "why.where-to")
    if begins(path, rules.captures(position)):
        most = len(legal[0].takes)
        as_many = [move for move in rules.captures(position) if len(move.takes) == most]
        too_few = rules.most_pieces and not begins(path, as_many)
        return msg("why.most", n=most) if too_few else msg("why.king-first")
    if len(path) > 1 and begins(path[:-1], legal):
        if position.cells[path[-1]] in rules.sides[1 - position.mover]:
            return msg("why.land-behind")
        if _lands_beside_the_chain(rules, position, path, legal):
            return msg("why.land-to-go-on")
        if any(move.path[0] == path[0] and path[-1] in move.path[1:] for move in legal):
            return msg("why.hop-by-hop")
    takers = list(dict.fromkeys(rules.grid.name(move.path[0]) for move in legal))
    return msg("why.must-capture", squares=takers, n=len(takers))


def _lands_beside_the_chain(
    rules: DraughtsRules, position: Position, path: tuple[int, ...], legal: Sequence[Move]
) -> bool:
    """A flying king jumps the right piece, but to a square from which it could take no more."""
    if not rules.flying or position.cells[path[0]] not in KINGS:
        return False
    hop, passed = len(path) - 2, _between(rules, path[-2], path[-1])
    in_the_way = [s for s in (*passed, path[-1]) if position.cells[s] != EMPTY and s != path[0]]
    return in_the_way != [path[-1]] and any(
        move.path[: hop + 1] == path[:-1] and in_the_way == list(move.takes[hop : hop + 1]) for move in legal
    )


def _between(rules: DraughtsRules, start: int, end: int) -> range:
    """The squares passed on a diagonal; none if there is no such diagonal."""
    grid = rules.grid
    distance = abs(grid.rank(end) - grid.rank(start))
    if not distance or abs(grid.file(end) - grid.file(start)) != distance:
        return range(0)
    stride = (end - start) // distance
    return range(start + stride, end, stride)


def why_no_step(rules: DraughtsRules, position: Position, start: int, end: int) -> Msg | None:
    grid, cells = rules.grid, position.cells
    passed = "".join(cells[square] for square in _between(rules, start, end))
    if abs(grid.file(end) - grid.file(start)) != abs(grid.rank(end) - grid.rank(start)):
        return msg("why.diagonal")
    if cells[start] in KINGS and rules.flying:
        return msg("why.in-the-way") if passed.strip(EMPTY) else None
    if cells[start] not in KINGS and not any(end in ray for ray in rules.forwards(position.mover)[start]):
        jumps = len(passed) == 1 and passed in rules.sides[1 - position.mover]
        barred = jumps and not rules.men_capture_backwards
        return msg("why.no-capture-backwards" if barred else "why.forwards")
    return msg("why.one-square") if passed else None
