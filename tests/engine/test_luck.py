from collections import Counter

from compendium.engine.luck import Luck


# Saves depend on these for ever. They were worked out with sha256sum, apart from the code.
def test_pinned_faces():
    assert [Luck(7).face(count) for count in range(8)] == [4, 5, 1, 4, 6, 4, 1, 5]


def test_pinned_shuffle():
    assert Luck(7).shuffled("EDCBA", 0) == list("ACDBE")


def test_the_seed_takes_over_when_a_script_runs_out():
    assert [Luck(7, dice=[2, 2]).face(count) for count in range(4)] == [2, 2, 1, 4]


def test_faces_and_orders_are_equally_likely():
    faces = Counter(Luck(1).face(count) for count in range(12_000))
    orders = Counter(tuple(Luck(1).shuffled("ABC", count)) for count in range(12_000))
    for counts in (faces, orders):
        assert len(counts) == 6
        # Chi-squared with 5 degrees of freedom passes 20.5 once in a thousand.
        assert sum((n - 2000) ** 2 / 2000 for n in counts.values()) < 20.5
