"""Stepping through a saved match. Nothing is written, and no secret is shown that a player could not see."""

from functools import partial

import pygame

from compendium.match import Match
from compendium.sitting import Sitting
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.parts.brush import Marks
from compendium.ui.scenes.table import accounts
from compendium.ui.scenes.table.base import TableBase
from compendium.ui.scenes.table.frame import Areas
from compendium.ui.scenes.table.strip import Button, Saying, draw_strip


class ReplayScene(TableBase):
    def __init__(self, app: App, match: Match) -> None:
        self._length = len(match.played)
        for _ in range(self._length):
            match.undo()
        super().__init__(app, Sitting(match))

    def go_to(self, number: int) -> None:
        number, here = max(0, min(number, self._length)), len(self.match.played)
        for _ in range(number, here):
            self.match.undo()
        for _ in range(here, number):
            self.match.redo()
        self.show.glide(self.sitting.frame(), Marks(), backwards=number != here + 1)

    def shortcut(self, key: int, mod: int) -> None:
        if key in (pygame.K_HOME, pygame.K_END):
            self.go_to(self._length * (key == pygame.K_END))

    def update(self, elapsed: float) -> bool:
        self.app.stale |= self.show.update(elapsed, self.app.pace)
        return self.show.moving

    def draw(self, ui: Controls) -> None:
        self.speak(ui)
        areas, words, here = Areas.of(ui.box), ui.words, len(self.match.played)
        self.draw_felt(ui, areas)
        steps = {"first": 0, "back": here - 1, "forward": here + 1, "last": self._length}
        buttons = [
            Button(sign, "", partial(self.go_to, to), sign, "gold" if sign == "forward" else "paper")
            for sign, to in steps.items()
        ]
        detail = accounts.verdict(self.match, words) if self.match.result else words("replay.how")
        saying = Saying(self.match.to_move, words("replay.at", n=here, of=self._length), detail)
        draw_strip(ui, areas.strip, saying, buttons)
        self.draw_column(ui, areas, [("rules", "rules", self.open_rules), ("home", "home", self.app.home)])
