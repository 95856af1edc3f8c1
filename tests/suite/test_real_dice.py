"""Every game with open throws can be played with the family's own dice."""

from random import Random

import pygame
import pytest

from compendium import Match, catalogue
from compendium.engine.run import Run
from tests.helpers import EVERY_GAME, played_out, position_of, shortest
from tests.screen import Screen


@pytest.mark.parametrize("game", [game for game in EVERY_GAME if catalogue.get(game).kind != "cards"])
def test_it_is_offered_just_where_all_throws_are_open(game, monkeypatch):
    secret, draw = [], Run._draw
    monkeypatch.setattr(
        Run,
        "_draw",
        lambda run, request: secret.append(getattr(request, "secret", True)) or draw(run, request),
    )
    played_out(game, 40, seed=1)
    assert catalogue.get(game).real_dice == (bool(secret) and not any(secret))


@pytest.mark.parametrize("game", [info.id for info in catalogue.games() if info.real_dice])
def test_entered_faces_play_as_the_same_throws_would_and_are_saved(game):
    info, screen, rng = catalogue.get(game), Screen(size=(320, 200)), Random(game)
    match = screen.sit_down(game, [True] * info.usual_players, seed=1, real_dice=True, options=shortest(game))
    while match.result is None and len(match.played) < 16:
        if screen.scene.turn.reads_dice and not screen.has("continue") and rng.random() < 0.5:
            screen.key(pygame.K_0 + rng.randint(1, 6))
            screen.wait()
        else:
            screen.go_on(lambda match: rng.choice(match.legal_moves()))
    assert position_of(Match.from_record(screen.scene.sitting.save.path.read_text("utf-8"))) == position_of(
        match
    )
    while screen.scene.sitting.faces_entered is not None:
        match.undo()
    faces = [int(move[-1]) for move in match.history if move.startswith("face ")]
    thrown = Match.new(game, match.players, match.options, dice=faces)
    for move in match.history:
        if not move.startswith("face "):
            thrown.play(move)
    assert faces
    assert position_of(thrown) == position_of(match)
