"""What a second window shows instead of the catalogue. Someone who clicked an icon sees no terminal."""

import pygame

from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.buttons import button

_SHOWN_FOR = 6000


class SecondWindow(Dialog):
    floats = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._left = float(_SHOWN_FOR)

    def update(self, elapsed: float) -> bool:
        self._left -= elapsed
        if self._left <= 0:
            self.escape()
        return self._left > 0

    def escape(self) -> None:
        pygame.event.post(pygame.Event(pygame.QUIT))

    def resume(self) -> None:
        """The replay that this window was opened for has been closed."""
        self.escape()

    def draw(self, ui: Controls) -> None:
        row = self.draw_question(ui, ui.words("second-window"), ui.words("second-window.more"))
        button(ui, "ok", row.columns(2, 12)[1], ui.words("understood"), self.escape, "gold")
