import pytest

from compendium import Match
from tests.games.cards.aids import holding


def test_of_three_alike_the_last_dealt_stays():
    assert sorted(holding("mistigri", "7C 7D 7H 9S 9C JS", "7S").view(0).hand) == ["7H", "JS"]


@pytest.mark.parametrize(("players", "cards"), [(4, 29), (5, 49)])
def test_the_pack_has_one_jack(players, cards):
    piles = Match.new("mistigri", players, seed=1).view(None).piles
    assert sum(map(len, piles.values())) == cards


def test_whoever_pairs_their_last_card_is_skipped():
    match = holding("mistigri", "7H JS", "7C", "9D", "9S")
    match.play(f"pick {match.view(0).piles['hand 0'][::-1].index('7H') + 1}")
    assert (match.view(1).hand, match.to_move) == ((), 3)
