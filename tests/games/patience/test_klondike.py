from collections import Counter

import pytest

from compendium import Match, review
from compendium.games.packs import ACE_LOW, PACK_52, rest_of
from tests.helpers import play
from tests.players.aids import computers_play, hint

COLUMNS = "9S 8H 7C | 9C | | KD | QS | 2H | 5D"


def laid_out(columns=COLUMNS, options=None, foundations=("AH",), waste=("6D",), stock=(), redeals=2):
    """All the cards that are not named lie face down in the last column."""
    up = [cards.split() for cards in columns.split("|")]
    home = [rank + top[1] for top in foundations for rank in ACE_LOW[: ACE_LOW.index(top[0]) + 1]]
    rest = rest_of(PACK_52, [*columns.replace("|", " ").split(), *home, *waste, *stock])
    position = {"columns": up, "face_down": [[]] * 6 + [rest], "foundations": foundations}
    position |= {"waste": waste, "stock": stock, "redeals": redeals}
    return Match.new("klondike", options=options, position=position)


def only_turning(match):
    while move := next((move for move in match.legal_moves() if move in ("turn", "redeal")), None):
        match.play(move)
    return match.history.count("turn"), match.history.count("redeal")


def test_the_deal():
    piles = Match.new("klondike", seed=1).view(0).piles
    assert [piles[f"under {n}"] for n in range(1, 8)] == [("??",) * n for n in range(7)]
    assert all(len(piles[f"column {n}"]) == 1 and "??" not in piles[f"column {n}"] for n in range(1, 8))
    assert piles["stock"] == ("??",) * 24


def test_exactly_four_moves():
    assert sorted(laid_out().legal_moves()) == ["2H home", "6D to 1", "8H to 2", "QS to 4"]


def test_a_card_takes_along_those_on_it():
    piles = play(laid_out(), "8H to 2").view(0).piles
    assert (piles["column 1"], piles["column 2"]) == (("9S",), ("9C", "8H", "7C"))


def test_a_king_fills_a_gap_and_what_he_covered_turns_up():
    match = laid_out("9S | 9C | | 4D | 4S | 2H | KD QS")
    piles = play(match, "KD to 3").view(0).piles
    assert piles["column 3"] == ("KD", "QS")
    assert len(piles["column 7"]) == 1
    assert "??" not in piles["column 7"]


@pytest.mark.parametrize(
    ("options", "turns_and_redeals"),
    [({}, (72, 2)), ({"passes": "1"}, (24, 0)), ({"draw": "3"}, (24, 2)), ({"passes": "unlimited"}, (96, 4))],
)
def test_how_long_the_stock_lasts(options, turns_and_redeals):
    assert only_turning(Match.new("klondike", options=options, seed=1)) == turns_and_redeals


def test_three_are_turned_together_and_come_back_in_order():
    match = laid_out(options={"draw": "3"}, waste=(), stock=("6D", "6H", "3C", "JD"), redeals=0)
    assert play(match, "turn").view(0).piles["waste"] == ("6D", "6H", "3C")
    assert match.why_not("6H to 1") == "Only the top card of the waste is free."
    assert play(match, "turn").view(0).piles["waste"] == ("6D", "6H", "3C", "JD")
    assert play(match, "redeal, turn").view(0).piles["waste"] == ("6D", "6H", "3C")


def test_a_card_leaves_home_only_by_the_house_rule():
    columns = "3S | 9C | 8H | KD | QS | JS | 5D"
    assert laid_out(columns, foundations=["2H"]).why_not("2H to 1") == "A card that is home stays there."
    match = play(laid_out(columns, {"take-back": "on"}, ["2H"]), "2H to 1")
    assert match.view(0).scores == (1,)


def test_it_is_lost_with_no_move():
    result = play(laid_out("9S | 9C | | KD | 3S | 2H | 5D"), "2H home").result
    assert (result.outcome, result.scores) == ("lost", (2,))


def test_it_is_lost_after_100_moves_without_progress():
    match = play(laid_out(), "8H to 2, 8H to 1, 6D to 1")
    play(match, ",".join(["8H to 2, 8H to 1"] * 49) + ", 8H to 2")
    assert match.result is None
    assert play(match, "8H to 1").result.outcome == "lost"


def test_taking_a_card_back_and_home_again_is_no_progress():
    match = laid_out("3S | 9C | 8H | KD | QS | JS | 5D", {"take-back": "on"}, ["2H"])
    assert play(match, ",".join(["2H to 1, 2H home"] * 50)).result.outcome == "lost"


def test_the_automatic_finish_wins():
    match = laid_out("KS QH | KH QS | KC QD JC | KD QC JD | | |", None, ["JH", "JS", "TC", "TD"], ())
    while match.result is None:
        match.play(match.game.follow_order(0, match.legal_moves()))
    assert (match.result.winners, match.result.scores) == ((0,), (52,))
    unfinished = laid_out()
    assert unfinished.game.follow_order(0, unfinished.legal_moves()) is None


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        ("redeal", "That was the last pass through the stock."),
        ("QS to 3", "Only a king may fill an empty column."),
        ("KD column 3", "That king has a column to himself already."),
        ("5D 9C", "9♣ needs the next card down: 8."),
        ("6D 8H", "Put it on the column's last card, 7♣."),
        ("8H home", "Only a card with nothing on it can go home."),
        ("5D 5D", "A♦ has to go home first."),
        ("2H foundation S", "Each suit has a home of its own."),
        ("9C", "9♣ has nowhere to go yet."),
        ("QS 6D", "No card goes back onto the waste."),
        ("AS home", "Pick a face-up card, or turn the stock."),
    ],
)
def test_refusals(attempt, reason):
    assert laid_out().why_not(attempt) == reason


def test_colours_must_alternate():
    assert laid_out(waste=["6S"]).why_not("6S to 1") == "Red goes on black, and black on red."


def test_a_position_must_be_possible():
    with pytest.raises(ValueError, match="alternating"):
        laid_out("9S 8S | 9C | | KD | QS | 2H | 5D")
    with pytest.raises(ValueError, match="redeals"):
        laid_out(redeals=3)


@pytest.mark.parametrize(
    "options", [{}, {"passes": "unlimited"}, {"draw": "3", "take-back": "on", "passes": "unlimited"}]
)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_klondike_moves_no_card_to_and_fro(seed, options):
    match = computers_play(Match.new("klondike", seed=seed, options=options), "sharp")
    shifts = Counter(move for move in match.history if " " in move)
    assert max(shifts.values()) <= 2
    assert "going-nowhere" not in [event.message.key for event in match.events]


def test_klondikes_hint_says_when_no_useful_move_is_left():
    match = computers_play(Match.new("klondike", seed=1), "sharp")
    assert not match.result.winners
    match.undo()
    assert (hint(match).move, hint(match).reason.key) == ("concede", "hint.dead-end")


@pytest.mark.parametrize(("redeals", "sure"), [(1, True), (2, False)])
def test_with_cards_in_the_waste_it_is_sure_only_if_they_can_be_reached(redeals, sure):
    match = laid_out("KH | | | | | |", None, ["QH", "JS", "KC", "KD"], ["KS", "QS"], redeals=redeals)
    assert match.game.is_as_good_as_won() == sure
    while move := match.result is None and match.game.follow_order(0, match.legal_moves()):
        match.play(move)
    assert (match.result is not None and match.result.winners == (0,)) == sure


@pytest.mark.parametrize(("draw", "safe"), [("1", "AS home"), ("3", None)])
def test_a_card_of_the_waste_is_not_safe_when_three_are_turned(draw, safe):
    match = laid_out("9S 8H | 9C | | KD | QS | 5H | 5D", {"draw": draw}, waste=["AS"])
    assert match.game.safe_move(match.legal_moves()) == safe


@pytest.mark.parametrize(
    ("passes", "redeals", "blamed"), [("3", 2, ["turn"]), ("3", 1, []), ("unlimited", 2, [])]
)
def test_to_turn_past_a_card_that_fits_is_costly_only_if_it_never_comes_back(passes, redeals, blamed):
    match = laid_out(options={"passes": passes}, stock=["JD", "3C"], redeals=redeals)
    assert [remark.played for remark in review(play(match, "turn"))] == blamed
