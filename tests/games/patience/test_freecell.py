import pytest

from compendium import Match
from compendium.games.packs import ACE_LOW, PACK_52, rest_of
from compendium.games.patience.freecell.player_solver import solve
from tests.helpers import play
from tests.players.aids import computers_play, hint


def laid_out(columns, parked="", foundations="", **options):
    """All the cards that are not named lie at the bottom of the last column."""
    piles = [cards.split() for cards in columns.split("|")]
    home = [rank + top[1] for top in foundations.split() for rank in ACE_LOW[: ACE_LOW.index(top[0]) + 1]]
    piles[-1][:0] = rest_of(PACK_52, [*columns.replace("|", " ").split(), *parked.split(), *home])
    position = {"columns": piles, "cells": parked.split(), "foundations": foundations.split()}
    return Match.new("freecell", options=options, position=position)


def row(match, index):
    return " ".join(match.view(0).piles[f"column {n}"][index] for n in range(1, 9))


def one_cell_and_one_column():
    return laid_out("2C 9S 8H 7C 6D | TH | | KS | KH | 3C | 3D | 3H", "QC QD QH")


def test_deal_1_is_the_well_known_one():
    match = Match.new("freecell", seed=1)
    assert (row(match, 0), row(match, 1)) == ("JD 2D 9H JC 5D 7H 7C 5H", "KD KC 9S 5S AD QC KH 3H")
    assert [len(match.view(0).piles[f"column {n}"]) for n in range(1, 9)] == [7] * 4 + [6] * 4


def test_a_scripted_pack_is_laid_row_by_row():
    cards = "AS 2S 3S 4S 5S 6S 7S 8S"
    assert row(Match.new("freecell", seed=1, packs=[cards.split()]), 0) == cards


def test_four_move_onto_a_card_but_only_two_into_the_empty_column():
    match = one_cell_and_one_column()
    from_the_run = {move for move in match.legal_moves() if move[:2] in ("9S", "8H", "7C", "6D")}
    assert from_the_run == {"9S to 2", "7C to 3", "6D to 3", "6D to cell"}
    assert play(match, "9S to 2").view(0).piles["column 2"] == ("TH", "9S", "8H", "7C", "6D")


def test_a_cells_card_may_fill_each_empty_column_but_a_whole_column_may_not():
    moves = laid_out("9S 8H | | | KS | KH | 3C | 3D | 3H", "QC").legal_moves()
    assert {"QC to 2", "QC to 3", "QC to 5", "8H to 2"} <= set(moves)
    assert {"9S to 2", "KS to 2", "QC to cell"}.isdisjoint(moves)


@pytest.mark.parametrize("cells", [4, 3, 2])
def test_each_cell_takes_one_card(cells):
    match = Match.new("freecell", options={"cells": str(cells)}, seed=1)
    parked = ["6S", "6D", "3S", "4C"][:cells]
    piles = play(match, ",".join(f"{card} to cell" for card in parked)).view(0).piles
    assert [piles[f"cell {n + 1}"] for n in range(cells)] == [(card,) for card in parked]
    assert match.why_not("9C to cell") == "Every cell is taken."


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        ("8H to 3", "There is room to move only 2 cards at once."),
        ("2C to 7", "Only cards that go down in alternating colours move together."),
        ("KS column 3", "These cards have a column to themselves already."),
        ("QH KH", "Red goes on black, and black on red."),
        ("6D TH", "10♥ needs the next card down: 9."),
        ("QC cell 4", "That card is in a cell already."),
        ("7C to cell", "A cell takes a single card, and must be empty."),
        ("3C home", "A♣ has to go home first."),
    ],
)
def test_refusals(attempt, reason):
    assert one_cell_and_one_column().why_not(attempt) == reason


def test_it_is_lost_with_no_move():
    result = laid_out("KS | KH | KD | 9S | 9C | 5S | 5C | 3C", "KC 9H 9D", "AH", cells="3").result
    assert (result.outcome, result.scores) == ("lost", (1,))


def test_it_is_lost_after_200_moves_with_no_card_going_home():
    match = laid_out("9S 8H | 9C | AS | KS | KH | 3C | 3D | 3H")
    play(match, "8H to 2, 8H to 1, AS home," + "8H to 2, 8H to 1," * 99 + "8H to 2")
    assert match.result is None
    assert play(match, "8H to 1").result.outcome == "lost"


def test_a_position_names_every_card():
    with pytest.raises(ValueError, match="lacks KS"):
        Match.new("freecell", position={"columns": [[]] * 8, "foundations": ["KC", "KD", "KH", "QS"]})


def test_it_finishes_itself_only_if_no_card_is_in_the_way():
    assert not laid_out("QS KS | | | | | | |", foundations="JS KH KD KC").game.is_as_good_as_won()
    match = laid_out("KS KH QS | | | | | | |", "QH", "JS JH KD KC")
    while match.result is None:
        match.play(match.game.follow_order(0, match.legal_moves()))
    assert (match.result.winners, match.result.scores) == ((0,), (52,))


@pytest.mark.parametrize(("foundations", "safe"), [("3H 3S 3C", "4H home"), ("3H 3S 2C", None)])
def test_a_card_is_safe_once_both_that_could_go_on_it_are_home(foundations, safe):
    match = laid_out("4H | KS | KH | KD | KC | QS | QH | QD", foundations=foundations)
    assert match.game.safe_move(match.legal_moves()) == safe


def test_hints_win_after_a_detour_and_are_the_same_when_nothing_is_remembered():
    match = play(Match.new("freecell", seed=1), "TC to cell, 6S to 8, 9C to cell")
    spreads = []
    while match.result is None:
        advice = hint(match)
        if len(match.played) % 9 == 0:
            solve.cache_clear()
            assert hint(match) == advice
        match.play(advice.move)
        spreads.append(match.game.spread())
    assert match.result.winners
    assert len(set(spreads)) == len(spreads)


def test_the_hint_says_when_no_way_wins():
    match = Match.new("freecell", options={"cells": "2"}, seed=11982)
    assert hint(match).reason.key == "hint.hopeless"
    assert not computers_play(match, "gentle").result.winners
