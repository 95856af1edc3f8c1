"""Choosing a move by its strength: the speed of a swipe, or the moment at which a sweeping bar is stopped."""

from collections.abc import Callable
from math import dist

from compendium.drawing.meter import draw_meter
from compendium.layout import Box, Point, Swipe
from compendium.text.translate import Words
from compendium.ui.controls import Controls
from compendium.ui.scenes.table.strip import Button

# Milliseconds: up and down again; and a tap of Space, which is habit rather than aim.
_SWEEP, _TAP = 2000, 150
# Units a millisecond for the strongest move, and units that a mere click may slip.
_FASTEST, _SLIP = 2.5, 24
# A pointer that lies still for longer than this has paused, and the pause is no part of the swipe.
_PAUSE, _FRAME = 200, 16


class Swing:
    def __init__(self, swipe: Swipe, play: Callable[[str], None]) -> None:
        self._swipe, self._play = swipe, play
        self.rest()

    def rest(self) -> None:
        self._swept: float | None = None
        self._pointer: Point | None = None
        self._length = self._took = self._still = 0.0

    def update(self, elapsed: float) -> bool:
        """True while a swipe or a sweep is under way."""
        self._still += elapsed if self._pointer is not None else 0
        if self._swept is not None:
            self._swept += elapsed
        return self._swept is not None or self._pointer is not None

    @property
    def strength(self) -> int:
        """From 1; 0 while there is none."""
        most = len(self._swipe.moves)
        if self._swept is not None:
            return min(most, 1 + int(most * (1 - abs(1 - 2 * (self._swept % _SWEEP) / _SWEEP))))
        if self._length < _SLIP:
            return 0
        return max(1, min(most, round(most * self._length / max(self._took, _FRAME) / _FASTEST)))

    def release_key(self) -> None:
        if self._swept is not None and self._swept < _TAP:
            self.rest()
        self._let_go()

    def button(self, words: Words) -> Button:
        """For a hand that can neither swipe nor hold a key: one press starts the bar, and one stops it."""
        if self._swept is None:
            return Button("sweep", words("swing.start"), self._sweep, "play", "gold")
        return Button("sweep", words("swing.stop"), self._let_go, "pause", "gold")

    def draw(self, ui: Controls, placed: Callable[[Box], Box]) -> None:
        grip = placed(self._swipe.grip)
        ui.add("swipe", grip, self._sweep, focusable=False, drag=self._drag, drop=self._let_go)
        # A held key repeats, so Space must only ever start the bar.
        ui.on_space = "swipe"
        if self.strength:
            draw_meter(ui.canvas, placed(self._swipe.meter), self.strength)

    def _sweep(self) -> None:
        self._swept = self._swept or 0

    def _drag(self, point: Point) -> None:
        if self._pointer is not None and point != self._pointer:
            self._length += dist(point, self._pointer)
            self._took += self._still if self._still <= _PAUSE else _FRAME
            self._still = 0
        self._pointer = point

    def _let_go(self) -> None:
        strength = self.strength
        self.rest()
        if strength:
            self._play(self._swipe.moves[strength - 1])
