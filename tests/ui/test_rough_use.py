"""A small seeded share of the soak and the kills in `benchmarks/`."""

from random import Random

import pytest

from benchmarks import kills
from benchmarks.soak import Child
from compendium import Match, catalogue
from compendium.storage import saves
from tests.helpers import THOROUGH


@pytest.mark.parametrize("seed", range(2 * THOROUGH))
def test_a_child_breaks_nothing_and_every_save_opens(seed, home):
    child = Child(seed)
    for info in Random(seed).sample(catalogue.games(), 3):
        child.visit(info, 200)
    saved = [path for shelf in (saves.UNFINISHED, saves.FINISHED) for path in home.glob(f"{shelf}/*")]
    assert len(saved) >= 2
    for path in saved:
        finished = Match.from_record(path.read_text("utf-8")).result is not None
        assert finished == (path.parent.name == saves.FINISHED)


def test_a_kill_loses_at_most_the_move_in_progress(home):
    assert all(kills.kill_once(home, seed).lost == 0 for seed in range(3))
