from random import Random

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.tricks.ranking import FOLLOW_SUIT
from compendium.games.tricks.skat.value import LADDER, Contract, ranking_of, reckon
from tests.helpers import judge_of, play

# Forehand holds every club and the black jacks; the others the hearts and the spades.
FOREHAND = "JC JS AC TC KC QC 9C 8C 7C AD"
MIDDLEHAND = "JH AH TH KH QH 9H 8H 7H TD KD"
REARHAND = "JD AS TS KS QS 9S 8S 7S QD 9D"
FOREHAND_AT_18 = "bid 18, hold, pass, pass"


def skat_after(moves, hands=(FOREHAND, MIDDLEHAND, REARHAND), **options):
    pack = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    return play(Match.new("skat", options={"deals": "1", **options}, packs=[pack], seed=1), moves)


def finished(match):
    while match.result is None:
        match.play(match.legal_moves()[0])
    return match.result.scores


def score(game, jacks, points=61, tricks=6, international=False, **contract):
    contract = Contract(**{"bid": 18, "game": game, **contract})
    return reckon(contract, jacks.split(), points, tricks, international).score


def test_the_ladder():
    told = "18 20 22 23 24 27 30 33 35 36 40 44 45 46 48 50 54 55 59 60 63 66 70 72"
    assert LADDER[:24] == [int(value) for value in told.split()]
    assert LADDER[-1] == 264


@pytest.mark.parametrize(
    ("game", "jacks", "value"), [("diamonds", "JC JH", 18), ("hearts", "JD", 40), ("clubs", "", 60)]
)
def test_matadors(game, jacks, value):
    assert score(game, jacks) == value


def test_grand_hand_with_schwarz_announced():
    game = {"hand": True, "announced": "schwarz", "points": 120, "tricks": 10}
    assert score("grand", "JC JS JH", **game) == 192
    assert score("grand", "JC JS JH", doubling=4, **game) == 768
    assert score("grand", "JC JS JH", international=True, **game) == 216


@pytest.mark.parametrize(
    ("points", "tricks", "scored"),
    [(60, 5, -66), (61, 5, 33), (89, 7, 33), (90, 7, 44), (30, 2, -88), (120, 9, 44)],
)
def test_spades_with_two(points, tricks, scored):
    assert score("spades", "JC JS", points, tricks) == scored


def test_overbid():
    assert score("hearts", "JH JC", 75, bid=30) == -80
    assert score("hearts", "JH JC", 75, bid=30, international=True) == -60
    assert score("hearts", "JH JC", 90, bid=30) == 30


def test_international_matadors_run_on_through_the_trumps():
    assert score("clubs", "JC JS JH JD AC TC QC", international=True) == 12 * 7
    assert score("clubs", "JC JS JH JD AC TC QC") == 12 * 5


def test_defenders_must_make_their_announcement_good():
    assert score("spades", "JC JS", 31, 2, threatened="schneider", doubling=2) == 2 * 55
    assert score("spades", "JC JS", 30, 2, threatened="schneider", doubling=2) == -4 * 55
    assert score("spades", "JC JS", 0, 1, threatened="schwarz", doubling=2) == 2 * 66


def test_following_suit():
    hearts, null = ranking_of("hearts"), ranking_of("null")
    assert set(hearts.demand(["JC", "AH", "8D"], ["7C"], FOLLOW_SUIT).cards) == {"JC", "AH", "8D"}
    assert hearts.demand(["JD", "AS", "8D"], ["7H"], FOLLOW_SUIT).cards == ["JD"]
    assert set(null.demand(["JD", "AS", "8D"], ["7D"], FOLLOW_SUIT).cards) == {"JD", "8D"}
    assert null.winner(["TD", "JD"]) == 1
    assert hearts.winner(["KS", "TS", "AC"]) == 1


@pytest.mark.parametrize(
    ("auction", "declarer", "bid"),
    [
        (FOREHAND_AT_18, 0, 18),
        ("bid 18, pass, bid 20, hold, pass", 1, 20),
        ("pass, bid 18, pass", 2, 18),
        ("pass, pass, bid 18", 0, 18),
    ],
)
def test_the_auction(auction, declarer, bid):
    match = skat_after(auction)
    assert (match.to_move, match.legal_moves(), match.game.contract.bid) == (
        declarer,
        ["pick up", "hand"],
        bid,
    )


def test_at_the_top_of_the_ladder_the_bidder_can_only_pass():
    assert skat_after(", ".join(f"bid {value}, hold" for value in LADDER)).legal_moves() == ["pass"]


def test_a_null_must_reach_the_bid():
    at_24 = "bid 18, hold, bid 20, hold, bid 22, hold, bid 23, hold, bid 24, hold, pass, pass"
    taken = skat_after(f"{at_24}, pick up, JC, JS, null")
    assert taken.legal_moves() == ["ouvert"]
    assert "24" in taken.why_not("play", "en")
    assert skat_after(f"{at_24}, hand, null").legal_moves() == ["play", "ouvert"]


def test_only_a_defender_who_bid_may_double():
    match = skat_after(f"{FOREHAND_AT_18}, hand, clubs, play")
    assert (match.to_move, match.legal_moves()) == (
        1,
        ["pass", "kontra", "kontra schneider", "kontra schwarz"],
    )
    assert play(match, "pass").to_move == 0
    assert skat_after(f"{FOREHAND_AT_18}, hand, clubs, schneider").legal_moves() == ["pass", "kontra"]
    assert skat_after(f"{FOREHAND_AT_18}, hand, clubs, play", kontra="off").to_move == 0


def test_a_whole_deal_is_scored_for_the_declarer_alone():
    # With 2, game 3, hand 4, schneider 5, schwarz 6, times 12; doubled and redoubled.
    assert finished(skat_after(f"{FOREHAND_AT_18}, hand, clubs, play, kontra, re")) == (72 * 4, 0, 0)


def test_international_announcements():
    rules = {"rules": "international", "kontra": "off"}
    assert skat_after(f"{FOREHAND_AT_18}, pick up, 7D, 8D, clubs", **rules).legal_moves() == ["play"]
    # With 2, game 3, hand 4, and five more for ouvert.
    assert finished(skat_after(f"{FOREHAND_AT_18}, hand, clubs, ouvert", **rules)) == (12 * 9, 0, 0)


def test_ouvert_shows_the_hand_and_discards_stay_secret():
    match = skat_after(f"{FOREHAND_AT_18}, pick up, 7D, AD, clubs, ouvert")
    assert "??" not in match.view(1).piles["hand 0"]
    assert (match.view(1).piles["skat"], match.view(0).piles["skat"]) == (("??", "??"), ("7D", "AD"))


def test_a_null_stops_at_the_declarers_first_trick():
    match = skat_after(f"{FOREHAND_AT_18}, hand, null, play, pass, AD, KD, QD")
    assert match.result.scores == (-70, 0, 0)


def test_ramsch():
    match = skat_after(
        "pass, pass, pass",
        hands=(
            "JC JS JH JD AC TC KC QC 9C 8C",
            "7C AH TH KH QH 9H 8H 7H TD KD",
            "AD TS KS QS 9S 8S 7S QD 9D 8D",
        ),
    )
    # Forehand takes every trick, and with the last one the skat, AS 7D.
    assert finished(match) == (-120, 0, 0)
    assert skat_after("pass, pass, pass", ramsch="off").result.scores == (0, 0, 0)


def test_ramsch_gives_the_skat_to_the_last_trick():
    hands = (
        "AC TC KC AH TH 7S 8S 9S 8D 9D",
        "7C 8C 9C 7H 8H TS KS QS AD TD",
        "QC KH QH 9H JC JS JH JD KD QD",
    )
    tricks = (
        "AC, 7C, QC, AH, 7H, KH, TH, 8H, QH, 7S, TS, 9H, AD, KD, 8D, TD, QD, 9D, "
        "KS, JD, 8S, JC, 9S, 8C, JS, KC, 9C, JH, TC, QS"
    )
    # 14 + 15 + 13; 10 + 15 + 13; 6 + 2 + 6 + 15, and 11 in the skat.
    assert play(skat_after("pass, pass, pass", hands), tricks).result.scores == (-42, -38, -40)


def test_refusals_name_the_duty():
    match = skat_after(f"{FOREHAND_AT_18}, hand, clubs, play, pass, AD")
    assert match.why_not("AH", "en") == "You must follow diamonds."
    assert match.why_not("AH", "cs") == "Musíš přiznat káry."
    assert "jack is a trump" in play(match, "KD").why_not("JD", "en")


def test_a_limit_speaks_for_a_person():
    match = skat_after("bid 18, hold, bid 20")
    assert match.game.follow_order(20, match.legal_moves()) == "hold"
    assert match.game.follow_order(18, match.legal_moves()) == "pass"
    match = skat_after(FOREHAND_AT_18)
    assert match.game.follow_order(20, match.legal_moves()) is None


def test_the_computer_names_a_grand_on_jacks_and_aces():
    hands = (
        "JC JS JH AC TC AH TH AS 7S 7D",
        "JD KC QC 9C 8C 7C KH QH 9H 8H",
        "7H TS KS QS 9S 8S AD TD KD QD",
    )
    assert suggest(skat_after("pass, pass, bid 18, hand", hands)) == "grand"


HANDS = "JC JS AH TH KH QH 9H AS TS 7C", "AC TC KC QC 9C 8C 9S 8S 7S AD", "JH JD 8H 7H KS QS KD QD 9D 8D"


def test_a_seat_that_did_not_follow_is_guessed_no_such_card():
    match = Match.new("skat", packs=[dealt(*HANDS)], options={"kontra": "off"})
    play(match, "pass, pass, bid 18, hand, hearts, play, JC, 7S, 7H")
    style = judge_of(match.info.id)(match.game)
    guesser = style.guesser(0, match.knowledge().unseen)
    guesses = [guesser.guess(Random(seed))[0] for seed in range(20)]
    assert not any(hands[1] & style.pack.trumps for hands in guesses)
    assert all(hands[2] & style.pack.trumps for hands in guesses)


def test_sharp_bids_on_seven_trumps_and_passes_without_a_jack_or_an_ace():
    weak = "KC QC 9C KS QS 9S KD QD 9D 8H", "AC TC 8C 8S 7S AD TD 8D 7D 7H"
    match = Match.new("skat", packs=[dealt(HANDS[0], *weak)])
    assert suggest(match, "sharp") == "pass"
    assert suggest(play(match, "pass, bid 18"), "sharp") == "hold"
