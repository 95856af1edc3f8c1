import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.cards.baccarat.rules import worth
from compendium.games.cards.liars_poker.rules import CLAIMS, value
from compendium.games.cards.stud_poker.rules import showing
from tests.helpers import play, played_out


@pytest.mark.parametrize(("cards", "count"), [("4H 9S", 3), ("KD TC", 0), ("7C 8D 4S", 9)])
def test_baccarat_counts_the_last_digit(cards, count):
    assert worth(cards.split()) == count


def test_a_bankers_eight_stops_all_drawing():
    match = Match.new("baccarat", 4, packs=[dealt("4C 5D", "KH 8S", "2S 3S", "AH 7D")])
    assert play(match, "stake 3, stake 4, stake 2").view(0).scores == (53, 50, 48, 49)


@pytest.mark.parametrize(("players", "coups"), [(5, 15), (7, 14), (8, 16)])
def test_all_bank_equally_often(players, coups):
    moves = [played.move for played in played_out("baccarat", players=players, seed=1).played]
    assert sum(move.startswith("stake") for move in moves) == coups * (players - 1)


@pytest.mark.parametrize(
    ("cards", "moves"), [("2S 2H", ["draw"]), ("2S 3H", ["stand", "draw"]), ("2S 4H", ["stand"])]
)
def test_fixed_drawing_leaves_a_choice_only_on_five(cards, moves):
    match = Match.new("baccarat", 2, {"drawing": "fixed"}, packs=[dealt(cards, "KD QD")])
    assert play(match, "stake 1").legal_moves() == moves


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


def test_three_rounds_of_two_tokens_make_a_pot_of_21():
    hands = dealt("AS AH AD AC KS", "2C 3D 5H 7S 9C", "2D 3H 5S 7C TD")
    match = Match.new("three-round-poker", 3, packs=[hands])
    betting, exchange = "bet 2, call, call", "done, done, done"
    play(match, ", ".join([betting, exchange, betting, exchange, betting]))
    assert match.view(0).scores == (63, 42, 42)


@pytest.mark.parametrize(("better", "worse"), [("9S 9H", "AS KS"), ("AS 9D 4C 2C", "5H 6H 7H 8H")])
def test_only_like_ranks_count_in_a_stud_row(better, worse):
    assert showing(better.split()) > showing(worse.split())


def test_the_best_stud_row_starts_and_of_equals_the_first_from_the_opener():
    match = Match.new("stud-poker", 3, packs=[dealt("2S AS", "KS 3C", "KH 4C")])
    play(match, "2S, KS, KH")
    assert match.to_move == 1
    assert sorted(match.view(1).piles["hand 0"]) == ["2S", "??"]


@pytest.mark.parametrize(("players", "stocks"), [(4, [32, 20, 8]), (5, [27, 12, 24])])
def test_the_stock_is_renewed_only_when_it_runs_out(players, stocks):
    match = Match.new("three-round-poker", players, seed=1)
    seen = [len(match.view(None).piles["stock"])]
    for _ in range(2):
        play(match, ", ".join(["check"] * players))
        for seat in range(players):
            play(match, ", ".join([*match.view(seat).hand[:3], "done"]))
        seen.append(len(match.view(None).piles["stock"]))
    assert seen == stocks
