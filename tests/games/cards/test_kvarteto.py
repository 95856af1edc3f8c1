import pytest

from compendium import Match, suggest
from compendium.drawing.kit import art
from compendium.drawing.picture_cards import picture_card
from compendium.engine.script import dealt
from compendium.games.packs import PACK_32
from compendium.text.spoken import card_name
from compendium.ui.parts.piles import card_art
from tests.helpers import play


def position(*hands, **more):
    return {"hands": [cards.split() for cards in hands], **more}


def holding(*hands, options=None, **more):
    return Match.new("kvarteto", len(hands), options, position=position(*hands, **more))


def test_one_asks_any_other_player_for_a_card_of_a_family_that_one_holds():
    match = holding("KH KS 9C", "KC 9H 7C 7H", "KD 9S 9D 7S 7D")
    assert set(match.legal_moves()) == {
        f"ask {seat} {card}" for seat in (1, 2) for card in ("KC", "KD", "9H", "9S", "9D")
    }
    assert "family" in match.why_not("ask 1 7C", "en")


def test_a_quartet_lays_itself_and_a_player_without_cards_is_out():
    match = play(holding("KH KS KD", "KC 9C", "9D 9H 9S"), "ask 1 KC")
    assert (match.view(None).scores, match.to_move) == ((1, 0, 0), 1)
    assert {move.split()[1] for move in match.legal_moves()} == {"2"}
    assert play(match, "ask 2 9D, ask 2 9H, ask 2 9S").result.winners == (0, 1)


@pytest.mark.parametrize(("rule", "seat"), [("asked", 2), ("left", 1)])
def test_who_asks_after_a_refusal(rule, seat):
    assert play(holding("KH KS", "KC", "KD", options={"next": rule}), "ask 2 KC").to_move == seat


def test_of_two_the_one_refused_draws_unseen_and_loses_the_turn_whatever_comes():
    match = play(holding("KH", "KS", stock=["KC", "KD"]), "ask 1 KC")
    assert (match.view(0).hand, match.to_move) == (("KH", "KC"), 1)
    assert match.view(1).piles["hand 0"] == ("??", "??")


def test_empty_hands_draw_and_the_asker_first():
    match = play(holding("KH KS KD", "KC", stock=["9C", "9D", "9H", "9S"]), "ask 1 KC")
    assert (match.view(0).hand, match.view(1).hand, match.to_move) == (("9C",), ("9D",), 0)


@pytest.mark.parametrize(("players", "sizes"), [(2, [8, 8]), (3, [11, 11, 10]), (6, [6, 6, 5, 5, 5, 5])])
def test_the_deal(players, sizes):
    match = Match.new("kvarteto", players, packs=[sorted(PACK_32)])
    assert [len(match.view(seat).hand) for seat in range(players)] == sizes


def test_a_quartet_that_is_dealt_is_laid_at_once():
    pack = dealt("KH KS KD KC 7C 8C 9C TC", "7H 8H 9H TH JH QH AH AS")
    assert Match.new("kvarteto", 2, packs=[pack]).view(None).scores == (1, 0)


def test_a_hundred_refusals_in_a_row_end_the_game():
    match = holding("KH", "KS", "KC KD", scores=[0, 2, 1])
    assert play(match, ", ".join(["ask 1 KC, ask 0 KC"] * 50)).result.winners == (1,)


def test_a_position_has_whole_quartets():
    with pytest.raises(ValueError, match="all four"):
        holding("KH", "KS")


def test_sharp_remembers_who_got_a_card_and_gentle_often_does_not():
    match = holding("KH 9C 7C", "KS 9H 7H", "KC KD 9S 9D 7S 7D", to_move=1)
    play(match, "ask 2 KC, ask 0 9S")
    # The nine is neither with the one who asked for it nor with the one who was asked.
    sure = {"ask 1 KC", "ask 2 9S"}
    assert {suggest(match, "sharp", seed) for seed in range(10)} == sure
    assert 0 < sum(suggest(match, "gentle", seed) in sure for seed in range(30)) < 25


def test_the_cards_are_pictures_with_names_of_their_own():
    match = Match.new("kvarteto")
    assert card_art("AD", 120, match.words("cs")) == art(picture_card, "AD", "lev")
    assert card_name("AD", match.words("cs")) == "lev"
    assert len({match.words("en").card(card) for card in PACK_32}) == 32
