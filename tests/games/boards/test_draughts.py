from collections import Counter
from dataclasses import replace

import pytest

from compendium import Match, suggest
from compendium.layout import Board, Viewpoint
from compendium.players import Question
from tests.games.boards.aids import perfts, set_out
from tests.games.clicks import clicked, last_click, layout_of
from tests.helpers import display_of, play

MIXED = ("Kc1 a3 e3 g3 h8", "Kb10 b2 c7 d6 f6 h6")


def given(white, black, **options):
    return set_out("draughts", white, black, options)


@pytest.mark.parametrize(
    ("pieces", "options", "counts"),
    [
        (None, {}, [9, 81, 658, 4265]),
        (None, {"rules": "international"}, [9, 81, 658, 4265]),
        (None, {"rules": "czech"}, [7, 49, 302, 1469]),
        (MIXED, {}, [8, 97, 529, 5042]),
        (MIXED, {"rules": "international"}, [8, 97, 529, 5005]),
        (MIXED, {"king": "short"}, [8, 81, 455, 3516]),
    ],
)
def test_perft(pieces, options, counts):
    assert perfts(given(*pieces, **options) if pieces else Match.new("draughts", options=options)) == counts


@pytest.mark.parametrize(
    ("white", "black", "rules", "moves"),
    [
        ("e3", "d4 f4 f6 d8", "leaflet", "e3xc5 e3xg5xe7xc9"),
        ("e3", "d4 f4 f6 d8", "international", "e3xg5xe7xc9"),
        ("e3 Ka7", "f4 f6 c9", "leaflet", "a7xd10"),
        ("e3 Ka7", "f4 f6 c9", "international", "e3xg5xe7"),
        ("Ka1", "c3 g5", "leaflet", "a1xf6xh4 a1xf6xi3 a1xf6xj2"),
        ("Ka1", "c3 g5 f2 d2", "leaflet", "a1xd4xg1 a1xf6xh4xe1"),
        ("d8", "e9 g9", "leaflet", "d8xf10xh8"),
        ("e3", "d4 f4 d6 f6", "leaflet", "e3xc5xe7xg5xe3 e3xg5xe7xc5xe3"),
        ("e5", "d4", "leaflet", "e5xc3"),
        ("e5", "d4", "czech", "e5-d6 e5-f6"),
    ],
)
def test_captures(white, black, rules, moves):
    assert sorted(given(white, black, rules=rules).legal_moves()) == moves.split()


def test_only_a_man_that_ends_on_the_far_rank_is_crowned():
    assert play(given("d8", "e9 g9 a7"), "d8xf10xh8").view(0).board == {"h8": "w", "a7": "b"}
    assert play(given("d8", "e9 b2"), "d8xf10, b2-a1").view(0).board == {"f10": "W", "a1": "B"}


def test_no_pieces_or_no_move_loses():
    assert play(given("e5", "d4"), "e5xc3").result.winners == (0,)
    assert given("a1", "b2 c3").result.winners == (1,)


def test_the_third_time_a_position_stands_is_a_draw():
    there_and_back = "c1-d2, h10-i9, d2-c1, i9-h10"
    match = play(given("Kc1 a3", "Kh10 a9"), f"{there_and_back}, c1-d2, h10-i9, d2-c1")
    assert match.result is None
    assert play(match, "i9-h10").result.outcome == "drawn"


def quiet_turns_until_the_end(match):
    """Kings wander in their own halves to the positions that have stood least often, offering no capture."""
    seen = Counter()
    while match.result is None:
        rules, position = match.game.rules, match.game.position
        seen[position] += 1
        kings = {text: m for text, m in match.game.legal().items() if position.cells[m.path[0]] in "WB"}
        at_home = {text: m for text, m in kings.items() if rules.grid.rank(m.path[-1]) // 5 == position.mover}
        after = {text: rules.after(position, move) for text, move in at_home.items()}
        match.play(min(after, key=lambda text: (len(rules.captures(after[text])), seen[after[text]])))
    assert match.result.outcome == "drawn"
    return len(match.history)


@pytest.mark.parametrize(
    ("white", "king", "limit"), [("Kc1", "flying", 10), ("Kc1", "short", 50), ("Kc1 j2", "flying", 50)]
)
def test_the_quiet_limit(white, king, limit):
    assert quiet_turns_until_the_end(given(white, "Kh10", king=king)) == limit


def test_a_mans_move_starts_the_count_again():
    match = play(given("Kc1 i1", "Kh10"), "c1-d2, h10-i9, i1-j2")
    assert quiet_turns_until_the_end(match) == 53


def test_the_last_ten_quiet_turns_are_counted_down():
    match = play(given("Kc1", "Kh10"), "c1-d2")
    assert match.words("en").say(display_of(match, Viewpoint(1, 1, 1)).layout().status) == "A draw in 9 turns"


def test_stopping_early_is_a_draw_whoever_leads():
    match = given("a1 c1 e1", "b10")
    match.end_early()
    assert match.result.outcome == "drawn"


@pytest.mark.parametrize(
    ("white", "black", "rules", "attempt", "reason"),
    [
        ("e3 a1", "f4", "leaflet", "a1-b2", "the piece on e3 can jump"),
        ("e3 a1", "f4", "leaflet", "e3 d4", "compulsory"),
        ("e3", "f4", "leaflet", "e3 f4", "square behind"),
        ("e3", "d4 f4 f6 d8", "leaflet", "e3xg5xe7", "jump again"),
        ("e3", "d4 f4 f6 d8", "international", "e3xc5", "as many as you can: 3"),
        ("e3 Ka7", "f4 f6 c9", "leaflet", "e3", "kings come first"),
        ("Ka1", "c3 g5", "leaflet", "a1xd4", "where it can jump on"),
        ("e3", "d4 f4 d6 f6", "leaflet", "e3 e7", "each landing"),
        ("e5", "d4", "czech", "e5xc3", "never captures backwards"),
        ("e5", "b10", "leaflet", "e5-d4", "only forwards"),
        ("e5", "b10", "leaflet", "e5-g7", "one square"),
        ("e5", "b10", "leaflet", "e5-e7", "diagonals"),
        ("e5", "b10", "leaflet", "e5-e6", "dark squares"),
        ("e5 f6", "b10", "leaflet", "e5-f6", "taken"),
        ("Ka1 c3", "b10", "leaflet", "a1-e5", "in the king's way"),
        ("a1 b2", "b10", "leaflet", "a1", "nowhere to go"),
        ("a1", "b10", "leaflet", "b10-a9", "opponent's"),
    ],
)
def test_refusals(white, black, rules, attempt, reason):
    assert reason in given(white, black, rules=rules).why_not(attempt, "en")


@pytest.mark.parametrize("white", ["a2", "k1", "a1 Ka1", "a1-b2", ""])
def test_a_bad_position_is_refused(white):
    with pytest.raises(ValueError):
        Match.new("draughts", position={"white": white.split(" "), "black": ["b10"]})


def test_a_chain_is_clicked_hop_by_hop_or_by_a_clear_end():
    match = given("e3", "d4 f4 f6 d8")
    assert clicked(match, "e3", "g5", "e7", "c9") == clicked(match, "e3", "c9") == ("e3xg5xe7xc9",)
    assert clicked(given("e3", "d4 f4 d6 f6"), "e3", "c5", "e7", "g5", "e3") == ("e3xc5xe7xg5xe3",)


def test_two_routes_to_one_square_must_be_clicked_apart():
    match = given("e3", "d4 f4 d6 f6")
    assert "Two ways" in match.words("en").say(layout_of(match, "e3").advice)
    assert last_click(match, "e3", "e7").moves == ()
    assert clicked(match, "e3", "g5", "e7", "c5", "e3") == ("e3xg5xe7xc5xe3",)


def test_jumped_pieces_fade_while_a_chain_is_clicked():
    match = given("e3", "d4 f4 f6 d8")
    parts = display_of(match, Viewpoint(0, 0, 0, match.legal_moves(), ("e3", "g5"))).layout().parts
    (board,) = (part for part in parts if isinstance(part, Board))
    assert [piece.place for piece in board.pieces if piece.faded] == ["f4"]


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_the_computer_gives_one_man_to_take_two(level):
    # After d4-c5 the forced b6xd4 runs into e3xc5xe7; b4 keeps d6 from taking instead.
    assert suggest(given("d4 e3 f2 b4 a3", "b6 d6 a7 h8", rules="czech"), level) == "d4-c5"


def test_two_short_kings_run_down_one():
    position = {"white": ["Ka1", "Kc1"], "black": ["Kg7"]}
    match = Match.new("draughts", options={"rules": "czech", "king": "short"}, position=position)
    while match.result is None:
        match.play(
            replace(Question.about(match, "sharp", 0), effort=0.03 if match.to_move else 0.2).answer().move
        )
    assert match.result.winners == (0,)
