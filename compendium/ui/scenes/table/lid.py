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

    def draw(self, ui: Controls, place: Box, kind: str, lift: Action) -> None:
        """It slides in over the place where the secrets will be."""
        canvas, words = ui.canvas.growing(1.3), ui.words
        board = place.moved(0, (place.h + 20) * (1 - eased(self.shut)))
        canvas.put(art(ornaments.lid, board.w / board.h), board.centre, board.w, shadow=Shadow.RAISED)
        side, name = min(156, board.h - 36), words.name(self.seat)
        middle = (board.x + 30 + side / 2, board.cy)
        canvas.put(art(ornaments.wreath), middle, side)
        canvas.put(art(token, self.seat), middle, side * 0.64, shadow=Shadow.RESTING)
        if worn().shapes[self.seat] in _ROOMY_TOKENS and not worn().animals[self.seat]:
            canvas.growing(1).text(name[0].upper(), middle, side * 0.24, palette.WHITE, True, "centre")
        press = Box(board.right - 330, board.cy - 50, 296, 68)
        x = board.x + side + 48
        canvas.text(words("lid.next"), (x, board.cy - 34), 22, palette.CHOSEN, width=press.x - x - 12)
        canvas.text(name, (x, board.cy + 14), 52, bold=True, width=press.x - x - 12)
        button(
            ui,
            "lid",
            press,
            words(f"lid.show-{kind}"),
            lift if self.listens else lambda: None,
            "gold",
            "eye",
            24,
        )
        ui.on_space = "lid"
        canvas.text(
            words("lid.look-away"),
            (press.cx, press.bottom + 24),
            18,
            palette.CHOSEN,
            align="centre",
            width=press.w,
        )
