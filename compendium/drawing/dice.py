"""Dice, the tray they are thrown in, and the cup that hides them."""

from pygame import Surface

from compendium.drawing.kit import svg
from compendium.drawing.materials import cut, felt, wood
from compendium.drawing.palette import FELTS, GOLD, RED, SHADOW, WHITE, mix
from compendium.drawing.shapes import (
    circle,
    dashed,
    ellipse,
    linear,
    path,
    placed,
    radial,
    rect,
    squashed,
    star,
    stroke,
    through,
)
from compendium.geometry import Point

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS: tuple[tuple[Point, ...], ...] = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    (*_CORNERS[2:], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)
_TRAY_HEIGHT = 324
_TRAY_SIDE = 8
_TRAY_RIM = 21


def die(width: int, face: int) -> Surface:
    """An ivory die showing `face`; 0 is a blank one."""
    top_light, top = linear((15, 0), (80, 90), (0, "#FFFEF8"), (0.55, "#FAF2DE"), (1, "#EEE0C0"))
    side_light, side = linear((0, 70), (0, 100), (0, "#E9DAB8"), (0.6, "#D9C59C"), (1, "#B39A6C"))
    radius, colour = (13.5, RED) if face == 1 else (8.3, "#33241C")
    pip_light, pit = radial(
        (radius * 0.25, radius * 0.4),
        radius * 1.3,
        (0, mix(colour, WHITE, 0.17)),
        (1, mix(colour, SHADOW, 0.5)),
    )
    pip = (
        circle(0.3, 1.2, radius + 0.5, WHITE)
        + circle(0, -0.3, radius + 0.6, "#D9C8A4")
        + circle(0, 0, radius, pit)
    )
    body = (
        top_light
        + side_light
        + pip_light
        + rect((5, 2, 90, 97.5), 20, side, "#A58C60", 0.6)
        + rect((5, 0.5, 90, 88), 19, top)
        + rect((7, 2.5, 86, 84), 17, "", WHITE, 2, 0.65)
        + "".join(placed(pip, 50 + 22.5 * x, 44.5 + 23 * y) for x, y in PIPS[face])
    )
    return svg(width, (100, 100), body)


def dice_tray(width: int, aspect: float) -> Surface:
    """A maple octagon lined with felt. A wider tray keeps its corners and grows in the middle."""
    view = _TRAY_HEIGHT * aspect, _TRAY_HEIGHT
    outer, inner = _octagon(view[0], 1), _octagon(view[0], _TRAY_RIM)
    outline, well = through(outer) + "Z", through(inner) + "Z"
    side = path(outline, "#94693A", "#94693A", 2)
    sheet = svg(width, view, "".join(placed(side, 0, drop) for drop in (_TRAY_SIDE / 2, _TRAY_SIDE)))
    aspect = width / sheet.height
    sheet.blit(cut(wood(width, aspect, "#E3BE86", seed=2), view, outline))
    mitres = "".join(through(pair) for pair in zip(outer, inner, strict=True))
    edges = (
        stroke(mitres, "#8A6234", 1, 0.6)
        + stroke(outline, "#F8E4BC", 1.6, 0.8)
        + stroke(well, "#F8E4BC", 3, 0.6)
    )
    sheet.blit(svg(width, view, edges))
    cloth = felt(width, aspect, FELTS["cards"], sunk=False)
    shade = "".join(
        placed(stroke(well, "#040A06", 4 * step, 0.085), step * 0.3, step * 0.7) for step in range(1, 8)
    )
    cloth.blit(svg(width, view, shade))
    sheet.blit(cut(cloth, view, well))
    return sheet


def _octagon(width: float, inset: float) -> list[Point]:
    height = _TRAY_HEIGHT - _TRAY_SIDE
    # 0.414 is the tangent of 22.5°, which keeps the rim equally thick on the slanting sides.
    corner = 0.28 * min(width, height) + 0.414 * inset
    right, bottom = width - inset, height - inset
    return [
        (corner, inset),
        (width - corner, inset),
        (right, corner),
        (right, height - corner),
        (width - corner, bottom),
        (corner, bottom),
        (inset, height - corner),
        (inset, corner),
    ]


def cup(width: int) -> Surface:
    """An upturned leather cup, 0.9 times as wide as it is high."""
    hide_light, hide = linear(
        (4, 0), (86, 0), (0, "#6B3A1C"), (0.3, "#A96636"), (0.62, "#83481F"), (1, "#45230F")
    )
    band_light, band = linear((2, 0), (88, 0), (0, "#43230F"), (0.3, "#70401F"), (1, "#2C1508"))
    dark, thread = "#2C1508", "#F0D7A4"
    stitches = "M16.5 22A29 10 0 0 0 73.5 22M5.5 81.5A40 13 0 0 0 84.5 81.5"
    lacing = "".join(f"M{63 + n * 1.15} {35 + n * 7.5}l5.5 3.2m-0.6 -4.8l-4.4 6.4" for n in range(6))
    body = (
        hide_light
        + band_light
        + path("M16 13L5 80A40 14 0 0 0 85 80L74 13Z", hide, dark, 1.2)
        + path("M5.5 73Q1.5 76 2 84A43 15 0 0 0 88 84Q88.5 76 84.5 73A39.5 13 0 0 1 5.5 73Z", band, dark, 1.2)
        + stroke("M6 73.5A39.5 13 0 0 0 60 85", "#C98B55", 0.9, 0.6)
        + stroke("M65 30L72.5 82", dark, 1.1, 0.7)
        + stroke(lacing, thread, 1, 0.8)
        + dashed(stroke(stitches, thread, 1.1, 0.85), 2.4, 2.8)
        + ellipse(45, 13, 29, 11.5, "#A2622F", dark, 1.2)
        + ellipse(45, 13, 24, 8.4, "#7C431E", "#C98B55", 0.9)
        + stroke("M23 35L18.5 71", WHITE, 3, 0.13)
        + placed(
            squashed(
                circle(0, 0, 14, "", GOLD, 1, 0.8) + path(star(8, 11, 4.5), GOLD, opacity=0.85), 0.92, 1
            ),
            43,
            57,
        )
    )
    return svg(width, (90, 100), body)
