import pytest

from compendium import catalogue
from compendium.players.boards import evaluation_for
from tests.helpers import random_match, set_ups

BOARDS = [info.id for info in catalogue.games() if info.player == "boards"]


@pytest.mark.parametrize("game", BOARDS)
def test_the_searchs_short_cuts_agree_with_the_rules(game):
    for set_up in set_ups(game):
        for match in random_match(game, 12 if game == "halma" else 160, **set_up):
            rules, position = match.game.rules, match.game.position
            evaluation = evaluation_for(rules)
            moves = evaluation.moves(position)
            if evaluation.sees_every_move:
                assert sorted(moves) == sorted(rules.moves(position))
            assert set(moves) <= set(rules.moves(position))
            for move in moves[:4]:
                assert evaluation.after(position, move) == rules.after(position, move)
