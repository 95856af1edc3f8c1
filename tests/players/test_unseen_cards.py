import pickle
from importlib import import_module
from random import Random

import pytest

from compendium import catalogue
from compendium.search.situation import Situation
from tests.helpers import random_match

HIDING = [info for info in catalogue.games() if info.hints in ("tricks", "poker", "rummy")]


@pytest.mark.parametrize("info", HIDING, ids=lambda info: info.id)
def test_sharp_takes_no_notice_of_where_the_unseen_cards_happen_to_lie(info):
    """The copy that a player gets has them dealt at random, and to trust that deal would be to play worse."""
    judge = import_module(f"compendium.games.{info.player}").judge
    choices = 0
    for match in random_match(info.id, 30, seed=4):
        if len(match.legal_moves()) > 1 and (choices := choices + 1) % 8 == 2:
            knowledge = match.knowledge()
            worlds = [knowledge.imagine(Random(seed)).game for seed in range(2)]
            assert pickle.dumps(worlds[0]) != pickle.dumps(worlds[1])
            one, other = (
                judge(
                    Situation(world, match.to_move, match.legal_moves(), "sharp", Random(0), knowledge, 0.03)
                ).advice
                for world in worlds
            )
            assert one == other
    assert choices >= 2
