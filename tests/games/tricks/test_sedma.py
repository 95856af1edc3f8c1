import pytest

from compendium import Match, suggest
from tests.games.tricks.deals import begun
from tests.helpers import play


def holding(*hands, options=None, **more):
    position = {"hands": [cards.split() for cards in hands], **more}
    return Match.new("sedma", len(hands), options, position=position, seed=1)


def test_a_beaten_leader_goes_on_with_a_card_that_kills_or_stops():
    match = begun("sedma", "AH AS 9D KD", "7C 8H JS QD", then="TC 9S 7H KH", moves="AH, 7C")
    assert match.legal_moves() == ["AS", "done"]
    assert match.why_not("9D", "cs") == "Pokračovat může sedma nebo eso."
    play(match, "AS, 8H")
    assert (match.to_move, match.game.in_tricks(0)) == (0, 20)
    assert set(match.view(0).hand) == {"9D", "KD", "TC", "7H"}


def test_a_trick_that_the_leaders_partner_holds_ends_by_itself_and_its_taker_draws_first():
    hands = "9H 9D KH KD", "TS 8H 8D 8S", "9C JH JD JS", "AD QH QD QS"
    match = begun("sedma", *hands, then="7H 7D 7S 7C", moves="9H, TS, 9C, AD")
    assert match.to_move == 2
    assert "7H" in match.view(2).hand


def test_a_leader_who_cannot_go_on_is_asked_all_the_same():
    match = play(holding("7H KD", "7S 9D"), "7H, 7S")
    assert (match.legal_moves(), match.ask.forced) == (["done"], False)


def test_the_leader_may_always_go_on_as_a_house_rule():
    assert play(holding("9H 9D", "8S 8D", options={"go-on": "always"}), "9H, 8S").legal_moves() == [
        "9D",
        "done",
    ]


@pytest.mark.parametrize(
    ("points", "tricks", "scores"),
    [
        ([40, 30], [3, 3], (1, 0)),
        ([70, 0], [6, 1], (2, 0)),
        ([70, 0], [7, 0], (3, 0)),
        ([20, 50], [3, 3], (0, 1)),
    ],
)
def test_the_most_points_score_1_all_of_them_2_and_every_trick_3(points, tricks, scores):
    assert play(holding("AH", "8S", points=points, tricks=tricks), "AH, 8S").view(None).scores == scores


@pytest.mark.parametrize(("points", "scores"), [([30, 40, 10], (1, 1, 0)), ([20, 30, 30], (0, 0, 0))])
def test_of_three_those_level_at_the_top_score_unless_all_are(points, scores):
    assert play(holding("9H", "8S", "KD", points=points), "9H, 8S, KD").view(None).scores == scores


def test_three_play_without_two_eights():
    cards = Match.new("sedma", 3).game.table.cards()
    assert len(cards) == 30
    assert {"8C", "8D"}.isdisjoint(cards)


@pytest.mark.parametrize(("burnt", "scores"), [("on", (0, 3)), ("off", (0, 0))])
def test_four_in_a_row_burn_the_deal(burnt, scores):
    match = holding("9H 9D KH", "9S 9C KD", options={"burnt": burnt})
    assert play(match, "9H, 9S, 9D, 9C").view(None).scores == scores


@pytest.mark.parametrize(
    ("hands", "leader"), [("9H 8S", 0), ("9H 9S", 1), ("9H 8S KD QD", 2), ("9H 8S KD 7D", 1)]
)
def test_a_winner_leads_to_the_next_deal(hands, leader):
    assert play(holding(*hands.split()), hands.replace(" ", ",")).to_move == leader


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hands": [["9H"], ["8S", "8D"]]}, "as many for all"),
        ({"hands": [["9H"], ["8S"]], "stock": ["7H", "7S"]}, "four cards"),
        ({"hands": [["AH"], ["8S"]], "points": [80, 0]}, "only 90"),
    ],
)
def test_a_position_that_cannot_be_is_refused(position, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new("sedma", 2, position=position)


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_the_computer_kills_the_ace_that_decides_the_deal(level):
    assert suggest(play(holding("AH 8D", "7S 9D", points=[40, 30]), "AH"), level) == "7S"
