"""What a second window shows instead of the catalogue. Someone who clicked an icon sees no terminal."""

import pygame

from compendium.message import msg
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scene import Scene
from compendium.ui.scenes.dialog import Notice

_SHOWN_FOR = 6000


class SecondWindow(Scene):
    """Bare wood under a replay or a notice. When that is closed, so is the window."""

    def draw(self, ui: Controls) -> None:
        pass

    def resume(self) -> None:
        pygame.event.post(pygame.Event(pygame.QUIT))


class AlreadyOpen(Notice):
    def __init__(self, app: App) -> None:
        super().__init__(app, msg("second-window"), msg("second-window.more"))
        self._left = float(_SHOWN_FOR)

    def update(self, elapsed: float) -> bool:
        self._left -= elapsed
        if self._left <= 0:
            self.app.back()
        return True
