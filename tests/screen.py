"""Drives the real scenes with pygame's events, as a mouse or a keyboard would."""

from itertools import product
from random import Random

import pygame

from compendium import Match, Seat, suggest
from compendium.sitting.playing import Playing
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from compendium.ui.app import App
from compendium.ui.input import Input
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.table.play import PlayScene
from tools.thinking import ThinkerInProcess


class Screen:
    def __init__(self, lang="en", size=(640, 400), keyboard=False, speed="none"):
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1))
        self.keyboard = keyboard
        self.app = App(pygame.Surface(size), SettingsFile(), lang)
        self.app.settings.now.speed = speed
        self.app.thinker, self.app.reviewer = ThinkerInProcess(), ThinkerInProcess()
        self.ui, self.input = self.app.ui, Input(self.app)
        self.app.open(CatalogueScene(self.app))

    @property
    def scene(self):
        return self.app.scene

    def sit_down(self, game, people, moves=(), **set_up):
        """`people` says for each seat whether a person has it."""
        seats = [Seat(f"Žofie {n}", person, "gentle") for n, person in enumerate(people)]
        match = Match.new(game, seats=seats, **set_up)
        for move in moves:
            match.play(move)
        self.app.open(PlayScene(self.app, Playing.resume(match, SaveFile(), self.app.thinker), fresh=True))
        self.wait()
        return match

    def wait(self, step=1000, draw=False):
        """Let time pass until the screen waits for a person."""
        for _ in range(200_000):
            busy = self.app.update(step)
            if self.app.stale and (draw or not busy):
                self.app.draw()
            if not busy:
                return
        raise AssertionError("the screen never comes to rest")

    def has(self, name):
        if self.app.stale:
            self.app.draw()
        return self.ui.find(name) is not None

    def post(self, kind, **fields):
        self.input.handle(pygame.Event(kind, fields))

    def key(self, key, mod=0):
        self.press(key, mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def press(self, key, mod=0):
        """Without letting go; a second time it is a repeat."""
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")

    def type(self, text):
        for letter in text:
            self.post(pygame.TEXTINPUT, text=letter)

    def use(self, *names):
        for name in names:
            assert self.has(name), f"{name} is not among {[target.id for target in self.ui.targets]}"
            (self._tab_to if self.keyboard else self.click)(name)

    def click(self, name):
        """Click a part of the target that nothing covers."""
        if (target := self.ui.find(name)).scroll and not target.scroll.box.holds(target.box.centre):
            target.scroll.reveal(target.box)
            self.app.draw()
        shares = [0.5, 0.1, 0.9, 0.3, 0.7, 0.2, 0.04, 0.8, 0.96]
        boxes = [target.box for target in self.ui.targets if target.id == name]
        for box, across, down in product(boxes, shares, shares):
            pixel = self.ui.canvas.point(box.at(across, down))
            if (hit := self.ui.at(self.ui.canvas.units(pixel))) and hit.id == name:
                self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
                self.app.stale = False
                self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
                return
        raise AssertionError(f"{name} is covered")

    def drag(self, name, to):
        """Carry a card by its corner to another target's corner, or by an offset."""
        assert self.has(name)
        start = self.ui.find(name).box.at(0.15, 0.1)
        end = (
            self.ui.find(to).box.at(0.15, 0.1)
            if isinstance(to, str)
            else (start[0] + to[0], start[1] + to[1])
        )
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.ui.canvas.point(start), button=1)
        self.post(pygame.MOUSEMOTION, pos=self.ui.canvas.point(end))
        self.app.draw()
        self.post(pygame.MOUSEBUTTONUP, pos=self.ui.canvas.point(end), button=1)
        self.wait()

    def _tab_to(self, name):
        self.ring(name)
        self.key(pygame.K_RETURN)

    def ring(self, name):
        """Put the ring on a target."""
        assert self.has(name)
        for _ in range(len(self.ui.targets) + 2):
            if self.ui.focus == name and self.ui.by_keyboard:
                return
            self.key(pygame.K_TAB)
            # Only the ring has moved, so the drawing can be spared.
            self.app.stale = False
        raise AssertionError(f"the keyboard cannot reach {name}")

    def hold_space(self, strength):
        """Let go when the bar, on its way down again, is at this strength."""
        self.press(pygame.K_SPACE)
        self.app.update(2050 - 100 * strength)
        self.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)

    def swipe(self, strength):
        assert self.has("swipe")
        x, y = self.ui.find("swipe").box.centre
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.ui.canvas.point((x, y)), button=1)
        self.app.update(160)
        end = self.ui.canvas.point((x + 40 * strength, y))
        self.post(pygame.MOUSEMOTION, pos=end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def make(self, move):
        """Make a move by its button or its gesture."""
        match, made = self.scene.match, len(self.scene.match.played)
        if self.has("nobody") and self.has("peek") and not self.has(f"move:{move}"):
            # A question put to the whole table offers only what gives no hand away.
            self.use("peek")
            self.wait()
            if self.has("lid"):
                self.use("lid")
                self.wait()
        if swipe := self.scene.turn.swing and self.scene.turn.frame.layout.swipe:
            (self.hold_space if self.keyboard else self.swipe)(swipe.moves.index(move) + 1)
        elif move in self.scene.turn.gestures.numbers.values():
            self.use(*(f"digit:{digit}" for digit in move.split()[-1]))
        elif not self.has(f"move:{move}"):
            for spot in self.scene.turn.gestures.spots_for(move):
                self.use(f"action:{spot}" if self.has(f"action:{spot}") else f"spot:{spot}")
        if len(match.played) == made:
            self.use(f"move:{move}")
        assert match.history[made] == move

    def go_on(self, choose=lambda match: suggest(match, "gentle"), **waiting):
        """Do the next thing that the table asks for."""
        if self.has("lid") or self.has("continue"):
            self.use("lid" if self.has("lid") else "continue")
        elif self.has("move:lay all"):
            self.use("move:lay all")
        else:
            self.make(choose(self.scene.match))
        self.wait(**waiting)

    def tap(self, name, slide=(0, 0)):
        """As a finger does: no hovering before, and perhaps a slide before it lifts."""
        assert self.has(name)
        x, y = self.ui.find(name).box.centre
        start, end = self.ui.canvas.point((x, y)), self.ui.canvas.point((x + slide[0], y + slide[1]))
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=True)
        self.post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0), touch=True)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=True)

    def finish(self, seed=0):
        """Skip to the end of the match by random moves."""
        match, rng = self.scene.match, Random(seed)

        def play_out():
            while match.result is None:
                match.play(rng.choice(match.legal_moves()))

        self.alter(play_out)
        self.wait()

    def alter(self, change):
        """Change the match behind the sitting's back, and tell it so."""
        change()
        self.scene.change(self.scene.sitting._move_on)

    def pixels(self):
        self.app.draw()
        return pygame.image.tobytes(self.ui.canvas.surface, "RGB")
