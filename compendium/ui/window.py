"""Opens the real window and runs it."""

import gc
import os
import sys
import time

import pygame

from compendium.resources import ASSETS
from compendium.storage.settings import SettingsFile
from compendium.text.translate import Words
from compendium.ui.app import DESIGN_SIZE, SMALLEST, App
from compendium.ui.input import Input
from compendium.ui.keys import let_held_keys_repeat
from compendium.ui.mishaps import may_close, recover

_LIVELY, _DROWSY = 1 / 60, 1 / 12
_AWAKE_FOR = 1.5
# Dragging a window stops the loop on Windows; that time must not pass in the game.
_LONGEST_STEP = 100
# So many steps that fail in a row mean that even the catalogue cannot be shown.
_MOST_FAULTS = 3


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, settings: SettingsFile, lang: str) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Ties the window to its desktop entry.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "compendium"
        if sys.platform == "linux" and not os.getenv("WAYLAND_DISPLAY"):
            # Looking for a Wayland that is not there prints an error of its own.
            os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
        try:
            pygame.display.init()
            # Without a display SDL quietly picks a driver that shows nothing.
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
                raise NoDisplay
            self._own_size = self._size_at_opening = _first_size(settings.now.window_size)
            self._window = pygame.Window(
                Words(lang)("app-name"),
                self._own_size,
                resizable=True,
                allow_high_dpi=True,
                maximized=settings.now.maximised,
            )
        except pygame.error as error:
            raise NoDisplay from error
        pygame.font.init()
        let_held_keys_repeat()
        pygame.display.set_allow_screensaver(True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        if settings.now.full_screen:
            self._set_full_screen(True)
        self.app = App(self._window.get_surface(), settings, lang)
        self._input = Input(self.app)
        self.app.on_full_screen = self._set_full_screen
        self._size = self.app.ui.canvas.surface.size
        self._faults = 0
        self._last_step = self._last_stir = time.monotonic()

    def run(self) -> None:
        gc.freeze()
        gc.enable()
        try:
            while self.step():
                awake = time.monotonic() - self._last_stir < _AWAKE_FOR
                self.app.doorbell.wait(self._last_step + (_LIVELY if awake else _DROWSY) - time.monotonic())
                self.app.doorbell.clear()
        finally:
            if self._own_size != self._size_at_opening:
                self.app.settings.set(window_size=self._own_size)
            self.app.close()

    def step(self) -> bool:
        """Take the events, let time pass, and draw if need be. False once the window is closed."""
        try:
            going_on, self._faults = self._step(), 0
        except Exception as error:
            self._faults += 1
            if self._faults > _MOST_FAULTS:
                raise
            recover(self.app, error)
            return True
        return going_on

    def _step(self) -> bool:
        app, now = self.app, time.monotonic()
        elapsed, self._last_step = min(_LONGEST_STEP, 1000 * (now - self._last_step)), now
        events = pygame.event.get()
        self._follow_size()
        for event in events:
            self._note_maximising(event)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events) and may_close(self.app):
            return False
        for event in events:
            app.stale |= event.type == pygame.WINDOWEXPOSED
            self._input.handle(event)
        if not (app.settings.now.maximised or app.settings.now.full_screen):
            self._own_size = self._window.size
        if app.update(elapsed) or events:
            self._last_stir = now
        if app.stale:
            started = time.monotonic()
            app.draw()
            self._window.flip()
            # A move's pictures are made in its first frame, and its motion must not lose that time.
            self._last_step += max(0, time.monotonic() - started - 2 * _LIVELY)
            if self._window.title != (title := Words(app.lang)("app-name")):
                self._window.title = title
        return True

    def _note_maximising(self, event: pygame.Event) -> None:
        settings = self.app.settings
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not settings.now.full_screen:
            maximised = event.type == pygame.WINDOWMAXIMIZED
            if maximised != settings.now.maximised:
                settings.set(maximised=maximised)

    def _follow_size(self) -> None:
        surface = self._window.get_surface()
        self.app.density = surface.width / self._window.size[0]
        if surface.size != self._size or surface is not self.app.ui.canvas.surface:
            self._size = surface.size
            self.app.resize(surface)

    def _set_full_screen(self, wanted: bool) -> None:
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def _first_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """As it was left, if that fits; else the design size, less on a small screen and more on a fine one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if remembered and SMALLEST[0] <= remembered[0] <= width and SMALLEST[1] <= remembered[1] <= height:
        return remembered
    room = min(0.96 * width / DESIGN_SIZE[0], 0.9 * height / DESIGN_SIZE[1])
    scale = max(SMALLEST[0] / DESIGN_SIZE[0], min(room, max(1, 0.75 * room)))
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)
