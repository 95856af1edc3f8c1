"""What the box is made of: wood and felt."""

from collections.abc import Sequence
from functools import cache
from math import ceil, exp, hypot, sin, tau
from random import Random

import pygame
from pygame import Surface

from compendium.drawing.kit import blank, svg
from compendium.drawing.palette import WALNUT, WHITE, mix
from compendium.drawing.panels import stretched
from compendium.drawing.shapes import dashed, path, rect, through

# Grain barely changes along its length, so it is drawn this many times shorter and then stretched.
_SQUEEZE = 8
_NAP_TILE = 128


def height_of(width: int, aspect: float) -> int:
    return max(1, round(width / aspect))


def walnut(width: int, aspect: float) -> Surface:
    """A plank of the box."""
    return _grain(width, height_of(width, aspect), mix(WALNUT, "#4A2412", 0.42), seed=4, contrast=1.6)


def wood(width: int, aspect: float, colour: str, seed: int = 0, across: bool = False) -> Surface:
    """A plank whose grain runs from left to right or, if `across`, from top to bottom."""
    height = height_of(width, aspect)
    if across:
        return pygame.transform.rotate(_grain(height, width, colour, seed), 90)
    return _grain(width, height, colour, seed)


def slab(width: int, aspect: float, colour: str, radius: float, seed: int = 0) -> Surface:
    """A rounded board with its side showing below; `radius` is a fraction of the width."""
    height = height_of(width, aspect)
    side = slab_side(width, height)
    corner, top = radius * width, max(1, height - side)
    face = rounded(wood(width, width / top, colour, seed, across=height > 1.5 * width), corner)
    line = max(1, side * 0.28)
    small = _corners_only(face.size, corner + 2 * line)
    edge = (line / 2, line / 2, small[0] - line, small[1] - line)
    bevel = svg(small[0], small, rect(edge, corner - line / 2, "", mix(colour, "#FFF3DC", 0.55), line, 0.6))
    face.blit(stretched(bevel, face.size))
    sheet = blank(width, height)
    sheet.fill(mix(colour, "#2A1204", 0.42))
    rounded(sheet, corner).blit(face)
    return sheet


def slab_side(width: int, height: int) -> int:
    """How many pixels at the bottom of a slab are its side."""
    return max(1, round(max(width, height) ** 0.6 / 9))


def felt(
    width: int, aspect: float, colour: str, radius: float = 0.0, stitched: bool = False, sunk: bool = True
) -> Surface:
    """A cloth lit in the middle; `radius` is a fraction of the width."""
    size = width, height_of(width, aspect)
    glow = _lamplight().copy()
    tint = blank(*glow.size)
    tint.fill([min(255, round(channel * 1.13)) for channel in pygame.Color(colour)[:3]])
    glow.blit(tint, special_flags=pygame.BLEND_RGB_MULT)
    sheet = _opaque(pygame.transform.smoothscale(glow, size))
    for x in range(0, size[0], _NAP_TILE):
        for y in range(0, size[1], _NAP_TILE):
            sheet.blit(_nap(), (x, y), special_flags=pygame.BLEND_RGB_MULT)
    unit = max(0.5, (size[0] * size[1] / (904 * 660)) ** 0.4)
    if sunk:
        sheet.blit(_inner_shadow(size, radius * width, 13 * unit))
    if stitched:
        _stitch(sheet, 12 * unit, radius * width, unit)
    return rounded(sheet, radius * width)


def rounded(sheet: Surface, radius: float) -> Surface:
    """Cut the corners off the surface itself, and return it."""
    radius = min(radius, sheet.width // 2, sheet.height // 2)
    if (side := ceil(radius)) > 0:
        disc = svg(2 * side, (2 * side, 2 * side), rect((0, 0, 2 * side, 2 * side), radius, WHITE))
        disc.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        for x in (0, 1):
            for y in (0, 1):
                at = x * (sheet.width - side), y * (sheet.height - side)
                sheet.blit(disc, at, (x * side, y * side, side, side), pygame.BLEND_RGBA_MULT)
    return sheet


def cut(sheet: Surface, view: tuple[float, float], outline: str) -> Surface:
    """Keep only what lies inside the path `outline` of the surface itself, and return it."""
    mask = svg(sheet.width, view, rect((0, 0, *view), 0, WHITE, opacity=0.004) + path(outline, WHITE))
    mask.fill((0, 0, 0, 1), special_flags=pygame.BLEND_RGBA_SUB)
    sheet.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


def _opaque(sheet: Surface) -> Surface:
    """Undo the rounding by which smoothscale leaves alpha a little short of full."""
    row = blank(sheet.width, 16)
    row.fill((0, 0, 0, 255))
    # Blended blits are vectorised, blended fills not on every processor.
    sheet.fblits([(row, (0, y)) for y in range(0, sheet.height, 16)], pygame.BLEND_RGBA_MAX)
    return sheet


def _greys(size: tuple[int, int], levels: Sequence[int]) -> Surface:
    pixels = bytearray(b"\xff" * 4 * len(levels))
    pixels[::4] = pixels[1::4] = pixels[2::4] = bytes(levels)
    return pygame.image.frombytes(bytes(pixels), size, "RGBA").convert(blank(1, 1))


def _grain(length: int, breadth: int, colour: str, seed: int, contrast: float = 1) -> Surface:
    luck = Random(seed)
    unit = max(0.75, (max(length, breadth) / 1100) ** 0.6)
    short = min(length, max(16, length // _SQUEEZE))
    rows = max(2, round(breadth / (13 * unit)))
    bands = _greys((3, rows), [255 - round(luck.random() * 15 * contrast) for _ in range(3 * rows)])
    sheet = blank(short, breadth)
    sheet.fill([min(255, round(channel * (1.02 + 0.03 * contrast))) for channel in pygame.Color(colour)[:3]])
    sheet.blit(pygame.transform.smoothscale(bands, sheet.size), special_flags=pygame.BLEND_RGB_MULT)
    body = _fibres(luck, length / unit, breadth / unit, short / length, colour, contrast)
    body = f'<g transform="scale({unit})">{body}</g>'
    sheet.blit(svg(short, sheet.size, body))
    return _opaque(pygame.transform.smoothscale(sheet, (length, breadth)))


def _fibres(luck: Random, length: float, breadth: float, squeeze: float, colour: str, contrast: float) -> str:
    """Thin tapering lines that share two slow waves and part round a knot."""
    steps = max(5, round(length / 32))
    xs = [length * step / steps for step in range(steps + 1)]
    slow, quick, slope = luck.uniform(0, tau), luck.uniform(0, tau), luck.uniform(-0.012, 0.012)
    knot_x, knot_y = luck.uniform(-100, length + 100), luck.uniform(-60, breadth + 60)
    dark, pale = mix(colour, "#2A1002", 0.62), mix(colour, "#FFE2B0", 0.3)

    def course(x: float, y: float) -> float:
        wave = 6 * sin(x / 150 + slow + y / 130) + 2 * sin(x / 57 + quick - y / 75) + slope * x
        off = y - knot_y
        return y + wave + 17 * off / hypot(off, 7) * exp(-(((x - knot_x) / 105) ** 2) - (off / 65) ** 2)

    fibres, y = [], -24.0
    while (y := y + luck.uniform(1.6, 5)) < breadth + 24:
        girth, phase = luck.uniform(0.5, 1.7), luck.uniform(0, tau)
        upper = [(x * squeeze, course(x, y)) for x in xs]
        lower = [(x, v + girth * (1 + 0.7 * sin(phase + x / squeeze / 90))) for x, v in reversed(upper)]
        opacity = (0.03 + 0.13 * luck.random() ** 2) * contrast
        fibres.append(path(through(upper + lower), dark if luck.random() < 0.76 else pale, opacity=opacity))
    return "".join(fibres)


@cache
def _lamplight() -> Surface:
    halves = (
        [int(255.5 - 44 * hypot((x + 0.5) / 24, (y - 16.5) / 18) ** 1.7) for x in range(24)]
        for y in range(36)
    )
    return _greys((48, 36), [level for half in halves for level in (*reversed(half), *half)])


@cache
def _nap() -> Surface:
    return _greys(
        (_NAP_TILE, _NAP_TILE),
        Random(1).randbytes(_NAP_TILE**2).translate(bytes(255 - n // 16 for n in range(256))),
    )


def _corners_only(size: tuple[int, int], reach: float) -> tuple[int, int]:
    """The smallest picture from which `stretched` can make a frame of this size."""
    return min(size[0], 2 * ceil(reach) + 3), min(size[1], 2 * ceil(reach) + 3)


def _inner_shadow(size: tuple[int, int], radius: float, depth: float) -> Surface:
    w, h = _corners_only(size, radius + 1.5 * depth)
    rings = []
    for step in range(1, 13):
        reach = depth * (step / 12) ** 1.7
        lit = (reach * 0.9, reach * 1.3, w - reach * 1.6, h - reach * 1.75)
        grown = (lit[0] - depth, lit[1] - depth, lit[2] + 2 * depth, lit[3] + 2 * depth)
        rings.append(rect(grown, radius + depth, "", "#080402", 2 * depth, 0.1 - step * 0.005))
    return stretched(svg(w, (w, h), "".join(rings)), size)


def _stitch(sheet: Surface, inset: float, radius: float, unit: float) -> None:
    """Four runs of thread, each a thin strip, which is far cheaper than one picture of the whole cloth."""
    clear, thick = round(inset + radius * 0.5), ceil(3 * unit)
    for upright in (False, True):
        run, breadth = (sheet.height, sheet.width) if upright else sheet.size
        if (run := run - 2 * clear) < 8:
            continue
        pitch = run / (max(1, round(run / (12 * unit))) + 0.55)
        line = f'<path d="M0 {thick / 2}H{run}" stroke="#FBF0D6" stroke-width="{1.4 * unit}" opacity="0.2"/>'
        strip = svg(run, (run, thick), dashed(line, pitch * 0.55, pitch * 0.45))
        if upright:
            strip = pygame.transform.rotate(strip, 90)
        for offset in (round(inset - thick / 2), breadth - thick - round(inset - thick / 2)):
            sheet.blit(strip, (offset, clear) if upright else (clear, offset))
