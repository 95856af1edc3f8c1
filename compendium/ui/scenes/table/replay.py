"""Stepping through a saved match. Nothing is written, and hands lie open only if the match is over."""

from collections.abc import Callable
from functools import partial

import pygame

from compendium.drawing import palette
from compendium.geometry import Box, Point
from compendium.match import Match
from compendium.sitting import Sitting
from compendium.sitting.looking_back import can_be_reviewed
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.parts.brush import Marks
from compendium.ui.scenes.exporting import export
from compendium.ui.scenes.rules_dialog import RulesDialog
from compendium.ui.scenes.table import accounts
from compendium.ui.scenes.table.areas import Areas
from compendium.ui.scenes.table.base import MatchScene
from compendium.ui.scenes.table.frame import Tool
from compendium.ui.scenes.table.review import ReviewScene
from compendium.ui.scenes.table.strip import Button, Saying, draw_strip

_STEPS = {pygame.K_LEFT: -1, pygame.K_BACKSPACE: -1, pygame.K_RIGHT: 1}


class ReplayScene(MatchScene):
    own_keys = (*_STEPS, pygame.K_SPACE)

    def __init__(self, app: App, match: Match, begin: Callable[[Match], object]) -> None:
        """`begin` takes a match that is played on from here to the table."""
        self._begin = begin
        self._record = match.to_record()
        self._length = len(match.played)
        self._over = match.result is not None
        self._can_review = can_be_reviewed(match) and (self._over or not match.info.secrets)
        match.open_hands |= self._over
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

    def play_on(self) -> None:
        """From this point, as a match of its own. Everyone has seen what is to come, so it sets no record."""
        self._begin(Match.from_record(self._record).branch(len(self.match.played)))

    def shortcut(self, key: int, mod: int) -> None:
        if key in (pygame.K_HOME, pygame.K_END):
            self.go_to(self._length if key == pygame.K_END else 0)
        elif key in _STEPS:
            self.go_to(len(self.match.played) + _STEPS[key])

    def update(self, elapsed: float) -> bool:
        self.app.stale |= self.show.update(elapsed, self.app.pace)
        return self.show.moving

    def draw(self, ui: Controls) -> None:
        self.take_words(ui)
        areas, words, here = self.areas(ui, self._tools()), ui.words, len(self.match.played)
        self.draw_felt(ui, areas)
        steps = {"first": 0, "back": here - 1, "forward": here + 1, "last": self._length}
        buttons = [
            Button(sign, "", partial(self.go_to, to), sign, "gold" if sign == "forward" else "paper")
            for sign, to in steps.items()
        ]
        if self._over and not self.match.result:
            buttons.insert(0, Button("play-on", words("replay.play-on"), self.play_on, "play"))
        news = (
            accounts.latest_news(self.match, words, len(self.match.events)) if here else words("replay.how")
        )
        detail = accounts.verdict(self.match, words) if self.match.result else news
        mover = self.match.played[-1].seat if here else None
        saying = Saying(mover, words("replay.at", n=here, of=self._length), detail)
        draw_strip(ui, areas.strip, saying, buttons)
        self._draw_slider(ui, areas)
        self.draw_frame(ui, areas, self._tools())

    def _open_rules(self) -> None:
        self.app.open(RulesDialog(self.app, self.match.info, self.match.options))

    def _review(self) -> None:
        self.app.open(
            ReviewScene(self.app, Match.from_record(self._record), range(self._length), self._begin)
        )

    def _tools(self) -> list[Tool]:
        return [
            ("rules", "rules", self._open_rules),
            ("review", "search", self._review if self._can_review else None),
            ("export", "export", lambda: export(self.app, Match.from_record(self._record))),
            ("close", "close", self.app.back),
        ]

    def _draw_slider(self, ui: Controls, areas: Areas) -> None:
        """Along the foot of the felt: a long match has too many moves to click through."""
        track = Box(areas.strip.x + 24, areas.strip.y - 11, areas.strip.w - 48, 6)
        if areas.shape == "large":
            track = Box(areas.felt.x + 24, areas.felt.bottom - 12, areas.felt.w - 48, 6)

        def drag(pointer: Point) -> None:
            if (number := round((pointer[0] - track.x) / track.w * self._length)) != len(self.match.played):
                self.go_to(number)

        ui.add("slider", track.inset(-14), lambda: None, focusable=False, drag=drag)
        ui.canvas.panel(track, palette.SOFT_CREAM, 3)
        knob = track.at(len(self.match.played) / max(1, self._length), 0.5)
        ui.canvas.disc(knob, 12, palette.GOLD, palette.INK, 1.5)
