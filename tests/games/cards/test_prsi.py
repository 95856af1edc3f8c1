import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.packs import PACK_32, rest_of
from tests.helpers import play
from tests.screen import Screen

WISHES = ("clubs", "diamonds", "hearts", "spades")


def holding(pile, *hands, options=None, **more):
    position = {"hands": [cards.split() for cards in hands], "pile": pile.split(), **more}
    return Match.new("prsi", len(hands), options, position=position)


def test_suit_rank_or_an_ober_fits_and_one_may_always_draw():
    moves = holding("9H", "9C KH QS 8D", "7D").legal_moves()
    assert sorted(moves) == sorted(["9C", "KH", *(f"QS {suit}" for suit in WISHES), "draw"])


def test_sevens_add_up_and_are_ordinary_once_drawn_for():
    match = play(holding("9H", "7H 9C 7D QD KH", "7C 8S", "QC 8C"), "7H, 7C")
    assert match.legal_moves() == ["draw"]
    match.play("draw")
    assert match.view(None).scores == (4, 1, 6)
    assert {move[:2] for move in match.legal_moves()} == {"9C", "7D", "QD", "dr"}


@pytest.mark.parametrize(("stacking", "moves"), [("on", ["AS", "stand"]), ("off", ["stand"])])
def test_an_ace_is_answered_by_an_ace_or_stood_for(stacking, moves):
    assert holding("AD", "AS 9D", "7D", options={"stacking": stacking}, active=1).legal_moves() == moves


def test_only_one_player_stands_however_many_aces_were_laid():
    match = play(holding("9H", "AH 8S", "AS 7D", "KD"), "AH, AS, stand")
    assert match.legal_moves() == ["8S", "draw"]


def test_an_ober_sets_the_suit_aside_its_own():
    match = play(holding("9D", "QH 7S", "KH 8C QD"), "QH clubs")
    assert {move[:2] for move in match.legal_moves()} == {"8C", "QD", "dr"}
    assert match.why_not("KH", "cs") == "Svršek mění na žaludy. Dej tu barvu, nebo dalšího svrška."


def test_the_turned_card_acts_as_if_the_dealer_had_laid_it():
    match = Match.new("prsi", 2, packs=[dealt("7H 8S 9S QD", "8C 9C TC JC", then="7S")])
    assert match.legal_moves() == ["7H", "draw"]
    assert play(match, "draw").view(None).scores == (6, 4)


def test_the_pile_is_turned_over_unshuffled_and_what_is_lacking_is_forgiven():
    rest = rest_of(PACK_32, ["8C", "9C", "7C", "7D", "KH"])
    match = holding("8C 9C 7D 7C", "KH", " ".join(rest), active=2)
    assert play(match, "draw").view(0).hand == ("KH", "8C", "9C", "7D")
    assert play(match, "draw").view(None).scores == (4, len(rest))


def test_the_green_king_cannot_be_answered():
    match = play(holding("9S", "KS 8H", "KH 7S QD", options={"green-king": "on"}), "KS")
    assert match.legal_moves() == ["draw"]
    assert play(match, "draw").view(None).scores == (1, 7)


def test_a_last_seven_wins_at_once():
    result = play(holding("9H", "7H", "8S 9S", "KD"), "7H").result
    assert (result.places, result.scores) == ((1, 3, 2), (0, 2, 1))


def test_played_to_the_last_a_last_card_acts_as_usual():
    match = play(holding("9H", "7H", "8S", "KH", options={"end": "last-left"}), "7H, draw, KH")
    assert (match.result.places, match.result.scores) == ((1, 3, 2), (0, 3, 0))


@pytest.mark.parametrize(("answer", "scores"), [("7H, draw", (2, 1)), ("8H", (0, 1))])
def test_the_red_seven_calls_back_a_player_with_no_cards(answer, scores):
    match = play(holding("TH", "9H", "7H 8H", options={"red-seven": "on"}), f"9H, {answer}")
    assert match.view(None).scores == scores
    assert (match.result is None) == (answer != "8H")


def test_whoever_is_out_first_wins_alone():
    assert play(holding("TH", "9H", "8H", options={"red-seven": "on"}), "9H, 8H").result.winners == (0,)


def test_a_thousand_moves_end_the_game():
    match = holding("TH", "9H", "8H 7S")
    for _ in range(1000):
        match.play("draw")
    assert match.result.winners == (0,)


@pytest.mark.parametrize("wrong", [{"suit": "clubs"}, {"active": 1}, {"to_move": 2}, {"stock": ["9H"]}])
def test_an_impossible_position_is_refused(wrong):
    with pytest.raises(ValueError):
        holding("9H", "7H", "8S", **wrong)


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_the_computer_keeps_its_ober_and_wishes_for_its_own_suit(level):
    assert suggest(holding("9H", "QC 8H", "7D 8S 9S"), level) == "8H"
    assert suggest(holding("9H", "QC 8D KD", "7D 8S 9S"), level) == "QC diamonds"


def test_it_is_played_with_the_german_pack_whatever_the_settings():
    screen = Screen("cs")
    match = screen.sit_down("prsi", [True, False], position={"hands": [["QH", "8D"], ["7S"]], "pile": ["9H"]})
    assert screen.scene.attire.pack == "german"
    assert play(match, "QH hearts").log(None, "cs")[-1] == "Žofie 0 dává Sv♥ a mění na červené"
