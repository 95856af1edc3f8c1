"""Stars that fly from where something good has happened, and the winners leaping among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import pi, sin

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.shapes import path, placed, polar, star
from compendium.drawing.tokens import token
from compendium.geometry import Point
from compendium.ui.parts.brush import eased

_MILLISECONDS = 900
_COLOURS = (palette.GOLD, palette.CARD, palette.LAST_MOVE, "#F59A8C")
_STARS = 12


def _star(width: int, colour: str) -> Surface:
    return svg(width, (100, 100), placed(path(star(5, 44, 21), colour, palette.INK, 5), 50, 52))


@dataclass
class Cheer:
    at: Point
    winners: Sequence[int] = ()
    age: float = 0

    @property
    def is_over(self) -> bool:
        return self.age >= _MILLISECONDS

    def draw(self, canvas: Canvas) -> None:
        share, (x, y) = min(1, self.age / _MILLISECONDS), self.at
        reach, size = (300, 54) if self.winners else (104, 28)
        for index in range(_STARS):
            dx, dy = polar(reach * eased(share) * (1 if index % 2 else 0.68), 360 * index / _STARS)
            picture = art(_star, _COLOURS[index % len(_COLOURS)])
            canvas.put(picture, (x + dx, y + dy + 26 * share**2), size, opacity=min(1, 3 * (1 - share)))
        leap = 70 * abs(sin(2 * pi * share)) * (1 - share / 2)
        for index, seat in enumerate(self.winners):
            across = (index - (len(self.winners) - 1) / 2) * min(150, 760 / len(self.winners))
            canvas.put(art(token, seat), (x + across, y - leap), 140, shadow=Shadow.RAISED)
