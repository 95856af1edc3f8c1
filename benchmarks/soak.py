"""A child at the computer: random clicks, keys, typing, resizing and dropped files, in every scene and game.

It fails at an exception or a dead end, and prints the memory after each lap of the catalogue.
"""

import argparse
import ctypes
import gc
import os
import platform
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from math import ceil
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import psutil
import pygame

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.drawing.kit import CACHE
from compendium.players import Question
from compendium.players.review import Review
from compendium.players.thinker import Task
from compendium.sitting import Sitting
from compendium.storage import files
from compendium.storage.settings import SettingsFile
from compendium.ui.app import App
from compendium.ui.input import Input
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.game_page import GamePage
from compendium.ui.scenes.table.play import PlayScene
from compendium.ui.targets import Target
from tools.thinking import ThinkerInProcess

_KEY_NAMES = "TAB RETURN SPACE ESCAPE LEFT RIGHT UP DOWN PAGEDOWN BACKSPACE HOME END F1 u h r m 1 3 6"
_KEYS = [getattr(pygame, f"K_{name}") for name in _KEY_NAMES.split()]
_TEXTS = ("ž", "Anna", "<b>", "\u200b", "{n}", "漢", "../x", "7", " ")
_LEAVING = ("back", "leave", "home", "tool:close", "outside", "paper")
_MOST_STEPS_HOME = 100


def _eased(task: Any) -> Any:
    if isinstance(task, Question):
        return replace(task, level="gentle")
    if isinstance(task, Review):
        return replace(task, decisions=[_eased(decision) for decision in task.decisions])
    return replace(task, question=replace(task.question, effort=0.01))


class GentleThinker(ThinkerInProcess):
    def ask(self, task: Task) -> None:
        super().ask(_eased(task))


class Child:
    def __init__(self, seed: int) -> None:
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1))
        random.seed(seed)
        self.rng, self.events = Random(seed), 0
        self.scenes_met: Counter[str] = Counter()
        self.app = App(pygame.Surface((400, 250)), SettingsFile(), "cs")
        self.app.thinker, self.app.reviewer = GentleThinker(), GentleThinker()
        self._input = Input(self.app)
        self.app.open(CatalogueScene(self.app))

    def visit(self, info: GameInfo, events: int) -> None:
        """A while on the game's page, longer at its table, and a while wherever the catalogue leads."""
        app = self.app
        with patch("compendium.ui.scenes.printing.Opening"):
            app.home(GamePage(app, info))
            self._poke_for(events * 0.15)
            app.home(page := GamePage(app, info))
            page.start()
            self._poke_for(events * 0.45)
            if isinstance(table := app.scene, PlayScene) and self.rng.random() < 0.5:
                table.change(lambda: self._play_out(table.sitting))
            self._poke_for(events * 0.15)
            self._find_the_way_home()
            self._click(app.ui.find(self.rng.choice(["evening", "family", "family", "settings", "search"])))
            self._poke_for(events * 0.25)
            self._find_the_way_home()

    def _play_out(self, sitting: Sitting) -> None:
        match = sitting.match
        while match.result is None and len(match.played) < 300:
            sitting.play(self.rng.choice(match.legal_moves()))

    def _poke_for(self, events: float) -> None:
        until = self.events + events
        while self.events < until:
            self._poke()
            # As the window does. The text editor posts events, and each keeps its field alive until taken.
            pygame.event.get()
            busy = [
                self.app.update(self.rng.choice([16, 400, 900])) for _ in range(self.rng.choice([1, 1, 4]))
            ]
            if self.app.stale and (not busy[-1] or self.rng.random() < 0.5):
                self.app.draw()
            self.scenes_met[type(self.app.scene).__name__] += 1
            if not busy[-1] and isinstance(self.app.scene, PlayScene) and self.app.ui.editor is None:
                ways_on = [t for t in self.app.ui.targets if t.focusable and not t.id.startswith("tool:")]
                assert ways_on, f"the table offers nothing:\n{self.app.scene.match.to_record()}"

    def _poke(self) -> None:
        rng, ui, chance = self.rng, self.app.ui, self.rng.random()
        if self.app.scene.floats and rng.random() < 0.2:
            self._strike(pygame.K_ESCAPE)
        elif chance < 0.62 and ui.targets:
            staying = [
                t for t in ui.targets if t.focusable and not t.id.startswith("tool:") and t.id not in _LEAVING
            ]
            self._click(rng.choice(staying if staying and rng.random() < 0.8 else ui.targets), roughly=True)
        elif chance < 0.88:
            self._strike(rng.choice(_KEYS), rng.choice([0, 0, 0, pygame.KMOD_SHIFT]))
        elif chance < 0.94:
            self._post(pygame.TEXTINPUT, text=rng.choice(_TEXTS))
        elif chance < 0.997:
            self._post(pygame.MOUSEWHEEL, precise_y=rng.choice([-9, -3, 3]))
        elif chance < 0.998:
            self.events += 1
            self.app.resize(pygame.Surface((rng.randrange(360, 448), rng.randrange(230, 330))))
        else:
            self._post(pygame.DROPFILE, file=str(rng.choice([Path(__file__), *files.out_folder().glob("*")])))

    def _strike(self, key: int, mod: int = 0) -> None:
        self._post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        self._input.handle(pygame.Event(pygame.KEYUP, key=key, mod=0))

    def _click(self, target: Target | None, roughly: bool = False) -> None:
        assert target is not None
        rng, point = self.rng, self.app.ui.canvas.point
        start = point(target.box.at(rng.random(), rng.random()) if roughly else target.box.centre)
        slips = roughly and rng.random() < 0.12
        end = (start[0] + rng.randint(-60, 60), start[1] + rng.randint(-60, 60)) if slips else start
        touch = roughly and rng.random() < 0.1
        self._post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=touch)
        if slips:
            self.app.update(80)
            self._post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0), rel=(0, 0), touch=touch)
        self._post(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=touch)

    def _post(self, kind: int, **fields: Any) -> None:
        self.events += 1
        self._input.handle(pygame.Event(kind, fields))

    def _find_the_way_home(self) -> None:
        """With Esc and the menu alone. In the rules, Esc first retraces every jump."""
        for _ in range(_MOST_STEPS_HOME):
            self.app.draw()
            if (
                len(self.app.scenes) == 1
                and not self.app.ui.popup
                and not (self.app.ui.editor and self.app.ui.editor.field)
            ):
                return
            if leave := self.app.ui.find("leave") or self.app.ui.find("home"):
                self._click(leave)
            self._strike(pygame.K_ESCAPE)
        raise AssertionError(f"there is no way out of {self.app.scenes}")


class _HeapCounts(ctypes.Structure):
    _NAMES = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"
    _fields_ = tuple((name, ctypes.c_size_t) for name in _NAMES.split())


def memory() -> str:
    """Without the art cache, which has a fixed budget, and without what glibc has freed but kept."""
    CACHE.reset((0, 0))
    # What the games have worked out is limited by their rules, but takes many laps to come up.
    for name, module in sys.modules.items():
        if name.startswith("compendium.games."):
            for each in vars(module).values():
                if hasattr(each, "cache_clear") and each.__module__ == name:
                    each.cache_clear()
    gc.collect()
    in_use = f"{sys.getallocatedblocks()} Python blocks"
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.malloc_trim(0)
        libc.mallinfo2.restype = _HeapCounts
        heap = libc.mallinfo2()
        in_use += f" and {(heap.uordblks + heap.hblkhd) / 2**20:.1f} MiB of the C heap"
    return f"{psutil.Process().memory_info().rss / 2**20:.0f} MiB resident; in use, {in_use}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--laps", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"COMPENDIUM_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        child, games = Child(args.seed), catalogue.games()
        for lap in range(1, args.laps + 1):
            for info in games:
                child.visit(info, ceil(args.events / args.laps / len(games)))
            print(f"lap {lap}: {child.events} events, {memory()}", flush=True)
        print(", ".join(f"{scene} {count}" for scene, count in child.scenes_met.most_common()))


if __name__ == "__main__":
    main()
