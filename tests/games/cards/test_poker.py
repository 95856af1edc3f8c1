from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium import Match
from compendium.games.cards.poker.betting import Betting
from tests.helpers import THOROUGH, play

ACES, KINGS, OTHER_KINGS = "AS AH 7C 4D 2S", "KS KH 9C 5D 3S", "KC KD 9D 5H 3C"
NOTHING, LESS = "QS TH 8C 6D 2H", "JS 9H 8D 6C 2D"


def dealt(*hands, tokens=None, **options):
    pack = [card for round_ in zip(*map(str.split, hands), strict=True) for card in round_]
    position = {"tokens": tokens} if tokens else None
    return Match.new("poker", len(hands), options, seed=1, packs=[pack], position=position)


def after_the_hand(match):
    """The tokens before the next hand's ante."""
    return [
        stack + paid for stack, paid in zip(match.view(None).scores, match.game.betting.paid, strict=True)
    ]


def exchange(match, count):
    for card in match.legal_moves()[:count]:
        match.play(card)
    match.play("done")


def test_everyone_antes_and_seat_0_opens():
    match = dealt(ACES, KINGS, NOTHING)
    assert (match.view(0).scores, match.view(0).hand) == ((49, 49, 49), tuple(ACES.split()))
    assert (match.to_move, match.legal_moves()) == (0, ["check", "bet 1", "bet 2", "bet 5"])
    assert play(match, "bet 2").legal_moves() == ["call", "fold", "raise 1", "raise 2", "raise 5"]


def test_four_bets_and_raises_a_round_and_raising_after_a_check():
    match = play(dealt(ACES, KINGS, NOTHING), "check, bet 1, raise 1, raise 1, raise 1")
    assert match.legal_moves() == ["call", "fold"]
    assert match.why_not("raise 1") == "A round has four bets and raises at most."
    play(match, "call, call, done, done, done")
    assert (match.to_move, match.view(0).scores) == (0, (45, 45, 45))
    assert "bet 5" in match.legal_moves()


def test_a_hand_that_wins_unopposed_is_not_shown_and_the_deal_moves_on():
    match = play(dealt(NOTHING, KINGS, ACES), "bet 5, fold, fold")
    assert (after_the_hand(match), match.to_move) == ([52, 49, 49], 1)
    assert not any(event.message.key == "shows" for event in match.events)


def test_side_pots():
    match = dealt(ACES, KINGS, NOTHING, LESS, tokens=[4, 50, 50, 50])
    play(match, "check, bet 5, call, call, call, done, done, done, done, bet 2, raise 2, fold")
    assert [pot.tokens for pot in match.game.betting.pots()] == [16, 6]
    assert after_the_hand(play(match, "call")) == [16, 40 + 14, 40, 44]


def test_the_odd_token_goes_to_the_first_from_the_opener():
    match = play(dealt(KINGS, OTHER_KINGS, ACES), "bet 2, call, call, done, done, done, bet 2, call, fold")
    assert after_the_hand(match) == [45 + 7, 45 + 6, 47]


def test_an_unmatched_excess_returns_and_nobody_bets_against_the_all_in():
    match = play(dealt(NOTHING, ACES, KINGS, tokens=[50, 3, 50]), "bet 5, call, fold, done, done")
    assert after_the_hand(match) == [47, 7, 49]


def test_a_raise_must_be_affordable_and_opposed():
    match = play(dealt(ACES, KINGS, NOTHING, tokens=[3, 5, 50]), "bet 2")
    assert match.legal_moves() == ["call", "fold", "raise 1", "raise 2"]
    assert match.why_not("raise 5") == "That takes 7 tokens, more than you have."
    assert play(match, "raise 2").legal_moves() == ["call", "fold"]
    assert match.why_not("raise 1") == "No opponent has tokens left to answer with."


@pytest.mark.parametrize("most", [3, 5])
def test_how_many_cards_may_be_exchanged(most):
    match = play(dealt(ACES, KINGS, NOTHING, **{"max-exchange": str(most)}), "check, check, check")
    thrown = ACES.split()[:most]
    assert play(match, ",".join(thrown)).legal_moves() == ["done"]
    held = play(match, "done").view(0).hand
    assert (len(held), set(held) & set(thrown), match.to_move) == (5, set(), 1)
    assert set(match.view(1).piles["muck"]) == {"??"}


@pytest.mark.parametrize("seed", range(3))
def test_a_new_stock_leaves_out_the_cards_just_put_down(seed):
    match = play(Match.new("poker", 7, seed=seed), ",".join(["check"] * 7))
    for _ in range(5):
        exchange(match, 3)
    thrown = match.legal_moves()[:3]
    exchange(match, 3)
    piles = match.view(5).piles
    assert (len(piles["stock"]), sorted(piles["muck"])) == (15 - 1, sorted(thrown))


@pytest.mark.parametrize(("joker", "winner"), [("leaflet", 1), ("wild", 0)])
def test_only_a_wild_joker_makes_a_full_house(joker, winner):
    match = dealt("KS KH 9D 9C X", "3S 4H 5D 6C 7S", NOTHING, joker=joker)
    play(match, "check, check, check, done, done, done, check, check, check")
    assert after_the_hand(match)[winner] == 52


@pytest.mark.parametrize("hands", [5, 10, 20])
def test_the_match_ends_after_its_hands(hands):
    match = Match.new("poker", 3, {"hands": str(hands)}, seed=1)
    for number in range(hands):
        assert match.to_move == number % 3
        play(match, "bet 1, fold, fold")
    assert match.result.winners == {5: (0, 1), 10: (0,), 20: (0, 1)}[hands]


def test_those_who_are_out_are_skipped_and_rank_by_how_long_they_lasted():
    first = [card for cards in zip(*map(str.split, (KINGS, NOTHING, ACES)), strict=True) for card in cards]
    second = [card for cards in zip(KINGS.split(), ACES.split(), strict=True) for card in cards]
    match = Match.new("poker", 3, packs=[first, second], position={"tokens": [2, 1, 50]})
    play(match, "check, check, done, done, done, check, check")
    assert (match.to_move, match.view(1).hand) == (0, ())
    result = play(match, "done, done").result
    assert (result.scores, result.places) == ((0, 0, 53), (2, 3, 1))


def test_refusals():
    match = dealt(ACES, KINGS, NOTHING)
    assert match.why_not("fold") == "You owe nothing: check or bet."
    assert match.why_not("bet 3") == "A bet or raise is 1, 2 or 5 tokens."
    assert play(match, "bet 2").why_not("check") == "You owe 2 tokens: call, raise or fold."
    play(match, "call, call, 2S, 4D, 7C")
    assert match.why_not("AS") == "You may exchange 3 cards at most."
    assert match.why_not("KS") == "You do not hold that card."


@st.composite
def showdowns(draw):
    """Legal betting from short, uneven stacks, and strengths that often tie."""
    stacks = draw(st.lists(st.integers(1, 25), min_size=2, max_size=7))
    betting, seats, opener = Betting(stacks), range(len(stacks)), draw(st.integers(0, len(stacks) - 1))
    clockwise = [*seats[opener:], *seats[:opener]]
    betting.begin_hand(clockwise)
    folded = set()
    for _ in range(draw(st.integers(1, 4))):
        betting.begin_round(draw(st.sampled_from(betting.still_in)))
        while len(betting.still_in) > 1 and (seat := betting.to_act()) is not None:
            move = draw(st.sampled_from(betting.moves(seat)))
            betting.act(seat, move)
            if move == "fold":
                folded.add(seat)
        betting.end_round()
    strengths = {seat: draw(st.integers(0, 2)) for seat in clockwise if seat not in folded}
    return stacks, betting, strengths


def token_by_token(paid, strengths):
    """Everyone's nth token is contested by those still in who paid an nth; like tokens are dealt round."""
    won, dealt = Counter(), Counter()
    for total in paid:
        for nth in range(1, total + 1):
            rivals = tuple(seat for seat in strengths if paid[seat] >= nth)
            best = [seat for seat in rivals if all(strengths[seat] >= strengths[other] for other in rivals)]
            won[best[dealt[rivals] % len(best)]] += 1
            dealt[rivals] += 1
    return won


@settings(max_examples=150 * THOROUGH)
@given(showdowns())
def test_side_pots_pay_what_each_token_is_owed(showdown):
    brought, betting, strengths = showdown
    paid = [before - now for before, now in zip(brought, betting.stacks, strict=True)]
    won = sum((Counter(pot.shares(strengths)) for pot in betting.pots()), Counter())
    assert set(won) <= set(strengths), "a folded player wins"
    for seat, tokens in won.items():
        assert tokens <= sum(min(total, paid[seat]) for total in paid), "more than the seat matched"
    assert won == token_by_token(paid, strengths)
    assert min(betting.stacks) >= 0
    betting.pay_out(won)
    assert (sum(betting.stacks), sum(betting.paid)) == (sum(brought), 0)
