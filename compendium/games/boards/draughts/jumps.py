"""Capturing by chains of jumps."""

from collections.abc import Sequence

from compendium.games.boards.grid import Ray
from compendium.games.boards.positions import EMPTY, Move


def chains(cells: str, start: int, rays: Sequence[Sequence[Ray]], prey: str, flying: bool) -> list[Move]:
    """Every complete capture by the piece on `start`, over pieces whose letters are in `prey`."""
    for ray in rays[start]:
        # Most pieces have nothing beside them to jump, and the search asks this of every one.
        if flying or (cells[ray[0]] in prey and len(ray) > 1 and cells[ray[1]] == EMPTY):
            return _go_on(cells, Move((start,)), rays, prey, flying)
    return []


def _go_on(cells: str, so_far: Move, rays: Sequence[Sequence[Ray]], prey: str, flying: bool) -> list[Move]:
    found: list[Move] = []
    for ray in rays[so_far.path[-1]]:
        if (flying or cells[ray[0]] in prey) and (
            jumps := _jumps(cells, so_far, ray if flying else ray[:2], prey)
        ):
            longer = [chain for jump in jumps for chain in _go_on(cells, jump, rays, prey, flying)]
            # Where the capture can go on from some landing squares, the others are barred.
            found += longer or jumps
    return found


def _jumps(cells: str, so_far: Move, ray: Ray, prey: str) -> list[Move]:
    """One more jump along the ray. Jumped pieces still stand in the way; the starting square is free."""
    victim, found = None, []
    for square in ray:
        if cells[square] == EMPTY or square == so_far.path[0]:
            if victim is not None:
                found.append(Move((*so_far.path, square), (*so_far.takes, victim)))
        elif victim is None and cells[square] in prey and square not in so_far.takes:
            victim = square
        else:
            break
    return found
