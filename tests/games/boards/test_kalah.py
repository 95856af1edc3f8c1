import pygame
import pytest

from compendium import Match, suggest
from tests.games.boards.aids import filling_perfts, moves_of, refusal_of
from tests.helpers import display_of, play
from tests.players.aids import hint
from tests.screen import Screen

GAME = "kalah"


def set_out(near, far, options=None, **more):
    return Match.new(GAME, options=options, position={"pits": [near, far], **more})


def pits(match):
    return [int(seeds) for seeds in match.view(None).board.values()]


def test_the_last_seed_in_the_store_gives_another_move():
    match = play(Match.new(GAME), "3")
    assert (match.to_move, moves_of(match), match.view(None).scores) == (0, "1 2 4 5 6", (1, 0))
    assert [refusal_of(match, move) for move in ("3", "pit 0 3", "pit 1 3")] == ["why.empty"] * 2 + [
        "why.own-pit"
    ]


def test_perft():
    assert filling_perfts(Match.new(GAME), 3) == [6, 35, 185]


@pytest.mark.parametrize("seeds", [3, 5, 6])
def test_the_number_of_seeds(seeds):
    assert pits(Match.new(GAME, options={"seeds": str(seeds)})) == [seeds] * 12


def test_a_capture_that_empties_a_side_ends_the_game():
    match = play(set_out([1, 0, 0, 0, 0, 0], [2, 0, 0, 0, 5, 0]), "1")
    assert (match.result.scores, match.result.winners) == ((6, 2), (0,))
    counts = display_of(match).counts
    assert (counts(0)["sown"], counts(0)["taken"].get("n"), counts(1)["left"].get("n")) == (0, 6, 2)


@pytest.mark.parametrize(("rule", "stored"), [("off", 0), ("on", 1)])
def test_opposite_an_empty_pit(rule, stored):
    match = play(set_out([1, 0, 0, 0, 0, 3], [2, 0, 0, 0, 0, 0], {"empty-capture": rule}), "1")
    assert (match.view(None).scores, match.to_move) == ((stored, 0), 1)


def test_a_whole_round_skips_the_rivals_store_and_ends_in_the_emptied_pit():
    match = play(set_out([0] * 5 + [1], [13, 0, 0, 0, 0, 0], to_move=1), "1")
    assert pits(match) == [1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1]
    assert match.view(None).scores == (0, 4)


def test_more_than_half_does_not_stop_the_game_and_level_stores_draw():
    assert play(set_out([2] * 6, [2] * 6, stores=[30, 0]), "1").result is None
    assert play(set_out([0] * 5 + [1], [1] + [0] * 5), "6").result.outcome == "drawn"


def test_a_position_may_have_any_number_of_seeds():
    match = set_out([13 * 10**9 + 1, 0, 0, 0, 0, 0], [1] * 6)
    assert play(match, "1").view(None).scores == (10**9, 0)
    assert suggest(match, "steady") in match.legal_moves()


@pytest.mark.parametrize("near", [[1] * 5, [-1] * 6, [0] * 6])
def test_a_malformed_or_decided_position_is_refused(near):
    with pytest.raises(ValueError, match="position"):
        set_out(near, [1] * 6)


def test_the_hint_counts_a_capture():
    move, reason = hint(set_out([1, 0, 0, 0, 0, 3], [2, 1, 1, 1, 9, 1]), "steady")
    assert (move, reason.key, reason.get("n")) == ("1", "hint.takes", 10)


def test_a_digit_or_a_drag_sows_and_every_hop_can_be_drawn():
    screen = Screen(speed="normal")
    match = screen.sit_down(GAME, [True, True], position={"pits": [[1, 0, 0, 0, 0, 1], [2, 0, 0, 0, 5, 0]]})
    screen.drag("spot:pit 0 6", (100, 0))
    screen.key(pygame.K_1)
    screen.wait(step=150, draw=True)
    assert match.result.scores == (7, 2)
