"""What the review makes of plain moves on the boards, and the short cuts of the fitted players."""

from dataclasses import replace

import pytest

from compendium import Match, catalogue
from compendium.games.boards.draughts import player_bits as bits
from compendium.games.boards.draughts.player_net import worth
from compendium.games.boards.positions import Position
from compendium.players import Question
from compendium.players.review import Decision
from tests.games.boards.aids import set_out
from tests.helpers import random_match

INTERNATIONAL = {"rules": "international"}


def quickly(match):
    return replace(Question.about(match, "sharp", 0), effort=0.2)


def is_blamed(match, move):
    decision = Decision(0, match.to_move, move, quickly(match))
    return decision.fault(decision.glance()) is not None


@pytest.mark.parametrize(
    ("fen", "move", "blamed"),
    [
        ("4k3/pp3ppp/8/3p4/8/2N5/PP3PPP/4K3 w - - 0 1", "c3e4", True),
        ("r3k3/pp3ppp/8/3p4/8/8/PP3PPP/R2QK3 w - - 0 1", "d1d4", False),
        ("6k1/pp3ppp/8/8/8/8/PP3PPP/R2QK2R w - - 0 1", "a2a3", True),
        ("k7/8/1K6/8/8/8/8/6RR w - - 0 1", "h1h7", False),
        ("r2q2k1/5ppp/8/8/8/8/r4PPP/6K1 w - - 0 1", "g1h1", True),
    ],
    ids=["a hung knight", "a sound move", "a missed mate", "a slower mate", "a mate allowed when far behind"],
)
def test_chess_moves_are_blamed_as_a_teacher_would(fen, move, blamed):
    assert is_blamed(Match.new("chess", position={"fen": fen}), move) == blamed


@pytest.mark.parametrize("options", [{}, INTERNATIONAL])
def test_a_man_given_for_nothing_is_blamed(options):
    match = set_out("draughts", "a1 c1 e1 g1 d4", "f6 d10 f10 h10 j10", options)
    assert is_blamed(match, "d4-e5")
    assert not is_blamed(match, "a1-b2")


@pytest.mark.parametrize(
    "game", [info.id for info in catalogue.games() if info.family_folder == "boards" and not info.secrets]
)
def test_an_open_board_has_chances_that_add_up(game):
    match = Match.new(game, catalogue.get(game).players[-1])
    assert sum(quickly(match).judgement().chances) == pytest.approx(1)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_chances_are_by_seat_whoever_moves(seat):
    match = set_out("draughts", "a1 c1 e1 g1 i1", "b10 d10", INTERNATIONAL, to_move=seat)
    assert quickly(match).judgement().chances[0] > 0.9


def test_draughts_on_bits_follows_the_rules_and_favours_no_colour():
    for match in random_match("draughts", options=INTERNATIONAL, seed=1):
        position, rules = match.game.position, match.game.rules
        board = bits.board_of(position)
        expected = {
            bits.turn_of(move): bits.board_of(rules.after(position, move)) for move in rules.moves(position)
        }
        assert {turn: bits.after(board, turn) for turn in bits.turns(board)} == expected
        turned = Position(position.cells[::-1].translate(str.maketrans("wWbB", "bBwW")), 1 - position.mover)
        assert worth(*bits.board_of(turned)) == worth(*board)
