import pytest

from compendium import Match, suggest
from compendium.games.packs import PACK_52
from tests.games.cards.aids import begun
from tests.helpers import play

SWELLING = ("9H 2C 3C 4C 5C 6C 8C 9C TC JC", "2S 3S 4S 5S 6S 7S 9S TS JS QS", "AH 3D 4D 5D 6D 7D 8D 9D TD JD")


def test_swelling_draws_until_the_suit_comes_and_the_king_beats_the_ace():
    match = play(begun("swelling", *SWELLING, then="2D 7C KH 8S"), "9H, swell")
    assert match.legal_moves() == ["AH"]
    play(match, "AH")
    assert (match.to_move, match.view(0).scores) == (1, (9, 12, 9))


def test_swelling_may_leave_the_lead_with_the_leader():
    match = begun("swelling", *SWELLING, then="KH", trick_winner="leader")
    assert play(match, "9H, swell, AH").to_move == 0


@pytest.mark.parametrize(("players", "cards"), [(2, 11), (3, 10), (10, 3)])
def test_swelling_deals_thirteen_less_the_players(players, cards):
    assert Match.new("swelling", players, seed=1).view(0).scores == (cards,) * players


def test_with_the_stock_gone_the_trick_is_picked_up():
    position = {"hands": [["9H", "2C"], ["4S", "5S"], ["AH", "3D"]], "stock": ["2D"]}
    match = play(Match.new("swelling", 3, position=position), "9H, swell")
    assert (match.to_move, sorted(match.view(1).hand)) == (1, ["2D", "4S", "5S", "9H"])
    assert len(match.view(2).hand) == 2


def test_steady_leads_low_in_the_swelling_suit_of_which_most_cards_are_gone():
    # Six hearts are gone, and no club: it holds more clubs, but the rival is likelier to lack hearts.
    hands = [["2C", "3C", "4C", "5H", "9H"], ["5C", "2H"]]
    gone = {*hands[0], *hands[1], "3H", "4H", "6H", "7H", "8H", "TH"}
    position = {"hands": hands, "stock": [card for card in PACK_52 if card not in gone]}
    assert suggest(Match.new("swelling", 2, position=position), "steady") == "5H"
