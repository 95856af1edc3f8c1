"""The lid that lies over the hand while the computer changes hands. The rest of the table stays in sight."""

from compendium.drawing import ornaments, palette
from compendium.drawing.attire import worn
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import token
from compendium.layout import Box
from compendium.ui.controls import Action, Controls
from compendium.ui.parts.brush import eased
from compendium.ui.widgets.buttons import button

_SLIDE = 320
_DEAF = 500
"""So that a double click reveals nothing."""
_ROOMY_TOKENS = (0, 1, 3, 5)
"""The shapes with room for an initial."""


class Lid:
    def __init__(self, seat: int, shut: float = 0) -> None:
        self.seat = seat
        self.shut = shut
        self._age = 0.0

    @property
    def listens(self) -> bool:
        return self._age >= _DEAF

    def update(self, elapsed: float, pace: float) -> bool:
        """True if there is something new to draw."""
        before = self.shut, self.listens
        self._age += elapsed
        self.shut = min(1, self.shut + elapsed / (_SLIDE * pace)) if pace else 1
        return (self.shut, self.listens) != before

    def draw(self, ui: Controls, place: Box, label: str, lift: Action) -> None:
        """It slides in over the place where the secrets will be."""
        canvas, words = ui.canvas.growing(1.3), ui.words
        board = place.moved(0, (ui.box.h - place.y) * (1 - eased(self.shut)))
        canvas.put(art(ornaments.lid, board.w / board.h), board.centre, board.w, shadow=Shadow.RAISED)
        inner = board.inset(28, 20)
        whose, how = inner.columns(2, 12) if board.w > 2 * board.h else inner.rows(2, 4)
        self._draw_name(ui, whose)
        press = Box.around((how.cx, how.cy - 15), min(312, how.w), 64)
        action = lift if self.listens else lambda: None
        button(ui, "lid", press, label, action, "gold", "eye", 24)
        ui.on_space = "lid"
        canvas.text(
            words("lid.look-away"), (how.cx, press.bottom + 19), 18, palette.CHOSEN, False, "centre", how.w
        )

    def _draw_name(self, ui: Controls, box: Box) -> None:
        canvas, name = ui.canvas.growing(1.3), ui.words.name(self.seat)
        side = min(156, box.h, box.w * 0.38)
        middle, x = (box.x + side / 2, box.cy), box.x + side + 12
        canvas.put(art(ornaments.wreath), middle, side)
        canvas.put(art(token, self.seat), middle, side * 0.64, shadow=Shadow.RESTING)
        if worn().shapes[self.seat] in _ROOMY_TOKENS and not worn().animals[self.seat]:
            canvas.growing(1).text(name[0].upper(), middle, side * 0.24, palette.WHITE, True, "centre")
        size, width = 44 if side > 110 else 32, box.right - x
        small, large = canvas.grown(20), canvas.grown(size)
        canvas.text(ui.words("lid.next"), (x, box.cy - 0.62 * large), 20, palette.CHOSEN, width=width)
        canvas.text(name, (x, box.cy + 0.7 * small), size, bold=True, width=width)
