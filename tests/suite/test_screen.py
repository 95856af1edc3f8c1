"""Every game through the real screen."""

import shutil
import subprocess
from random import Random

import pygame
import pytest

from compendium import catalogue, suggest
from compendium.engine import THROW
from compendium.layout import STEP, TILE, Viewpoint
from compendium.sitting.gestures import Gestures, spots_of
from compendium.ui import pictures
from tests.helpers import EVERY_GAME, THOROUGH, a_few_set_ups, display_of, random_match, shortest
from tests.screen import Screen


def commit():
    """Empty where there is no repository to ask."""
    if not shutil.which("git"):
        return ""
    return subprocess.run(["git", "rev-parse", "HEAD"], capture_output=True, text=True).stdout


# A thorough run plays every game both ways, and a plain one a share that changes with each commit.
WAYS = [(game, way) for game in EVERY_GAME for way in ("mouse", "keyboard")]
SHARE = WAYS if THOROUGH > 1 else Random(commit()).sample(WAYS, 8)


@pytest.mark.parametrize(("game", "way"), SHARE)
def test_a_match_can_be_played_to_the_end(game, way):
    info, rng = catalogue.get(game), Random(way)
    screen = Screen("cs" if way == "mouse" else "en", keyboard=way == "keyboard")
    people = [seat in (0, 2) for seat in range(info.players[0])]
    match = screen.sit_down(game, people, options=shortest(game), seed=11)

    def choose(match):
        return rng.choice(match.legal_moves()) if rng.random() < 0.2 else suggest(match, "gentle")

    while not screen.has("again"):
        screen.go_on(choose)
    assert match.result is not None
    screen.use("again")
    assert screen.scene.match is not match
    again = screen.scene.match
    assert {(seat.name, seat.person) for seat in again.seats} == {
        (seat.name, seat.person) for seat in match.seats
    }
    assert {name for name, value in match.options.items() if again.options[name] != value} <= {"first"}


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_legal_move_has_a_button_or_a_gesture_that_reaches_it(game):
    for set_up in a_few_set_ups(game):
        for match in random_match(game, 100 * THOROUGH, **set_up):
            if match.result or len(match.played) % 5:
                continue
            seat, moves = match.to_move, match.legal_moves()
            layout = display_of(match, Viewpoint(seat, seat, seat, moves)).layout()
            gestures = Gestures(layout, moves)
            if THROW in moves and THROW in (spot for part in layout.parts for spot in spots_of(part)):
                assert THROW in gestures.buttons, "the keyboard throws by the button"
            spots = {s for part in layout.parts for s in spots_of(part)} | {a.spot for a in layout.actions}
            assert len(layout.seats) == match.players
            assert len(gestures.buttons) <= 12
            by_hand = sorted(set(moves) - {*gestures.buttons, *gestures.numbers.values()})
            for move in Random(0).sample(by_hand, min(len(by_hand), 8 * THOROUGH)):
                picked = ()
                for spot in gestures.spots_for(move):
                    assert spot in spots
                    click = gestures.click(picked, spot)
                    picked = click.picked
                assert move in click.moves


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_pictures_can_be_drawn(game):
    pygame.font.init()
    info = catalogue.get(game)
    shots = info.display().pictures
    for which, shot, shape in [
        ("tile", shots.tile, TILE),
        *((n, s, STEP) for n, s in enumerate(shots.steps)),
    ]:
        assert shot.box.w / shot.box.h == pytest.approx(shape.w / shape.h, rel=0.01)
        image = pictures.picture(56, info, which, "cs")
        assert len({tuple(image.get_at((x, y))) for x in range(56) for y in range(30)}) > 150
