import pytest

from compendium import Match
from compendium.engine.script import dealt
from tests.helpers import play

MELDS = "2H 3H 4H 9C 9D 9S JS QS KS"


def drawn(tenth, opponent, turned="6C", card="8C", rules="leaflet"):
    pack = dealt(f"{MELDS} {tenth}", opponent, then=f"{turned} {card}")
    return play(Match.new("gin-rummy", 2, {"rules": rules}, packs=[pack]), "pass, pass, draw")


@pytest.mark.parametrize(
    ("tenth", "opponent", "leaflet", "standard"),
    [
        ("5D", "5H 6H 9H 7C 7D 7S KD 2C 3D 4S", (34, 0), (14, 0)),
        ("5D", "5H 6H 9H 7C 7D 7S TD JD QD 5C", (0, 20), (0, 25)),
        ("TS", "5H 6H 9H 7C 7D 7S KD 2C 3D AS", (86, 0), (61, 0)),
    ],
)
def test_knock_undercut_and_gin(tenth, opponent, leaflet, standard):
    for rules, scores in (("leaflet", leaflet), ("standard", standard)):
        assert play(drawn(tenth, opponent, rules=rules), "knock 8C").view(0).scores == scores


OTHER = "5H 6H 9H 7C 7D 7S KD 2C 3D 4S"


def test_the_turned_card_is_the_limit():
    assert not any(move.startswith("knock") for move in drawn("5D", OTHER, turned="4C").legal_moves())


@pytest.mark.parametrize(("rules", "offered"), [("leaflet", True), ("standard", False)])
def test_big_gin(rules, offered):
    assert ("big gin" in drawn("TS", OTHER, card="AH", rules=rules).legal_moves()) == offered


def test_the_card_just_taken_stays():
    match = play(Match.new("gin-rummy", 2, packs=[dealt(f"{MELDS} 5D", OTHER, then="6C")]), "take")
    assert "6C" not in match.legal_moves()
    assert "5D" in match.legal_moves()


def test_a_deal_is_void_with_two_cards_in_the_stock():
    match = drawn("5D", OTHER)
    for _ in range(28):
        match.play(match.legal_moves()[0])
        match.play("draw")
    match.play(match.legal_moves()[0])
    assert (match.view(0).scores, match.to_move, match.legal_moves()) == ((0, 0), 1, ["take", "pass"])
