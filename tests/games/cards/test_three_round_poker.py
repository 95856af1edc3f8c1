import pytest

from compendium import Match
from compendium.engine.script import dealt
from tests.helpers import play


def test_three_rounds_of_two_tokens_make_a_pot_of_21():
    hands = dealt("AS AH AD AC KS", "2C 3D 5H 7S 9C", "2D 3H 5S 7C TD")
    match = Match.new("three-round-poker", 3, packs=[hands])
    betting, exchange = "bet 2, call, call", "done, done, done"
    play(match, ", ".join([betting, exchange, betting, exchange, betting]))
    assert match.view(0).scores == (63, 42, 42)


@pytest.mark.parametrize(("players", "stocks"), [(4, [32, 20, 8]), (5, [27, 12, 24])])
def test_the_stock_is_renewed_only_when_it_runs_out(players, stocks):
    match = Match.new("three-round-poker", players, seed=1)
    seen = [len(match.view(None).piles["stock"])]
    for _ in range(2):
        play(match, ", ".join(["check"] * players))
        for seat in range(players):
            play(match, ", ".join([*match.view(seat).hand[:3], "done"]))
        seen.append(len(match.view(None).piles["stock"]))
    assert seen == stocks
