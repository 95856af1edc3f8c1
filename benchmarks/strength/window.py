"""What the window feels of a thought: its frames, a cancellation, and the thinker's death. In wall time."""

import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from statistics import median, quantiles

import pygame

from benchmarks.strength.arena import Plan
from compendium import Match, Seat
from compendium.players import Question
from compendium.sitting.playing import Playing
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from compendium.ui.app import App
from compendium.ui.scenes.table.play import PlayScene


def _milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)


def _frames(app: App, match: Match, person: bool) -> str:
    """Every frame is drawn in full, though the real window draws only what has changed."""
    match.seats = [Seat("", person, "sharp")] * match.players
    app.open(PlayScene(app, Playing(match, SaveFile(), app.thinker)))
    clock, times = pygame.Clock(), []
    for _ in range(400):
        times.append(_milliseconds(lambda: (app.update(16), app.draw())))  # type: ignore[func-returns-value]
        clock.tick(60)
    return f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"


def measure(game: str, plan: Plan) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"COMPENDIUM_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        pygame.display.init()
        pygame.font.init()
        app = App(pygame.Surface((1280, 800)), SettingsFile(), "cs")
        for person, name in ((True, "nobody thinking"), (False, "sharp against sharp")):
            print(
                f"{game}, a frame with {name}: {_frames(app, Match.new(game, seed=plan.first_seed), person)}"
            )
        question, thinker, cancels, deaths = Question.about(Match.new(game), "sharp", 0), app.thinker, [], []
        for _ in range(10):
            thinker.ask(question)
            time.sleep(0.3)
            for child in multiprocessing.active_children():
                child.kill()
                child.join()
            deaths.append(_milliseconds(thinker.poll))
            time.sleep(0.3)
            cancels.append(_milliseconds(thinker.cancel))
        print(
            f"cancelling: median {median(cancels):.1f} ms; replacing a dead thinker: {median(deaths):.1f} ms"
        )
        app.close()
