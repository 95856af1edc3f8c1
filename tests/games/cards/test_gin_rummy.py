from random import Random

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.cards.gin_rummy.player import judge
from compendium.games.cards.melds import melds_in
from compendium.games.cards.player_melds import bits, meldable
from compendium.games.packs import PACK_52
from compendium.search.situation import Situation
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


def gin_that_can_knock(kept="2H 2D"):
    melds = "4C 5C 6C 7C 9S TS JS QS"
    pack = dealt(f"{melds} {kept}", "AC 5D 6H 8D 9D TH QC QH KC 3S", then="KH KD 7H 8H 9H JD JH QD")
    match = play(Match.new("gin-rummy", options={"rules": "standard"}, packs=[pack]), "pass, pass")
    return play(match, "draw, KD, draw, 7H, draw, 8H, draw, 9H, draw, JD, draw, JH, draw")


@pytest.mark.parametrize(
    ("level", "gains", "deal", "knocks"), [("sharp", [[95], []], 3, True), ("steady", [[], [60]], 7, False)]
)
def test_gin_knocks_when_that_wins_and_waits_when_only_gin_can(level, gains, deal, knocks):
    match, rng = gin_that_can_knock(), Random(0)
    game = match.knowledge().imagine(rng).game
    game.gains, game.deal = gains, deal
    judgement = judge(Situation(game, 0, match.legal_moves(), level, rng, match.knowledge()))
    assert judgement.best.startswith("knock") == knocks


def test_the_bits_find_the_cards_that_are_in_melds():
    for cards in (Random(seed).sample(PACK_52, 16) for seed in range(200)):
        assert meldable(bits(cards)) == bits({card for meld in melds_in(cards) for card in meld})


def test_a_card_that_lets_gin_rummy_go_down_is_taken_though_it_melds_nothing():
    pack = dealt("2C 3C 4C 7D 7H 7S 9S TS JS KD", "AC 5D 6H 8C 9D TH QC QH KS 3S", then="2H")
    match = play(Match.new("gin-rummy", packs=[pack]), "take")
    assert suggest(match, "sharp") == "knock KD"
    match.undo()
    assert suggest(match, "sharp") == "take"


@pytest.mark.parametrize(("kept", "knocks"), [("2H 2D", False), ("AH 2D", True)])
def test_sharp_waits_for_gin_only_when_enough_cards_would_bring_it(kept, knocks):
    # Beside 2H 2D, gin comes with 2S or 2C, and beside AH 2D with no card at all. Steady never waits.
    match = gin_that_can_knock(kept)
    assert suggest(match, "steady").startswith("knock")
    assert suggest(match, "sharp").startswith("knock") == knocks
