"""The moves of Six Piles, and a way of choosing among them that zips the piles of a suit together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from compendium.games.packs import RANKS

Move = tuple[int, int, int]
"""From which place, from which of its face-up cards on, and to which place."""
UNCOVERS, NEARER, WHOLE_PILE = 1, 2, 3
_SUIT = 8


class Piles(NamedTuple):
    up: Sequence[Sequence[str]]
    down: Sequence[int]
    """How many cards lie face down on each place."""

    @property
    def are_sorted(self) -> bool:
        return all(len(run) in (0, _SUIT) for run in self.up) and not any(self.down)

    def moves(self) -> Iterator[Move]:
        for source, run in enumerate(self.up):
            for index, code in enumerate(run):
                for target, onto in enumerate(self.up):
                    if target != source and (gap(onto[-1], code) if onto else index or self.down[source]):
                        yield source, index, target


def gap(upper: str, lower: str) -> int:
    """How many ranks `upper` stands above `lower`; nothing if it is no higher card of the suit."""
    if upper[1] != lower[1]:
        return 0
    return max(0, RANKS.index(upper[0]) - RANKS.index(lower[0]))


def merit(piles: Piles, move: Move) -> tuple[int, int]:
    """Moving cards onto a nearer rank zips two piles of a suit together, and cannot go on for ever."""
    source, index, target = move
    run, onto = piles.up[source], piles.up[target]
    if not onto:
        return (UNCOVERS if index == 0 else -1), piles.down[source]
    rank = RANKS.index(run[index][0])
    if index == 0:
        return WHOLE_PILE, rank
    nearer = gap(onto[-1], run[index]) < gap(run[index - 1], run[index])
    return (NEARER if nearer else -2), rank


def best_move(piles: Piles) -> Move | None:
    return max(piles.moves(), key=lambda move: merit(piles, move), default=None)


def comes_out(piles: Piles, moves_left: int) -> bool:
    """With every card face up: whether the best moves sort them in time."""
    for _ in range(moves_left):
        if (move := best_move(piles)) is None or merit(piles, move)[0] < 0:
            return False
        source, index, target = move
        up = list(piles.up)
        up[source], up[target] = up[source][:index], [*up[target], *up[source][index:]]
        piles = piles._replace(up=up)
        if piles.are_sorted:
            return True
    return False
