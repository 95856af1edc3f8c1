import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.tricks.deal import Trick
from compendium.games.tricks.ranking import FOLLOW_SUIT
from tests.helpers import play

HANDS = ("JH JD AH KH QH", "AS KS QS TS JS", "AC KC QC TC 9C", "AD KD QD TD 9D")


def four(moves, turned="9H", **options):
    match = Match.new("euchre", options=options, packs=[dealt(*HANDS, then=turned)], seed=1)
    return play(match, moves) if moves else match


def three(moves, scores=(0, 0, 0)):
    pack = dealt(*HANDS[:3], then="AD KD 9H")
    return play(Match.new("euchre-three", packs=[pack], position={"scores": scores}, seed=1), moves)


def played_on(match):
    while not match.game.ledger:
        match.play(match.legal_moves()[0])
    return match.view(None).scores


def with_tricks(match, winners):
    match.game.tricks = [Trick((), (), winner) for winner in winners]
    list(match.game.score_deal())
    return match.game.totals


def test_the_bowers_are_trumps_and_nothing_else():
    hearts = four("").game.ranking_for("H")
    assert hearts.sorted(["AH", "AS", "JD", "JH"]) == ["JH", "JD", "AH", "AS"]
    assert set(hearts.demand(["JD", "9C", "TS"], ["AD"], FOLLOW_SUIT).cards) == {"JD", "9C", "TS"}
    assert hearts.demand(["JD", "9C", "TS"], ["9H"], FOLLOW_SUIT).cards == ["JD"]
    assert hearts.demand(["AD", "9H", "KC"], ["JD"], FOLLOW_SUIT).cards == ["9H"]


def test_a_suit_turned_down_cannot_be_named():
    match = four("pass, pass, pass, pass", turned="9S")
    assert "spades" not in match.legal_moves()
    assert "passed spades" in match.why_not("spades", "en")
    assert play(match, "clubs").game.ranking.trumps[1] == "JS"


def test_the_dealer_keeps_the_turn_up():
    match = four("order")
    assert (match.to_move, set(match.legal_moves())) == (3, set(HANDS[3].split()))


def test_the_partner_of_a_lone_maker_sits_out():
    match = four("pass, pass, order alone, 9D")
    assert match.to_move == 1
    assert play(match, "AS, 9C, TD").to_move == 1
    assert four("pass, order alone").view(None).piles["turn-up"] == ("9H",)


def test_all_pass_or_the_dealer_is_stuck():
    passes = ", ".join(["pass"] * 7)
    assert play(four(passes), "pass").to_move == 1
    assert "pass" not in four(passes, **{"stick-the-dealer": "on"}).legal_moves()


@pytest.mark.parametrize(
    ("call", "tricks", "family", "standard"),
    [
        ("order", 3, [1, 0], [1, 0]),
        ("order", 5, [1, 0], [2, 0]),
        ("order alone", 5, [4, 0], [4, 0]),
        ("order alone", 4, [0, 2], [1, 0]),
        ("order", 2, [0, 2], [0, 2]),
    ],
)
def test_scoring(call, tricks, family, standard):
    for scoring, scores in (("leaflet", family), ("standard", standard)):
        assert (
            with_tricks(four(f"{call}, 9D", scoring=scoring), [0] * tricks + [1] * (5 - tricks)) == scores * 2
        )


def test_for_three_all_five_score_four_or_two_after_looking():
    assert played_on(three("order, 9C, play")) == (4, 0, 0)
    assert played_on(three("order, 9C, look, AD, KD")) == (2, 0, 0)


def test_for_three_both_defenders_score_and_the_higher_wins():
    match = three("pass, pass, order, 9C, play", scores=(8, 9, 3))
    assert played_on(match) == (10, 11, 3)
    assert match.result.winners == (1,)
