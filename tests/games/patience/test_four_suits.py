import pytest

from tests.games.patience.aids import begun, lying
from tests.helpers import play, played_out


def test_four_suits_takes_two_hearts_not_three_and_is_then_blocked():
    match = begun("four-suits", "7H 9H KH 8S AC TD", rounds="1")
    assert sorted(match.legal_moves()) == ["remove 7H 9H", "remove 7H KH", "remove 9H KH"]
    result = play(match, "remove 7H 9H").result
    assert (result.outcome, result.scores) == ("lost", (30,))


def test_four_suits_ignores_equal_ranks():
    assert begun("four-suits", "7C 7D 7H 7S", rounds="1").result.scores == (32,)


def test_four_suits_comes_out_about_as_often_as_it_must():
    wins = sum(
        bool(played_out("four-suits", players=1, options={"rounds": "1"}, seed=n).result.winners)
        for n in range(600)
    )
    assert wins / 600 == pytest.approx(0.2178, abs=0.05)


def test_four_suits_comes_out_with_the_last_two_pairs():
    result = play(lying("four-suits", "7H 8H 9S TS"), "remove 7H 8H, remove 9S TS").result
    assert (result.outcome, result.scores) == ("won", (0,))
