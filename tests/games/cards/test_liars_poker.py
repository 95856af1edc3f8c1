import pytest

from compendium import Match
from compendium.games.cards.liars_poker.rules import CLAIMS, value
from tests.helpers import play
from tests.players.aids import THINKING, hint


def lying(moves):
    return play(Match.new("liars-poker", 4, packs=[["9S", "9H", "4D", "4C", "KS"]]), moves)


@pytest.mark.parametrize(("claim", "tokens"), [("pair A", (3, 2, 3, 3)), ("two-pairs T", (2, 3, 3, 3))])
def test_a_hand_worth_at_least_the_claim_is_true(claim, tokens):
    match = lying(f"done, claim {claim}, liar")
    assert (match.view(0).scores, match.to_move) == (tokens, 1)


def test_there_are_73_claims_and_no_straights():
    assert len(lying("done").legal_moves()) == 73
    assert CLAIMS[value(["2H", "3H", "4H", "5H", "6H"])] == ("high-card", "6")


def test_a_claim_must_be_higher_and_four_aces_must_be_called():
    moves = lying("done, claim pair J, accept, done").legal_moves()
    assert (len(moves), moves[0]) == (54, "claim pair Q")
    assert lying("done, claim four A").legal_moves() == ["liar"]


def liars_poker_round(second_turn):
    match = Match.new("liars-poker", 4, packs=[["2H", "4D", "5C", "7S", "9H"]])
    play(match, f"done, claim high-card 9, accept, {second_turn}, claim high-card T")
    return play(match, "accept, done, claim high-card J, accept, done")


@pytest.mark.parametrize("level", THINKING)
def test_liars_poker_knows_a_hand_that_comes_back_unchanged(level):
    move, reason = hint(play(liars_poker_round("done"), "claim high-card Q"), level)
    assert (move, reason.key) == ("liar", "hint.known-lie")


@pytest.mark.parametrize("level", THINKING)
def test_liars_poker_knows_that_one_new_card_makes_no_two_pairs_of_that_hand(level):
    move, reason = hint(play(liars_poker_round("2H, done"), "claim two-pairs 5"), level)
    assert (move, reason.get("n")) == ("liar", 1)


def test_only_the_seat_that_knew_a_card_recalls_it():
    game = liars_poker_round("2H, done").game
    assert game.seen_by(0).table.recalled("hand 1", 0) == ["2H", "4D", "5C", "7S", "9H"]
    assert game.seen_by(2).table.recalled("hand 1", 0) == []
