"""What all art is made with: SVG, shadows, turning, and one cache of bounded size."""

from __future__ import annotations

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from enum import Enum
from functools import wraps
from math import ceil
from typing import NamedTuple, ParamSpec

import pygame
from pygame import Surface

from compendium.drawing.attire import worn
from compendium.drawing.palette import SHADOW

P = ParamSpec("P")
_LEAST_BUDGET = 20 << 20


class SurfaceCache:
    """Keeps the most recently used surfaces within a budget of bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._held = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = make()
        self._held += 4 * surface.width * surface.height
        while self._held > self.budget and len(self._surfaces) > 1:
            _, old = self._surfaces.popitem(last=False)
            self._held -= 4 * old.width * old.height
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._held = 0

    def reset(self, window: tuple[int, int]) -> None:
        """Forget everything, and allow a few windows' worth of pixels."""
        self.clear()
        self.budget = max(_LEAST_BUDGET, 5 * 4 * window[0] * window[1])


CACHE = SurfaceCache(_LEAST_BUDGET)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Share the result of a drawing function. Callers must not draw on it."""

    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return CACHE.get((draw, args, tuple(kwargs.items()), worn()), lambda: draw(*args, **kwargs))

    return lookup


class Art(NamedTuple):
    """A picture not drawn yet: `draw(width in pixels, *args)` makes it."""

    draw: Callable[..., Surface]
    args: tuple[Hashable, ...]

    def at(self, width: int) -> Surface:
        return self.draw(max(1, width), *self.args)


def art(draw: Callable[..., Surface], *args: Hashable) -> Art:
    return Art(draw, args)


class Shadow(Enum):
    """How far a thing is above the table: drop and blur in layout units, and opacity."""

    CONTACT = (1, 1.5, 0.31)
    RESTING = (2, 4, 0.31)
    RAISED = (5, 10, 0.43)
    HEAVY = (11, 18, 0.53)


def blank(width: float, height: float) -> Surface:
    return Surface((max(1, round(width)), max(1, round(height))), pygame.SRCALPHA)


def svg(width: int, view: tuple[float, float], body: str) -> Surface:
    """Draw SVG elements, given in a space of size `view`, `width` pixels wide."""
    width, height = max(1, width), max(1, round(width * view[1] / view[0]))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]} {height / view[1]})">{body}</g></svg>'
    )
    drawn = pygame.image.load(io.BytesIO(document.encode()), "art.svg")
    # Blitting from SDL's own SVG pixel format is nine times slower.
    return drawn.convert(blank(1, 1))


def encoded(image: Surface, kind: str) -> bytes:
    """The stream is closed, since pygame never lets go of one that it has saved to."""
    with io.BytesIO() as stream:
        pygame.image.save(image, stream, kind)
        return stream.getvalue()


def padded(image: Surface, margin: int) -> Surface:
    sheet = blank(image.width + 2 * margin, image.height + 2 * margin)
    sheet.blit(image, (margin, margin))
    return sheet


def turned(picture: Art, width: int, angle: float) -> Surface:
    """The picture turned clockwise by `angle` degrees, drawn at twice the size to stay sharp."""
    if not angle:
        return picture.at(width)
    large = pygame.transform.rotozoom(padded(picture.at(2 * width), 2), -angle, 1)
    return pygame.transform.smoothscale_by(large, 0.5)


def with_shadow(image: Surface, shadow: Shadow, scale: float) -> Surface:
    """The image, still centred, over its own shadow; the light comes from above left."""
    margin = shadow_margin(shadow, scale)
    sheet = blank(image.width + 2 * margin, image.height + 2 * margin)
    outline = padded(image, margin)
    for drop, blur, opacity in dict.fromkeys((shadow.value, Shadow.CONTACT.value)):
        shrink = max(1.0, blur * scale / 2)
        small = pygame.transform.smoothscale(outline, [max(1, side / shrink) for side in outline.size])
        small = pygame.transform.box_blur(small, 1, repeat_edge_pixels=False)
        small.fill((0, 0, 0, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
        small.fill(SHADOW, special_flags=pygame.BLEND_RGB_ADD)
        soft = pygame.transform.smoothscale(small, outline.size)
        sheet.blit(soft, (round(drop * scale * 0.4), round(drop * scale)))
    sheet.blit(image, (margin, margin))
    return sheet


def shadow_margin(shadow: Shadow, scale: float) -> int:
    drop, blur, _ = shadow.value
    return ceil(float(drop + 1.3 * blur) * scale) + 1
