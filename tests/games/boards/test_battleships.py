import pickle
from random import Random

import pytest

from compendium import Match, suggest
from compendium.sitting import Sitting
from tests.helpers import play, random_match
from tests.players.aids import hint
from tests.screen import Screen

FLEET = ["a1-e1", "g1-j1", "a3-c3", "e3-g3", "a9-b9"]
OTHER = ["j1-j5", "a1-a4", "c5-c7", "e5-e7", "a9-b9"]


def battle(fleet=FLEET, options=None, **more):
    return Match.new("battleships", options=options, position={"fleets": [FLEET, fleet], **more})


def test_the_first_ship_has_120_places_and_the_next_may_not_touch_it():
    match = Match.new("battleships")
    assert len(match.legal_moves()) == 120
    moves = play(match, "place a1-e1").legal_moves()
    assert "place g1-j1" in moves and "place f2-i2" not in moves
    assert "corner" in match.why_not("place f2-i2", "en")
    moves = play(Match.new("battleships", options={"touching": "on"}), "place a1-e1").legal_moves()
    assert "place f2-i2" in moves and "place e1-h1" not in moves


def test_the_fleet_of_ten_ends_with_ships_of_one_square():
    match = Match.new("battleships", options={"fleet": "ten"})
    play(match, "place a1-d1, place f1-h1, place a3-c3, place e3-f3, place h3-i3, place a5-b5")
    assert play(match, "place c7, place e7, place g7").to_move == 0
    assert play(match, "place i7").to_move == 1


def test_one_fires_until_one_hits_water():
    match = play(battle(), "a9")
    assert (match.to_move, match.view(None).board) == (0, {"sea 1 a9": "hit"})
    assert play(match, "b9").view(None).scores == (1, 0)
    assert play(match, "c9").to_move == 1
    assert match.view(None).board == {"sea 1 a9": "sunk", "sea 1 b9": "sunk", "sea 1 c9": "water"}
    assert play(battle(options={"after-hit": "next"}), "a9").to_move == 1


def test_the_last_sinking_wins_and_shows_the_fleets():
    match = play(battle(), "a1, b1, c1, d1, e1, g1, h1, i1, j1, a3, b3, c3, e3, f3, g3, a9")
    assert match.view(None).piles["fleet 0"] == ("??",) * 5
    result = play(match, "b9").result
    assert (result.winners, result.scores) == ((0,), (5, 0))
    assert match.view(1).piles["fleet 0"] == tuple(FLEET)


@pytest.mark.parametrize(
    "wrong",
    [
        {"fleet": FLEET[:4]},
        {"fleet": [*FLEET[:4], "h4-i4"]},
        {"fleet": [*FLEET[:4], "b9-a9"]},
        {"shots": [["a1", "a1"], []]},
        {"shots": [[], [f"{file}{rank}" for file in "abcdefghij" for rank in (1, 3, 9)]]},
    ],
)
def test_a_wrong_position_is_refused(wrong):
    with pytest.raises(ValueError):
        battle(**wrong)


def test_the_computer_cannot_learn_the_fleet():
    """Two fleets that have given the same answers leave it with the very same knowledge."""
    one, other = (play(battle(fleet), "h8, j10, a9, b9, a1") for fleet in (FLEET, OTHER))
    states = [pickle.loads(match.knowledge().blanked.state) for match in (one, other)]
    assert states[0].table["fleet 1"] == ["??"] * len(states[0].table["fleet 1"])
    assert pickle.dumps(states[0]) == pickle.dumps(states[1]) and one.knowledge().unseen == ()
    for level in ("gentle", "steady", "sharp"):
        assert all(suggest(one, level, seed) == suggest(other, level, seed) for seed in range(5))


@pytest.mark.parametrize("options", [{}, {"fleet": "ten", "touching": "on"}])
def test_a_guessed_fleet_would_have_given_the_same_answers(options):
    for match in random_match("battleships", options=options, seed=1):
        if match.result or match.game.placing or len(match.played) % 9:
            continue
        game = match.knowledge().imagine(Random(1)).game
        fleets = [[*game.table[f"fleet {s}"], *(w.name for w in game.seas[s].wrecks)] for s in (0, 1)]
        position = {"fleets": fleets, "shots": [game.table[f"shots {seat}"] for seat in (0, 1)]}
        twin = Match.new("battleships", options=options, position=position)
        assert twin.view(None).board == match.view(None).board


def test_the_hint_follows_a_line_of_hits():
    move, reason = hint(battle(shots=[["a1", "b1"], []]), "sharp")
    assert move == "c1" and reason.key == "hint.in-line"


def test_two_people_need_the_lid_to_place_and_none_to_fire():
    sitting = Sitting(Match.new("battleships"))
    for seat in (0, 1):
        assert sitting.lid_for == seat
        sitting.lift_lid()
        sitting.give_order(0)
        while move := sitting.automatic_move():
            sitting.play(move)
    assert (len(sitting.match.played), sitting.lid_for, sitting.viewer, sitting.acting) == (10, None, None, 0)


def test_a_shot_taken_back_gives_foresight_and_a_ship_taken_back_none():
    assert play(battle(), "a1").played[-1].revealing
    assert not play(Match.new("battleships"), "place a1-e1").played[-1].revealing


def test_a_ship_is_turned_by_a_click_and_dragged_to_the_sea():
    screen = Screen()
    match = screen.sit_down("battleships", [True, False])
    screen.use("spot:turn")
    screen.drag("spot:turn", "spot:c5")
    screen.drag("spot:turn", "spot:j10")
    assert match.history == ["place c3-c7", "place g10-j10"]
