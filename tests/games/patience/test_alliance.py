from tests.games.patience.aids import begun, lying, row
from tests.helpers import play


def test_alliance_removes_two_cards_between_allies():
    match = play(begun("alliance", "7H 9S TD 7C"), "deal")
    assert match.legal_moves() == ["remove 9S TD"]
    assert row(play(match, "remove 9S TD")) == ["7H", "7C"]


def test_alliance_offers_every_move_in_the_row():
    moves = lying("alliance", "8C QD 9S 8H QS").legal_moves()
    assert sorted(moves) == ["remove 8H", "remove 9S 8H", "remove QD 9S"]
