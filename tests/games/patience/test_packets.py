import pytest

from tests.games.patience.aids import begun, lying, row
from tests.helpers import play, played_out


def test_a_packet_hops_onto_its_left_neighbour():
    assert row(play(begun("packets", "7H 9S KH"), "move 9S")) == ["9S", "KH"]


def test_with_several_players_the_fewest_left_wins():
    result = played_out("packets", players=3, seed=4).result
    assert {result.scores[seat] for seat in result.winners} == {min(result.scores)}


@pytest.mark.parametrize(("moves", "left"), [("move 7H, move 9S", 2), ("move 9S", 3)])
def test_the_order_of_hops_matters(moves, left):
    assert play(lying("packets", "9C 7H 9S KH"), moves).result.scores == (left,)
