import pytest

from compendium import Match, suggest
from tests.games.boards.aids import filling_perfts, refusal_of
from tests.helpers import play
from tests.players.aids import hint

GAME, SMALL, EXACT = "gomoku", {"board": "3"}, {"line": "exactly-five"}


def set_out(crosses, noughts="", options=None, **more):
    return Match.new(
        GAME, options=options, position={"crosses": crosses.split(), "noughts": noughts.split(), **more}
    )


def test_six_win_unless_the_line_must_be_exactly_five():
    assert play(set_out("d8 e8 f8 h8 i8"), "g8").result.winners == (0,)
    assert play(set_out("d8 e8 f8 h8 i8", options=EXACT), "g8").result is None
    assert play(set_out("d8 e8 f8 h8", options=EXACT), "g8").result.winners == (0,)


@pytest.mark.parametrize("line", ["o11 o12 o13 o14 o15", "k11 l12 m13 n14 o15", "e1 d2 c3 b4 a5"])
def test_five_win_in_any_direction_up_to_the_edge(line):
    four, _, last = line.rpartition(" ")
    assert play(set_out("", four, to_move=1), last).result.winners == (1,)


def test_blocked_ends_do_not_matter_and_a_line_does_not_wrap():
    assert play(set_out("d8 e8 f8 g8", "c8 i8"), "h8").result.winners == (0,)
    assert play(set_out("m1 n1 o1 a2"), "b2").result is None


def test_the_boards():
    assert [Match.new(GAME, options={"board": n}).legal_moves()[-1] for n in ("15", "19")] == ["o15", "s19"]
    assert filling_perfts(Match.new(GAME, options=SMALL), 3) == [9, 72, 504]
    assert (
        play(Match.new(GAME, options=SMALL), "b2, a1, c3, a3, a2, c2, b1, b3, c1").result.outcome == "drawn"
    )
    assert play(Match.new(GAME, options=SMALL | EXACT), "a1, a2, b2, a3, c3").result.winners == (0,)


def test_refusals():
    assert [refusal_of(set_out("h8"), move) for move in ("h8", "p1")] == ["why.occupied", "why.square"]


@pytest.mark.parametrize(("crosses", "noughts"), [("h8", "h8"), ("p1", ""), ("", "a1 a2 a3 a4 a5")])
def test_a_malformed_or_decided_position_is_refused(crosses, noughts):
    with pytest.raises(ValueError, match=r"square|decided"):
        set_out(crosses, noughts)


@pytest.mark.parametrize(
    ("crosses", "noughts", "moves", "reason"),
    [
        ("d8 e8 g8 h8", "a1 a2 a3 a4", "f8", "hint.completes"),
        ("f8 g8 h8", "a1 a2 a3 a4", "a5", "hint.blocks"),
        ("f8 g8 h8", "c2 c3 c4", "e8 i8", "hint.two-ways"),
        ("a1 o15", "f8 g8 h8", "e8 i8", "hint.blocks-three"),
        ("e8 f8 g8 h6 h7", "d8 a1 a15 o1 o15", "h8", "hint.fork"),
    ],
)
def test_the_hint_says_what_the_mark_does(crosses, noughts, moves, reason):
    advice = hint(set_out(crosses, noughts), "steady")
    assert advice.move in moves.split()
    assert advice.reason.key == reason


def test_the_computer_knows_that_six_may_not_win():
    assert suggest(set_out("d8 e8 f8 h8 i8", "a1 a2 a3 a4", EXACT), "steady") == "a5"


def test_sharp_never_loses_noughts_and_crosses():
    def results(moves):
        match = Match.new(GAME, options=SMALL)
        for move in moves:
            match.play(move)
        if match.to_move == 1:
            match.play(suggest(match, "sharp"))
        if match.result:
            return {match.result.winners}
        return set().union(*(results([*match.history, move]) for move in match.legal_moves()))

    assert set().union(*(results([first]) for first in ("a1", "b1", "b2"))) == {(), (1,)}
