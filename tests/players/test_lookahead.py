from random import Random
from typing import NamedTuple

import pytest

from compendium.search.lookahead import Lookahead, Tree


class Heap(NamedTuple):
    left: int
    mover: int
    lead: int


class Taking(Tree):
    """Each take pays by a table, and some give another move."""

    def __init__(self, seed):
        rng = Random(seed)
        self.takes = {
            (left, n): (rng.randint(-3, 5), rng.random() < 0.4) for left in range(10) for n in (1, 2, 3)
        }

    def moves(self, heap):
        return [n for n in (1, 2, 3) if n <= heap.left]

    def after(self, heap, move):
        pay, again = self.takes[heap.left, move]
        lead = heap.lead + pay
        return (
            Heap(heap.left - move, heap.mover, lead)
            if again
            else Heap(heap.left - move, 1 - heap.mover, -lead)
        )

    def worth(self, heap):
        return heap.lead

    def by_trying_everything(self, heap, move):
        after = self.after(heap, move)
        best = max((self.by_trying_everything(after, each) for each in self.moves(after)), default=after.lead)
        return best if after.mover == heap.mover else -best


@pytest.mark.parametrize("seed", range(30))
def test_the_best_value_is_exact_and_the_others_are_upper_bounds(seed):
    tree, heap = Taking(seed), Heap(9, 0, 0)
    truth = {move: tree.by_trying_everything(heap, move) for move in tree.moves(heap)}
    values = Lookahead(tree, heap).values(tree.moves(heap), 20)
    best = next(iter(values))
    assert values[best] == truth[best] == max(truth.values())
    assert all(values[move] >= truth[move] for move in truth)
    assert Lookahead(tree, heap).values(tree.moves(heap), 20, exact=True) == truth
