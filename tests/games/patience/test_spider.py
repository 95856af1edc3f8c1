from collections import Counter

import pytest

from compendium import Match
from compendium.games.packs import ACE_LOW, rest_of
from tests.helpers import play
from tests.players.aids import hint

SPADES = [rank + "S" for rank in ACE_LOW]
HEARTS = [rank + "H" for rank in ACE_LOW]
KING_TO_TWO = " ".join(SPADES[:0:-1])


def laid_out(columns, stock=""):
    """With two suits. All the cards that are not named lie face down in the last column."""
    up = [cards.split() for cards in columns.split("|")]
    rest = rest_of((SPADES + HEARTS) * 4, [*columns.replace("|", " ").split(), *stock.split()])
    position = {"columns": up, "face_down": [[]] * 9 + [rest], "stock": stock.split()}
    return Match.new("spider", options={"suits": "2"}, position=position)


def last_cards(columns, stock=()):
    """With one suit, and all other cards gone."""
    up = [cards.split() for cards in columns.split("|")]
    return Match.new("spider", position={"columns": up + [[]] * (10 - len(up)), "stock": stock})


TEN = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS"


@pytest.mark.parametrize(("suits", "letters"), [("1", "S"), ("2", "SH"), ("4", "SHCD")])
def test_the_deal(suits, letters):
    match = Match.new("spider", options={"suits": suits}, seed=1)
    piles = match.view(0).piles
    assert [piles[f"under {n}"] for n in range(1, 11)] == [("??",) * 5] * 4 + [("??",) * 4] * 6
    assert all(len(piles[f"column {n}"]) == 1 and "??" not in piles[f"column {n}"] for n in range(1, 11))
    assert piles["stock"] == ("??",) * 50
    assert Counter(match.game.table.cards()) == {r + s: 8 // len(letters) for r in ACE_LOW for s in letters}


def test_cards_are_dealt_row_by_row_and_from_the_left():
    match = Match.new("spider", packs=[SPADES * 5])

    def ends():
        return " ".join(match.view(0).piles[f"column {n}"][-1] for n in range(1, 11))

    assert ends() == "QS KS AS 2S 6S 7S 8S 9S TS JS"
    match.play("deal")
    assert ends() == "3S 4S 5S 6S 7S 8S 9S TS JS QS"


def test_only_a_run_of_one_suit_moves_and_it_goes_on_any_suit():
    match = laid_out("9S 8H 7H | 9H | TS | 8S | KS | KS | KH | KH | AS | AH")
    assert match.why_not("1 to 3") == "Only cards that go down in one suit move together."
    assert {"1 to 4", "2 to 3"} <= set(match.legal_moves())
    assert "5 to 9" not in match.legal_moves()
    assert play(match, "1 to 2").view(0).piles["column 2"] == ("9H", "8H", "7H")


def test_an_empty_column_takes_any_part_of_a_run_and_stops_the_deal():
    match = laid_out("KS 5S 4S | | 9H 8H | KS | KS | KH | KH | KH | AS | AH", TEN)
    assert sorted(match.legal_moves()) == [
        "1 to 2 cards 1",
        "1 to 2 cards 2",
        "10 to 2 cards 1",
        "3 to 2 cards 1",
    ]
    assert match.why_not("deal") == "Put a card in every empty column before you deal."


def test_with_fewer_than_ten_cards_on_the_table_gaps_do_not_stop_the_deal():
    assert "deal" in last_cards("KS | QS | JS", SPADES[:10]).legal_moves()


def test_a_whole_run_leaves_also_after_a_deal_and_then_a_card_turns_up():
    match = laid_out(f"KH | KH | KH | KH | QH | QH | QH | QH | 5H | {KING_TO_TWO}", " ".join(SPADES[9::-1]))
    view = play(match, "deal").view(0)
    assert view.scores == (1,)
    assert len(view.piles["column 10"]) == 1
    assert [event.message.key for event in match.events] == ["deals", "run-leaves", "uncovers"]


def test_a_run_of_mixed_suits_stays():
    match = laid_out(f"{KING_TO_TWO} | AH | KH | KH | KH | QH | QH | QH | QH | 5H")
    assert play(match, "2 to 1").view(0).scores == (0,)


def test_the_eighth_run_wins():
    match = last_cards(f"{KING_TO_TWO} | AS")
    assert match.view(0).scores == (7,)
    assert (play(match, "2 to 1").result.winners, match.result.scores) == ((0,), (8,))


def test_it_is_lost_with_no_move_or_after_200_idle_ones():
    assert laid_out("KS | KS | KS | KS | KH | KH | KH | KH | AS | AH").result.outcome == "lost"
    match = laid_out("9S 8S | 9H | 9H | KS | KH | KH | KH | KH | AS | AH")
    assert hint(match).reason.key == "hint.dead-end"
    assert play(match, "1 to 2, 2 to 1," * 99 + "1 to 2").result is None
    assert play(match, "2 to 1").result.outcome == "lost"


@pytest.mark.parametrize(
    ("columns", "stock", "fault"), [("KS | QS", [], "whole runs"), (KING_TO_TWO, ["AS"], "whole tens")]
)
def test_a_position_must_be_possible(columns, stock, fault):
    with pytest.raises(ValueError, match=fault):
        last_cards(columns, stock)


def test_it_finishes_itself_once_nothing_is_hidden():
    assert not last_cards("KS | QS | JS", SPADES[:10]).game.is_as_good_as_won()
    match = last_cards("5S 4S KS QS | 3S 2S AS JS | 7S 6S TS 9S 8S")
    while match.result is None:
        match.play(match.game.follow_order(0, match.legal_moves()))
    assert match.result.winners


def test_the_hint_finds_two_moves_that_turn_a_card_up():
    match = laid_out("6H | 9S | 9S | KS | KH | KH | KH | KH | AS | 8H 5S")
    assert hint(match).move == "10 to 1"
    assert hint(play(match, "10 to 1")).reason.key == "hint.uncover"


def test_hints_do_not_lead_in_a_circle():
    match, seen = Match.new("spider", options={"suits": "2"}, seed=1), set()
    while match.result is None and (advice := hint(match)).reason.key != "hint.dead-end":
        assert match.view(0) not in seen
        seen.add(match.view(0))
        match.play(advice.move)
    assert not match.view(0).piles["stock"]
