import pytest

from compendium import Match, suggest
from compendium.games.race.ludo.cross import Cross
from compendium.games.race.ludo.display_cross import points_of
from tests.games.clicks import clicked
from tests.helpers import play
from tests.screen import Screen


def thrown(dice, red="", green="", **options):
    """Three players, red having thrown the first of the dice."""
    position = [red.split(), green.split(), []]
    return play(Match.new("ludo", 3, options, position=position, dice=dice), "throw")


def test_landing_on_a_horse_sends_it_back():
    match = play(thrown([4], "12", "16"), "12-16")
    assert (match.view(None).board, match.to_move) == ({"16": "0"}, 1)


def test_entering_captures_too_and_a_six_throws_again():
    match = play(thrown([6], green="0"), "yard-0")
    assert (match.view(None).board, match.to_move, match.legal_moves()) == ({"0": "0"}, 0, ["throw"])


@pytest.mark.parametrize(
    ("red", "pips", "options", "moves"),
    [
        ("0", 6, {}, "0-6"),
        ("53 R2", 3, {}, "53-R1 R2-R5"),
        ("53 R2", 4, {}, "R2-R6"),
        ("53 R2", 5, {}, "53-R3"),
        ("55 R4 R5 R6", 4, {}, ""),
        ("53", 2, {"stable": "climb"}, "53-55"),
        ("53", 3, {"stable": "climb"}, ""),
        ("55 R2", 1, {"stable": "climb"}, "55-R1"),
        ("55 R2", 2, {"stable": "climb"}, ""),
        ("55 R2", 3, {"stable": "climb"}, "R2-R3"),
        ("55 R1", 1, {"stable": "climb"}, ""),
        ("R5 centre", 6, {"stable": "climb", "horses": "2"}, "R5-R6"),
        ("R6 centre", 6, {"stable": "climb", "horses": "2"}, "R6-centre"),
        ("R4 centre", 6, {"stable": "climb", "horses": "2", "board": "czech"}, "R4-centre"),
        ("39", 4, {"board": "czech"}, "39-R4"),
        ("39", 5, {"board": "czech"}, ""),
    ],
)
def test_what_a_throw_allows(red, pips, options, moves):
    match = thrown([pips], red, **options)
    assert (match.legal_moves(), match.to_move) == ((moves.split(), 0) if moves else (["throw"], 1))


def test_all_horses_on_steps_win_and_the_rest_are_not_ranked():
    result = play(thrown([1], "55 R4 R5 R6", "20"), "55-R1").result
    assert (result.winners, result.places) == ((0,), (1, 2, 2))
    assert play(thrown([1], "55 R4 R5", horses="3"), "55-R1").result.winners == (0,)


def test_a_climb_is_won_only_in_the_centre():
    assert play(thrown([1], "55 R4", horses="2", stable="climb"), "55-R1").result is None
    assert play(thrown([6], "R6 centre", horses="2", stable="climb"), "R6-centre").result.winners == (0,)


def test_three_tries_with_no_horse_on_the_track():
    match = play(thrown([1, 2, 3], "R6"), "throw")
    assert match.to_move == 0
    assert play(match, "throw").to_move == 1


def test_the_tries_stop_at_a_throw_that_can_be_played():
    assert play(thrown([5, 1], "R5"), "throw, R5-R6").to_move == 1


def test_the_throw_after_a_six_is_single_even_if_the_six_was_lost():
    assert play(thrown([6, 6, 4], "55 R4 R5 R6"), "throw").to_move == 0
    assert play(thrown([6, 2], "R6 R1 centre", horses="3", stable="climb"), "R6-centre").to_move == 0
    assert play(thrown([6, 5], "R6 R1 centre", horses="3", stable="climb"), "R6-centre, throw").to_move == 1


@pytest.mark.parametrize(
    ("players", "board", "starts"),
    [
        (2, "french", "0 28"),
        (3, "french", "0 14 28"),
        (4, "french", "0 14 28 42"),
        (4, "czech", "0 10 20 30"),
    ],
)
def test_start_squares(players, board, starts):
    match = Match.new("ludo", players, {"board": board}, dice=[6, 1] * players)
    for start in starts.split():
        play(match, f"throw, yard-{start}, throw, {start}-{int(start) + 1}")
    assert len(match.view(None).board) == players


def test_green_passes_square_0_and_turns_in_at_its_own_gate():
    match = play(thrown([1, 3], "5", "54 12"), "5-6, throw")
    assert match.legal_moves() == ["54-1", "12-G2"]


def test_the_shape_of_the_boards():
    french, czech = points_of(Cross(7)), points_of(Cross(5))
    assert [french[name] for name in ("0", "12", "13", "20", "55", "G6")] == [
        (-7, -1), (-1, -7), (0, -7), (1, -1), (-7, 0), (0, -1),
    ]  # fmt: skip
    assert [czech[name] for name in ("8", "19", "30", "Y1")] == [(-1, -5), (5, 0), (-1, 5), (0, 4)]


def test_a_race_ended_early_ranks_by_progress():
    match = Match.new("ludo", 3, position=[[5], [14, 30], []])
    match.end_early()
    assert match.result.places == (2, 1, 3)


@pytest.mark.parametrize(
    ("red", "pips", "stable", "attempt", "reason"),
    [
        ("5", 3, "count", "yard-0", "Only a 6"),
        ("5", 3, "count", "yard 0 1", "Only a 6"),
        ("5", 3, "count", "yard 1 1", "None of your horses"),
        ("5", 3, "count", "9", "None of your horses"),
        ("5", 3, "count", "5-9", "just where the 3"),
        ("5", 3, "count", "throw", "must"),
        ("0", 6, "count", "yard-0", "your own horse"),
        ("53 R2", 5, "count", "R2", "only 4 squares"),
        ("53 5", 3, "climb", "53", "gate, 2 squares"),
        ("R1 5", 3, "climb", "R1", "needs a 2"),
    ],
)
def test_refusals(red, pips, stable, attempt, reason):
    assert reason in thrown([pips], red, stable=stable).why_not(attempt, "en")


@pytest.mark.parametrize("position", [[[5], [5]], [["B1"], []], [[56], []], [[1, 2, 3, 4, 5], []], [[]]])
def test_a_bad_position_is_refused(position):
    with pytest.raises(ValueError):
        Match.new("ludo", 2, position=position)


def test_a_click_on_a_horse_or_its_landing_moves_it():
    match = thrown([6], "5")
    moves = [clicked(match, spot) for spot in ("5", "11", "yard 0 0", "0")]
    assert moves == [("5-11",), ("5-11",), ("yard-0",), ("yard-0",)]


def test_a_horses_head_leaves_the_landing_place_above_it_its_clicks():
    screen = Screen()
    screen.sit_down("ludo", [True, True], position=[["7", "20"], []], dice=[1])
    screen.make("throw")
    screen.wait()
    screen.app.draw()
    controls = screen.ui
    horse, landing = (controls.find(f"spot:{place}").box.centre for place in ("7", "8"))
    assert controls.at((landing[0], (2 * landing[1] + horse[1]) / 3)).id == "spot:8"


def test_the_computer_captures_and_flees():
    assert suggest(thrown([4], "2 40", "6")) == "2-6"
    assert suggest(thrown([5], "35 48", "32")) == "35-40"
