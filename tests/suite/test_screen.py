"""Every game through the real screen."""

from random import Random

import pygame
import pytest

from compendium import catalogue, suggest
from compendium.engine import HIDDEN
from compendium.layout import STEP, TILE, Sight
from compendium.sitting.gestures import Gestures, spots_of
from compendium.ui import pictures
from compendium.ui.art import cards
from compendium.ui.art.kit import Art
from compendium.ui.canvas import Canvas
from tests.helpers import EVERY_GAME, THOROUGH, a_few_set_ups, random_match, shortest
from tests.screen import Screen

# A thorough run plays every game both ways.
WAYS = [(game, way) for game in EVERY_GAME for way in ("mouse", "keyboard")]
SHARE = WAYS if THOROUGH > 1 else Random(0).sample(WAYS, 14)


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
    assert (screen.scene.match.options, set(screen.scene.match.seats)) == (match.options, set(match.seats))


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_legal_move_has_a_button_or_a_gesture_that_reaches_it(game):
    for set_up in a_few_set_ups(game):
        for match in random_match(game, 100 * THOROUGH, **set_up):
            if match.result or len(match.played) % 5:
                continue
            seat, moves = match.to_move, match.legal_moves()
            layout = match.game.seen_by(seat).layout(Sight(seat, seat, seat, moves))
            gestures = Gestures(layout, moves)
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


def cards_in(picture):
    if picture.draw in (cards.card_face, cards.card_small):
        yield picture.args[0]
    for inner in picture.args:
        if isinstance(inner, Art):
            yield from cards_in(inner)


def known_cards(match, seat):
    piles = match.view(seat).piles.values()
    told = (event.message for event in match.events if event.seen_by(seat))
    named = {
        card
        for m in told
        for value in dict(m.args).values()
        for card in (value if type(value) is tuple else [value])
    }
    return {card for pile in piles for card in pile if card != HIDDEN} | named


@pytest.mark.parametrize(
    "game", [info.id for info in catalogue.games() if info.secrets and info.kind == "cards"]
)
@pytest.mark.parametrize("crowd", [False, True], ids=["two people", "people only"])
def test_no_frame_shows_a_card_to_someone_who_may_not_see_it(game, crowd, monkeypatch):
    info, rng, drawn, render = catalogue.get(game), Random(game), set(), Canvas.render

    def spy(canvas, picture, *args, **kwargs):
        drawn.update(cards_in(picture))
        return render(canvas, picture, *args, **kwargs)

    monkeypatch.setattr(Canvas, "render", spy)
    screen = Screen(speed="quick", size=(320, 200))
    players = info.players[-1] if crowd else info.usual_players
    match = screen.sit_down(game, [crowd or seat < 2 for seat in range(players)], seed=5)
    at_the_screen, lids, private_asks = None, 0, 0
    for _ in range(16 * THOROUGH**2):
        if screen.has("again"):
            break
        # What a person draws behind a shut lid, or on a sheet for all, is seen by everyone.
        for_all = screen.has("lid") or screen.has("continue")
        drawn.clear()
        screen.app.draw()
        assert drawn <= known_cards(match, None if for_all else at_the_screen)
        if for_all:
            at_the_screen = match.to_move if screen.has("lid") else None
            lids += screen.has("lid")
        allowed = known_cards(match, at_the_screen)
        private_asks += bool(match.ask and match.ask.private)
        if not for_all and screen.has("tool:undo") and rng.random() < 0.15:
            screen.use("tool:undo")
            if screen.has("yes"):
                screen.use("yes")
            screen.wait(step=120, draw=True)
        else:
            screen.go_on(step=120, draw=True)
        assert drawn <= allowed | known_cards(match, at_the_screen)
    assert lids or not private_asks


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_pictures_can_be_drawn(game):
    pygame.font.init()
    info = catalogue.get(game)
    shots = info.load().pictures
    for which, shot, shape in [
        ("tile", shots.tile, TILE),
        *((n, s, STEP) for n, s in enumerate(shots.steps)),
    ]:
        assert shot.box.w / shot.box.h == pytest.approx(shape.w / shape.h, rel=0.01)
        image = pictures.picture(56, info, which, "cs")
        assert len({tuple(image.get_at((x, y))) for x in range(56) for y in range(30)}) > 150
