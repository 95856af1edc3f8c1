"""Paints the picture of Draw the Pig."""

from math import cos, pi, radians, sin
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.engraving import engrave
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Art, Shadow, art, blank, svg
from compendium.drawing.palette import CARD, FIELD_EDGE, GOLD, INK, SAND
from compendium.drawing.shapes import circle, path, placed, rect
from compendium.drawing.tokens import shape_svg
from compendium.games.dice.draw_the_pig import art_piglet as piglet
from compendium.games.dice.draw_the_pig.display import Drawing
from compendium.geometry import Box, Point

# Lengths on a large sheet, in the units of the pig.
_PENCIL_LENGTH = 140
_DISC = 15


class _Paper(NamedTuple):
    """The measures of a sheet in layout units, about its own centre."""

    w: float
    h: float
    tilt: float
    large: bool
    titled: bool

    @property
    def reach(self) -> Point:
        """The size of the upright rectangle that holds the tilted sheet."""
        across, down = abs(cos(radians(self.tilt))), abs(sin(radians(self.tilt)))
        return self.w * across + self.h * down + 2, self.h * across + self.w * down + 2

    @property
    def type_size(self) -> float:
        return 24 if self.large and self.w > 300 else min(18, max(15, self.w / 9))

    @property
    def heading_lines(self) -> float:
        if self.large:
            return 2.7
        return 2 if self.titled else 0

    @property
    def stage(self) -> Box:
        """Where the pig stands."""
        heading = self.type_size * self.heading_lines
        room = Box(-self.w / 2, heading - self.h / 2, self.w, self.h - heading)
        return room.inset(self.w * 0.035, self.h * 0.025).fit(piglet.VIEW[0] / piglet.VIEW[1])

    @property
    def zoom(self) -> float:
        return self.stage.w / piglet.VIEW[0]

    def locate(self, on_pig: Point) -> Vector2:
        return (Vector2(self.stage.x, self.stage.y) + Vector2(on_pig) * self.zoom).rotate(self.tilt)


@paints(Drawing)
def paint_drawing(canvas: Canvas, box: Box, pose: Pose[Drawing]) -> None:
    now, before = pose.now, pose.before
    paper = _Paper(box.w, box.h, now.tilt, now.large, now.seat is not None)
    drawn = piglet.parts_named(now.parts)
    inking = pose.progress < 1 and before.seat == now.seat
    new = drawn[len(before.parts) :] if inking else []
    under = _picture(paper, before if new else now, pose.say(now.title))
    canvas.put(under, box.centre, paper.reach[0], shadow=Shadow.RAISED if paper.large else Shadow.RESTING)
    if new:
        canvas.put(
            _picture(paper, now, pose.say(now.title)), box.centre, paper.reach[0], opacity=pose.progress
        )
    if paper.large and (new or (drawn and now.fresh)):
        tip = paper.locate(_scribble(new, pose.progress) if new else drawn[-1].tip)
        _lay_pencil(canvas, Vector2(box.centre) + tip, _PENCIL_LENGTH * paper.zoom, drawn[-1].slant)


def _picture(paper: _Paper, state: Drawing, title: str) -> Art:
    return art(_sheet, paper, state.parts, state.fresh, state.seat, title)


def _scribble(new: list[piglet.Part], progress: float) -> Point:
    """The pencil shades each new part in turn, to and fro, and ends on its edge."""
    index, share = divmod(max(0, progress) * len(new), 1)
    part = new[int(index)]
    sway = 22 * sin(5 * pi * share) * (1 - share)
    x, y = Vector2(part.middle).lerp(part.tip, share**2)
    return x + sway * 0.6, y - sway


def _lay_pencil(canvas: Canvas, tip: Vector2, length: float, angle: float) -> None:
    x, y = tip + Vector2(length / 2, 0).rotate(angle)
    canvas.put(art(_pencil), (x, y), length, angle, Shadow.RAISED)


def _pencil(width: int) -> Surface:
    body = (
        path("M0 9L26 1V17Z", "#F0D6A8")
        + path("M0 9L9 6.2V11.8Z", "#B8405A")
        + rect((120, 1, 20, 16), 3, "#C9506A")
        + path("M26 1H126V17H26Q22 14 26 12Q22 9 26 6Q22 4 26 1Z", "#DD6580")
        + rect((26, 1, 100, 5), 0, "#EE93A5")
        + rect((26, 12, 100, 5), 0, "#BC4762")
        + rect((123, 1, 6, 16), 0, GOLD)
    )
    return svg(width, (_PENCIL_LENGTH, 18), body)


def _sheet(
    width: int, paper: _Paper, names: tuple[str, ...], fresh: int, seat: int | None, title: str
) -> Surface:
    """Tilted as it is drawn, which is sharper and far cheaper than turning the pixels."""
    drawn = piglet.parts_named(names)
    glowing = drawn[max(0, len(drawn) - fresh) :]
    drawing = piglet.pig(drawn, glowing, max(4.6, 1.8 / paper.zoom), CARD)
    numbered = piglet.missing(drawn) if paper.large else []
    size = paper.type_size
    badge = (
        -paper.w / 2 + size * (1.5 if paper.large else 1),
        -paper.h / 2 + size * (1.55 if paper.large else 1.2),
    )
    body = rect((-paper.w / 2, -paper.h / 2, paper.w, paper.h), 5, CARD)
    if seat is not None:
        body += shape_svg(seat, *badge, size * 0.55, seat_colour(seat))
    title_end = paper.w / 2 - 5
    if paper.large:
        discs = "".join(circle(*part.middle, _DISC, SAND, FIELD_EDGE, 1.5) for part in numbered)
        drawing = piglet.meadow() + drawing + discs
        body += placed(piglet.sun(), paper.w / 2 - 54 * paper.zoom, 52 * paper.zoom - paper.h / 2, paper.zoom)
        title_end -= 92 * paper.zoom
    body += placed(drawing, paper.stage.x, paper.stage.y, paper.zoom)
    sheet = svg(width, paper.reach, placed(body, paper.reach[0] / 2, paper.reach[1] / 2, angle=paper.tilt))

    scale = width / paper.reach[0]
    centre = Vector2(sheet.size) / 2
    for part in numbered:
        x, y = centre + paper.locate(part.middle) * scale
        engrave(sheet, str(part.throw), (x, y), 18 * paper.zoom * scale, INK)
    start = badge[0] + size * 0.85
    writing = _writing(title, size, title_end - start, scale, paper.tilt)
    middle = Vector2((start + title_end) / 2, badge[1]).rotate(paper.tilt)
    sheet.blit(writing, writing.get_rect(center=centre + middle * scale))
    return sheet


def _writing(title: str, size: float, room: float, scale: float, tilt: float) -> Surface:
    strip = blank(2 * room * scale, 4 * size * scale)
    Canvas(strip, 2 * scale).text(title, (0, size), size, INK, bold=True, width=room)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(strip, -tilt, 1), 0.5)
