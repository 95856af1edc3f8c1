"""The players' markers, the counters they play for, and medals."""

from random import Random

from pygame import Surface

from compendium.drawing.animals import ANIMALS, head_svg
from compendium.drawing.attire import seat_colour, worn
from compendium.drawing.engraving import engrave
from compendium.drawing.kit import svg
from compendium.drawing.palette import INK, PEN, PLAYER_COLOURS, RED, SHADOW, WHITE, mix
from compendium.drawing.shapes import (
    circle,
    dashed,
    ellipse,
    linear,
    path,
    placed,
    polar,
    squashed,
    star,
    stroke,
    through,
)

TALLEST_STACK = 10
_RIMLESS_BELOW = 24
_REACH = 40
_SOFTENING = 7

# Each outline, with how far down its optical centre lies. All reach about 40 from the origin.
_SHAPES = (
    ("M-37 0A37 37 0 0 1 37 0A37 37 0 0 1 -37 0Z", 0),
    ("M-26 -32H26Q32 -32 32 -26V26Q32 32 26 32H-26Q-32 32 -32 26V-26Q-32 -32 -26 -32Z", 0),
    ("M0 -36L39 32H-39Z", 9),
    ("M0 -40L34 0L0 40L-34 0Z", 0),
    (through((x, y + 3) for x, y in (polar(20 if i % 2 else 41, 36 * i) for i in range(10))) + "Z", 3),
    (through(polar(39, 30 + 60 * corner) for corner in range(6)) + "Z", 0),
    ("M-13 -36H13V-13H36V13H13V36H-13V13H-36V-13H-13Z", 0),
    ("M8 -37A37 37 0 1 0 36 14C2 27 -15 -12 8 -37Z", 0),
    ("M0 -40C8 -24 28 -8 28 11A28 28 0 0 1 -28 11C-28 -8 -8 -24 0 -40Z", 9),
    ("M-31 -35H31Q29 -14 11 0Q29 14 31 35H-31Q-29 14 -11 0Q-29 -14 -31 -35Z", 0),
)
# A shrunken copy of a hollow-sided shape would run over its edge.
_INNER_LINES = {7: "M-13 -17A23 23 0 0 0 10 25", 9: "M-16 -25H16L-16 25H16Z"}
_METALS = {1: "#F2BC38", 2: "#C4CAD2", 3: "#CE8A52"}


def shape_svg(seat: int, cx: float, cy: float, r: float, fill: str) -> str:
    """The seat's animal or shape, reaching about `r` from its centre."""
    if (animal := worn().animals[seat]) in ANIMALS:
        return placed(circle(0, 0, 46, fill) + head_svg(animal), cx, cy, r / 41)
    return placed(
        path(_SHAPES[worn().shapes[seat]][0], fill, fill, _SOFTENING), cx, cy, r / (_REACH + _SOFTENING / 2)
    )


def token(width: int, seat: int) -> Surface:
    return marker(width, *worn().marker(seat))


def marker(width: int, hue: int, shape: int, animal: str = "") -> Surface:
    if animal in ANIMALS:
        disc = circle(50, 50, 47, PLAYER_COLOURS[hue], WHITE, 5)
        return svg(width, (100, 100), disc + placed(head_svg(animal), 50, 50, 0.8))
    colour, (outline, middle) = PLAYER_COLOURS[hue], _SHAPES[shape]
    light, fill = linear((0, -40), (0, 40), (0, mix(colour, WHITE, 0.17)), (1, mix(colour, SHADOW, 0.06)))
    side = mix(colour, SHADOW, 0.35)
    if width < _RIMLESS_BELOW:
        body = placed(path(outline, side, side, 9), 0, 2) + placed(path(outline, fill, fill, 8), 0, -1.5)
        return svg(width, (100, 100), light + placed(body, 50, 50, 1.06))
    pale = mix(colour, WHITE, 0.5)
    if shape in _INNER_LINES:
        inner = stroke(_INNER_LINES[shape], pale, 2.2)
    else:
        inner = placed(stroke(outline, pale, 3.4), 0, middle * 0.36 - 1, 0.64)
    body = (
        path(outline, WHITE, WHITE, 18)
        + path(outline, side, side, 6)
        + placed(path(outline, fill, fill, 5), 0, -1.4, 0.98)
        + inner
    )
    return svg(width, (100, 100), light + placed(body, 50, 50))


def chip_stack(width: int, count: int, seat: int | None = None) -> Surface:
    """Up to ten counters, standing on the bottom of a surface 1.5 times as high as it is wide."""
    colour = "#E0AE45" if seat is None else seat_colour(seat)
    dark, ivory = mix(colour, SHADOW, 0.5), "#FFF6DF"
    light, side = linear(
        (-45, 0),
        (45, 0),
        (0, mix(colour, SHADOW, 0.15)),
        (0.3, mix(colour, WHITE, 0.08)),
        (1, mix(colour, SHADOW, 0.42)),
    )
    emblem = (
        path(star(8, 19, 9), mix(colour, SHADOW, 0.3)) if seat is None else shape_svg(seat, 0, 0, 19, ivory)
    )
    face = circle(0, 0, 29, mix(colour, SHADOW, 0.07), ivory, 1.6) + emblem
    luck, chips = Random(3), []
    for level in range(min(count, TALLEST_STACK)):
        chip = path("M-45 0V9A45 24 0 0 0 45 9V0Z", side, dark, 1.2)
        marks = ""
        turn = luck.uniform(0, 60)
        for angle in (turn + 60 * mark for mark in range(6)):
            rim = [polar(45, angle + step) for step in (-9, 0, 9)]
            marks += path(through([*rim, polar(35, angle + 9), polar(35, angle - 9)]) + "Z", ivory)
            if front := [(x, y * 24 / 45) for x, y in rim if y > 0]:
                lower = [(x, y + 8.3) for x, y in reversed(front)]
                chip += path(through(front + lower) + "Z", mix(ivory, dark, 0.2))
        chip += ellipse(0, 0, 45, 24, mix(colour, WHITE, 0.13), dark, 1) + squashed(marks + face, 1, 24 / 45)
        askew = luck.uniform(-2.5, 2.5)
        chips.append(placed(chip, 50 + (askew if level else 0), 115.5 - 9.7 * level))
    return svg(width, (100, 150), light + "".join(chips))


def medal(width: int, place: int) -> Surface:
    """Gold, silver or bronze on a ribbon, on a square surface."""
    metal = _METALS[place]
    dark = mix(metal, "#3A1E04", 0.5)
    light, fill = linear((25, 30), (75, 95), (0, mix(metal, WHITE, 0.55)), (1, mix(metal, SHADOW, 0.1)))
    body = (
        light
        + path("M80 2H58L38 38H60Z", PEN)
        + path("M72 2H66L46 38H52Z", WHITE, opacity=0.85)
        + path("M20 2H42L62 38H40Z", RED)
        + path("M28 2H34L54 38H48Z", WHITE, opacity=0.85)
        + circle(50, 64.5, 34, dark)
        + circle(50, 62, 34, fill, dark, 1.4)
        + dashed(circle(50, 62, 30, "", dark, 1.8, 0.55), 0.1, 4.6)
        + circle(50, 62, 26, metal, mix(metal, dark, 0.55), 1.4)
    )
    sheet = svg(width, (100, 100), body)
    engrave(sheet, str(place), (width * 0.5, width * 0.62), width * 0.46, INK)
    return sheet
