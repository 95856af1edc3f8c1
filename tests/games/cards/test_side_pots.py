from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from compendium.games.cards.poker.betting import Betting
from tests.helpers import THOROUGH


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
