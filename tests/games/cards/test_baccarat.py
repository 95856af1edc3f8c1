import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.cards.baccarat.rules import worth
from tests.helpers import play, played_out


@pytest.mark.parametrize(("cards", "count"), [("4H 9S", 3), ("KD TC", 0), ("7C 8D 4S", 9)])
def test_baccarat_counts_the_last_digit(cards, count):
    assert worth(cards.split()) == count


def test_a_bankers_eight_stops_all_drawing():
    match = Match.new("baccarat", 4, packs=[dealt("4C 5D", "KH 8S", "2S 3S", "AH 7D")])
    assert play(match, "stake 3, stake 4, stake 2").view(0).scores == (53, 50, 48, 49)


@pytest.mark.parametrize(("players", "coups"), [(5, 15), (7, 14), (8, 16)])
def test_all_bank_equally_often(players, coups):
    moves = [played.move for played in played_out("baccarat", players=players, seed=1).played]
    assert sum(move.startswith("stake") for move in moves) == coups * (players - 1)


@pytest.mark.parametrize(
    ("cards", "moves"), [("2S 2H", ["draw"]), ("2S 3H", ["stand", "draw"]), ("2S 4H", ["stand"])]
)
def test_fixed_drawing_leaves_a_choice_only_on_five(cards, moves):
    match = Match.new("baccarat", 2, {"drawing": "fixed"}, packs=[dealt(cards, "KD QD")])
    assert play(match, "stake 1").legal_moves() == moves
