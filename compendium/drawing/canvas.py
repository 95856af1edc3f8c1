"""Drawing in layout units on a surface of any size. Everything is made at its real pixel size."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Surface

from compendium.drawing import lettering, panels
from compendium.drawing.blitting import blit_large
from compendium.drawing.kit import Art, Shadow, cached, turned, with_shadow
from compendium.drawing.palette import INK
from compendium.geometry import Box, Point

Align = Literal["left", "centre", "right"]
ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
# A line that is too long is set narrower, smaller and narrower again, to these shares, before it is cut.
_CONDENSED, _SMALLEST, _NARROWEST = 0.86, 0.62, 0.75
_PROSE = 20
_LARGE = 60_000


@cached
def rendered(picture: Art, width: int, angle: float, shadow: Shadow | None, scale: float) -> Surface:
    image = turned(picture, width, angle)
    return with_shadow(image, shadow, scale) if shadow else image


@dataclass(frozen=True)
class Canvas:
    """A surface that is drawn on in the layout's units."""

    surface: Surface
    scale: float
    origin: Point = (0, 0)
    growth: float = 1
    """How much larger than asked for the reader wants all text. Whoever stacks lines multiplies by it."""

    def shifted(self, x: float, y: float, zoom: float = 1) -> Canvas:
        """The same surface, with its origin at (x, y) and units `zoom` times as large, for a picture.

        Lettering in a picture keeps its size.
        """
        return Canvas(self.surface, self.scale * zoom, self.point((x, y)))

    def grown(self, size: float) -> float:
        """A text size as the reader has it. Headings, which are large already, gain no more than prose."""
        return size + min(size, _PROSE) * (self.growth - 1)

    def growing(self, most: float) -> Canvas:
        """For a place that has no room for text to grow further than this."""
        return replace(self, growth=max(1, min(self.growth, most)))

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def point(self, at: Point) -> tuple[int, int]:
        return round(self.origin[0] + at[0] * self.scale), round(self.origin[1] + at[1] * self.scale)

    def units(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.point((box.x, box.y)), (max(1, self.px(box.w)), max(1, self.px(box.h))))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.rect(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def blit(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        if opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * max(0, opacity)))
        place = image.get_rect(center=self.point(centre))
        if opacity < 1 or place.w * place.h < _LARGE:
            self.surface.blit(image, place)
        else:
            blit_large(self.surface, image, place)

    def render(self, picture: Art, width: float, angle: float = 0, shadow: Shadow | None = None) -> Surface:
        return rendered(picture, self.px(width), round(angle, 1), shadow, self.scale)

    def put(
        self,
        picture: Art,
        centre: Point,
        width: float,
        angle: float = 0,
        shadow: Shadow | None = None,
        opacity: float = 1,
    ) -> None:
        self.blit(self.render(picture, width, angle, shadow), centre, opacity)

    def panel(
        self,
        box: Box,
        fill: str | None,
        radius: float = 14,
        edge: str | None = None,
        edge_width: float = 1,
        shadow: Shadow | None = None,
        opacity: float = 1,
    ) -> None:
        rect = self.rect(box)
        line, alpha = max(1, edge_width * self.scale), round(255 * min(1, max(0, opacity)))
        image = panels.panel(rect.size, self.px(radius), fill, edge, line, shadow, self.scale, alpha)
        self.blit(image, self.units(rect.center))

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        edge_width: float = 1,
        opacity: float = 1,
    ) -> None:
        box = Box.around(centre, 2 * radius, 2 * radius)
        self.panel(box, fill, radius + 1, edge, edge_width, opacity=opacity)

    def fill(self, box: Box, colour: str) -> None:
        pygame.draw.rect(self.surface, colour, self.rect(box))

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        for start, end in pairwise(points):
            pygame.draw.aaline(
                self.surface, colour, self.point(start), self.point(end), max(1, self.px(width))
            )

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return lettering.measure(text, self.px(self.grown(size)), bold) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: str = INK,
        bold: bool = False,
        align: Align = "left",
        width: float | None = None,
    ) -> float:
        """Write one line, centred on the height of `at`, within `width`; return how wide it came out."""
        pixels = self.px(self.grown(size))
        if width is not None:
            room = self.px(width)
            while lettering.measure(text, pixels, bold) > room and pixels > self.px(size):
                pixels -= 1
            smallest = self.px(size) * _SMALLEST
            while lettering.measure(text, pixels, bold) * _CONDENSED > room and pixels > smallest:
                pixels -= 1
            while lettering.measure(text, pixels, bold) * _NARROWEST > room and len(text) > 2:
                text = text[:-2] + "…"
        image = lettering.lettered(text, pixels, colour, bold)
        if width is not None and image.width > (room := self.px(width)) > 0:
            image = pygame.transform.smoothscale(image, (room, image.height))
        x, y = self.point(at)
        self.surface.blit(image, (x - round(image.width * ALIGN[align]), y - image.height // 2))
        return image.width / self.scale

    def wrap(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        return lettering.wrap(text, self.px(self.grown(size)), bold, self.px(width))

    def paragraph(
        self, text: str, box: Box, size: float, colour: str = INK, bold: bool = False, align: Align = "left"
    ) -> float:
        """Write wrapped text from the top of `box`, smaller if it must be to fit; return its height."""
        size, lines, pitch = self._fitted(text, box, size, bold)
        for index, line in enumerate(lines):
            at = (box.x + box.w * ALIGN[align], box.y + (index + 0.5) * pitch)
            self.text(line, at, size, colour, bold, align, box.w)
        return len(lines) * pitch

    def beside(
        self, text: str, box: Box, size: float, colour: str = INK, bold: bool = False, align: Align = "left"
    ) -> None:
        """A paragraph centred on the height of `box`, as a label beside something."""
        _, lines, pitch = self._fitted(text, box, size, bold)
        self.paragraph(text, box.moved(0, (box.h - len(lines) * pitch) / 2), size, colour, bold, align)

    def _fitted(self, text: str, box: Box, size: float, bold: bool) -> tuple[float, list[str], float]:
        """The size at which a paragraph fits, its lines, and their pitch."""
        smallest, leading = size * _SMALLEST / self.growth, 1.38 * self.growth
        while len(lines := self.wrap(text, size, box.w, bold)) * size * leading > box.h and size > smallest:
            size -= 1 / self.growth
        return size, lines, size * leading
