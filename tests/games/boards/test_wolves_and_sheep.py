import pytest

from compendium import Match
from tests.games.boards.aids import moves_of, perfts, set_out
from tests.games.clicks import clicked
from tests.helpers import play

FREE = {"must-capture": "off"}


def wolves_to_move(sheep, wolves, options=None):
    return set_out("wolves-and-sheep", sheep, wolves, options, to_move=1)


@pytest.mark.parametrize(
    ("rules", "counts"), [("leaflet", [9, 36, 360, 1800]), ("classic", [9, 18, 146, 584])]
)
def test_perft(rules, counts):
    assert perfts(Match.new("wolves-and-sheep", options={"rules": rules})) == counts


def test_a_chain_is_compulsory_unless_the_house_rule_says_not():
    assert moves_of(wolves_to_move("d5 d3 a2", "e6 i10")) == "e6xc4xe2"
    free = wolves_to_move("d5 d3 a2", "e6 i10", FREE)
    assert len(free.legal_moves()) == 6
    assert clicked(free, "e6", "e2") == ("e6xc4xe2",)
    assert "jump again" in free.why_not("e6xc4", "en")


def test_the_fold_ends_a_chain_and_the_game():
    match = wolves_to_move("c2 e2", "b3 i10")
    assert moves_of(match) == "b3xd1"
    assert play(match, "b3xd1").result.winners == (1,)


def test_wolves_that_cannot_move_lose():
    assert wolves_to_move("a8 b9 c8 d9 e8", "a10 c10").result.winners == (0,)
    assert moves_of(wolves_to_move("b9 c8 d9 e8", "a10 c10", FREE)) == "c10xa8"
    assert wolves_to_move("b9", "a10", {"rules": "classic"}).result.winners == (0,)


def test_sheep_neither_capture_nor_turn_back_and_lose_when_stuck():
    match = set_out("wolves-and-sheep", "b9", "c8")
    assert moves_of(match) == "b9-a10 b9-c10"
    assert "only forwards" in match.why_not("b9-a8", "en")
    assert moves_of(set_out("wolves-and-sheep", "e4", "d5")) == "e4-f5"
    assert play(match, "b9-a10, c8-d7").result.winners == (1,)


def test_only_the_light_squares_are_used():
    assert "light squares" in Match.new("wolves-and-sheep").why_not("a4-a5", "en")
