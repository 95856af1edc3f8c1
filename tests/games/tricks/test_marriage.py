import pytest

from compendium import Match
from tests.games.tricks.deals import begun, played_to_the_sheet
from tests.helpers import play

PAIR, PLAIN = "KH QH 7C 8C 9D", "AS 7S 8H KD 9C"


def test_a_deal_shares_out_130_besides_the_marriages():
    closed = played_to_the_sheet(Match.new("marriage", seed=1))
    married = sum(40 if suit == closed.trump else 20 for _, suit in closed.marriages)
    assert (len(closed.tricks), sum(closed.totals)) == (16, 130 + married)


@pytest.mark.parametrize(("turn_up", "points"), [("9H", 40), ("9S", 20)])
def test_the_dealer_leads_a_marriage(turn_up, points):
    match = begun("marriage", PLAIN, PAIR, then=turn_up, moves="QH")
    assert match.view(0).scores == (0, points)
    assert "KH" in match.view(0).piles["hand 1"]


def test_following_is_no_marriage():
    assert begun("marriage", PAIR, PLAIN, then="9H", moves="8H, QH").view(0).scores == (0, 0)


def test_no_duties_while_the_stock_lasts_and_the_winner_draws_first():
    match = begun("marriage", PLAIN, "TS 7C 8C 9D 8D", then="9H AC TC", moves="TS")
    assert len(match.legal_moves()) == 5
    play(match, "AS")
    assert "AC" in match.view(0).hand
    assert "TC" in match.view(1).hand


@pytest.mark.parametrize(
    ("endgame", "duties"), [("follow", {"follow", "void"}), ("strict", {"follow", "void", "beat", "trump"})]
)
def test_duties_begin_when_the_turn_up_is_drawn(endgame, duties):
    asked = set()
    for seed in range(8):
        match = Match.new("marriage", options={"endgame": endgame}, seed=seed)
        for played in range(32):
            if played % 2:
                asked.add((played > 22, match.ask.prompt.key.removeprefix("ask.")))
            match.play(match.legal_moves()[-1])
    assert asked == {(False, "free"), *((True, duty) for duty in duties)}


def test_the_seven_of_trumps_is_swapped_only_before_a_lead():
    assert "AC" in begun("marriage", PLAIN, PAIR, then="AC").view(1).hand
    match = begun("marriage", PLAIN, PAIR, then="TS")
    assert match.view(0).piles["turn-up"] == ("TS",)
    assert play(match, "7C, 9C").view(0).piles["turn-up"] == ("7S",)


def test_the_target_is_checked_only_after_the_deal():
    match = begun("marriage", PLAIN, PAIR, then="9H", moves="QH", position={"scores": [0, 140]})
    assert match.result is None
    played_to_the_sheet(match)
    assert match.result.winners == (1,)
