"""Sharp's announcements in Skat, and the signals that it gives and reads."""

from dataclasses import replace
from random import Random

import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.packs import PACK_32
from compendium.games.tricks.skat.player import SkatStyle
from compendium.games.tricks.skat.player_signals import last_bids
from compendium.players import Question
from tests.helpers import play

FOREHAND, MIDDLEHAND, REARHAND = "pass, pass, bid 18", "bid 18, pass, pass", "pass, bid 18, pass"


def skat(hands, moves, rules="international"):
    return play(Match.new("skat", options={"rules": rules, "kontra": "off"}, packs=[dealt(*hands)]), moves)


def sharp(match):
    return replace(Question.about(match, "sharp", 0), effort=0.3).answer()


def alone_with(held, moves, rules="international"):
    others = [card for card in PACK_32 if card not in held.split()]
    return skat([held, " ".join(others[:10]), " ".join(others[10:20])], f"{FOREHAND}, {moves}", rules)


@pytest.mark.parametrize(
    ("held", "game", "rules", "announced"),
    [
        ("JC JS JH JD AC TC KC AS TS AH", "grand", "international", "ouvert"),
        ("JC JS JH JD AC TC KC AS TS AH", "grand", "leaflet", "schneider ouvert"),
        ("JC JS JH JD AC TC KC AS TS 7H", "grand", "international", "schneider"),
        ("JC JS AH KH 9H 8H AS 7S 8D 9C", "hearts", "international", "play"),
        ("7C 8C TC 7S 9S JS 7H 8H 9H 7D", "null", "international", "ouvert"),
        ("7C 8C TC 7S 9S JS 7H 8H 9H TD", "null", "international", "play"),
    ],
)
def test_it_announces_what_the_hand_warrants(held, game, rules, announced):
    assert sharp(alone_with(held, f"hand, {game}", rules)).move == announced


def test_it_leaves_the_skat_with_a_hand_that_cannot_lose():
    others = "QC 9C 8C 7C KS QS 9S 8S 7S TH", "KH QH 9H 8H 7H AD TD KD QD 9D"
    assert sharp(skat(["JC JS JH JD AC TC KC AS TS AH", *others], FOREHAND)).move == "hand"


LEADERS, EVEN = "KC QC 9C 8C 7C 9S 9D 8D 8H 7H", "KC QC 9C 8C 7C 9S 7S 9D 8D 7H"
STRONG, WEAK = "JC JS AH TH KH QH AC AS KS 7D", "JH JD 9H TC TS QS 8S AD TD KD"


def test_a_defender_leads_the_long_suit_through_the_declarer():
    move, reason = sharp(skat([EVEN, STRONG, WEAK], f"{MIDDLEHAND}, hand, hearts, play"))
    assert (move[1], reason.key) == ("C", "hint.long-way")


def test_a_defender_leads_the_short_suit_up_to_the_declarer():
    move, reason = sharp(skat([LEADERS, WEAK, STRONG], f"{REARHAND}, hand, hearts, play"))
    assert (move, reason.key) == ("9S", "hint.short-way")


def test_a_defender_cashes_an_ace_and_does_not_lead_from_under_it():
    hands = "AD 9D 8D KC QC 9C 9S 7S 8H 7H", STRONG, "JH JD 9H TC TS QS 8S 8C TD KD"
    assert sharp(skat(hands, f"{MIDDLEHAND}, hand, hearts, play")).move == "AD"


DECLARERS = "JD JS AH TH KH QH AC AS KS 7D"


def test_it_smears_on_its_partners_trick():
    hands = DECLARERS, "JC JH 9H 8H 7H QC 9C QS 9S QD", "TC 8C 7C TD KD 9D 8D 8S 7S KC"
    move, reason = sharp(skat(hands, f"{FOREHAND}, hand, hearts, play, JD, JH"))
    assert (move[0], reason.key, reason.get("who")) == ("T", "hint.smear", 1)


def test_it_discards_from_a_weak_suit_on_the_declarers_trick():
    hands = DECLARERS, "JC JH 9H 8H 7H QC 9C QS 9S QD", "TC 8C AD TD KD TS 8S 9D KC 7C"
    assert sharp(skat(hands, f"{FOREHAND}, hand, hearts, play, JS, 7H")).move in ("7C", "8C", "9D")


def guessed(match, seat, cards):
    """How many of these the seat to move gives that seat, on average."""
    style, rng = SkatStyle(match.game), Random(0)
    guesser, wanted = style.guesser(match.to_move, match.knowledge().unseen), style.pack.bits(cards.split())
    return sum((guesser.guess(rng)[0][seat] & wanted).bit_count() for _ in range(300)) / 300


def test_it_reads_a_bid_as_jacks_and_a_suit():
    hands = "JC AH TH KH QH 9H AC AD 7D 7C", "JS JH AS TS KS QS 9C 8C 9D 8D", "JD 8H 7H 9S 8S 7S TC KC QC TD"
    match = skat(hands, "bid 18, hold, bid 20, hold, bid 22, hold, pass, pass, hand, hearts, play")
    assert last_bids(match.game) == {0: 22, 1: 22}
    for cards in ("JS JH JD", "AS TS KS QS 9S 8S 7S"):
        assert guessed(match, 1, cards) > 1.2 * guessed(match, 2, cards)


def test_the_last_bids_of_a_long_auction():
    match = skat([LEADERS, STRONG, WEAK], "bid 18, hold, bid 20, pass, bid 22, hold, bid 23, pass")
    assert last_bids(match.game) == {0: 18, 1: 22, 2: 23}


def test_it_reads_a_low_lead_as_no_ace_and_a_lead_through_the_declarer_as_length():
    hands = LEADERS, "JC JS AH TH KH QH AS KS 7D 7S", WEAK
    match = skat(hands, f"{MIDDLEHAND}, hand, hearts, play, 7C")
    assert guessed(match, 0, "AC") < 0.6 * guessed(match, 2, "AC")
    assert guessed(match, 0, "KC QC 9C 8C") > guessed(match, 2, "KC QC 9C 8C")


def test_it_reads_a_partner_who_does_not_smear_as_having_no_ten():
    hands = "AD 9D 8D KC QC 9C 9S 7S 8H 7H", STRONG, "JH JD 9H TC TS QS 8S 8C QD KD"
    match = skat(hands, f"{MIDDLEHAND}, hand, hearts, play, AD, 7D, KD")
    assert guessed(match, 2, "TD") < 0.7 * guessed(match, 1, "TD")


def test_it_reads_a_discard_as_a_weak_suit_and_a_ten_given_up_as_bare():
    hands = "JC JS AH TH KH QH AC AS KS 7D", "TC 8C 7C AD KD 9D 8D 8S 7S KC", "JD JH 9H 8H 7H QC 9C TS QD TD"
    match = skat(hands, f"{FOREHAND}, hand, hearts, play, JC, 8D, 7H")
    assert guessed(match, 1, "AD TD") / 2 < 0.85 * guessed(match, 1, "KD QD") / 2
    play(match, "AS, 7S, TS")
    assert guessed(match, 2, "QS 9S 8S") < 0.4 * guessed(match, 1, "QS 9S 8S")
