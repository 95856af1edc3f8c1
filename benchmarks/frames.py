"""What an animation frame costs at 1920×1080, beside filling the window from a cached surface."""

import argparse
import os
import tempfile
import time
from random import Random
from statistics import median, quantiles

import pygame

from benchmarks.soak import GentleThinker
from compendium import Match, Seat, catalogue
from compendium.catalogue import GameInfo
from compendium.storage.settings import SettingsFile
from compendium.ui.app import App
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.opening import sit_down
from compendium.ui.scenes.table.play import PlayScene

SIZE, STEP, LIMIT = (1920, 1080), 1000 / 60, 16


def frame_times(app: App, info: GameInfo, most: int) -> list[float]:
    """Milliseconds of CPU for each frame in which something moves, from the deal on."""
    rng, times = Random(info.id), list[float]()
    match = Match.new(info.id, seed=1, seats=[Seat(person=seat == 0) for seat in range(info.usual_players)])
    sit_down(app, match)
    app.drop_passing_things()
    app.draw()
    table = app.scene
    assert isinstance(table, PlayScene)
    while len(times) < most and match.result is None:
        moving, started = table.show.moving, time.process_time()
        busy = app.update(STEP)
        if app.stale:
            app.draw()
            if moving:
                times.append(1000 * (time.process_time() - started))
        if table.show.sheet:
            table.show.dismiss_sheet()
        elif not busy and table.turn.seat is not None:
            table.play(rng.choice(match.legal_moves()))
    return times


def fill_time(window: pygame.Surface) -> float:
    cached, started = window.copy(), time.process_time()
    for _ in range(20):
        window.blit(cached)
    return 1000 * (time.process_time() - started) / 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--frames", type=int, default=120, help="for each game")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"COMPENDIUM_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        pygame.init()
        app = App(pygame.display.set_mode(SIZE), SettingsFile(), "cs")
        app.thinker = GentleThinker()
        app.open(CatalogueScene(app))
        fills, by_game = [], {}
        for info in [catalogue.get(game) for game in args.games] or catalogue.games():
            by_game[info.id] = frame_times(app, info, args.frames)
            fills.append(fill_time(app.ui.canvas.surface))
    every = [each for times in by_game.values() for each in times]
    slowest = sorted(
        ((quantiles(t, n=20)[-1], game) for game, t in by_game.items() if len(t) >= 20), reverse=True
    )
    print(f"filling the window: {median(fills):.1f} ms")
    print(
        f"{len(every)} frames: median {median(every):.1f} ms, 95% within {quantiles(every, n=20)[-1]:.1f} ms"
    )
    print(
        f"{sum(took > LIMIT for took, _ in slowest)} games have more than 5% of their frames over {LIMIT} ms"
    )
    print("slowest:", ", ".join(f"{game} {took:.0f}" for took, game in slowest[:12]))


if __name__ == "__main__":
    main()
