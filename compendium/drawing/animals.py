"""The animals that serve as pieces. Each wears its owner's colour and shape."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.kit import svg
from compendium.drawing.palette import CARD, GOLD, INK, SHADOW, WHITE, mix
from compendium.drawing.shapes import around, circle, mirrored, path, placed, radial, stroke, through
from compendium.drawing.tokens import shape_svg

_BEAK = "#F08A24"
_GOOSE = (
    "M30 4C42 4 46 14 43 26C41 35 38 42 42 47C54 42 70 48 82 42L95 34C97 44 95 52 91 58C86 76 70 86 50 86"
    "C28 86 15 74 17 58C18 46 29 38 29 28C23 28 18 24 18 16C18 9 23 4 30 4Z"
)


def sheep(width: int, seat: int) -> Surface:
    light, wool = radial((-10, -14), 62, (0.4, WHITE), (1, "#DDD5C6"))
    face, edge = "#4A3F3C", "#7D7263"
    fleece = around(circle(0, -33, 13, edge, edge, 3), 11) + around(circle(0, -33, 13, "#F7F3EA"), 11)
    curls = around(stroke("M-5 -34A5 5 0 1 1 3 -31", "#CFC5B2", 1.6), 11, 16)
    ear = path("M12 -14Q28 -22 35 -9Q24 -2 13 -6Z", face) + path(
        "M18 -11Q25 -15 30 -10Q24 -7 18 -11Z", "#E7A5A0"
    )
    eye = circle(7.5, -3, 5, WHITE) + circle(6.8, -2.4, 2.8, SHADOW)
    head = path("M-16 -12Q0 -26 16 -12Q19 6 10 19Q0 26 -10 19Q-19 6 -16 -12Z", face)
    nose = path("M-4 10H4L0 14Z", "#E7A5A0", "#E7A5A0", 1.6) + stroke("M-5 17Q0 20 5 17", "#E7A5A0", 1.3)
    tuft = "".join(circle(x, y, 7.5, WHITE, "#DDD5C6") for x, y in ((-10, -17), (10, -17), (0, -19)))
    bell = circle(0, 32, 10.5, WHITE, edge) + shape_svg(seat, 0, 32, 8.5, seat_colour(seat))
    body = fleece + circle(0, 0, 36, wool) + curls + bell + mirrored(ear) + head + mirrored(eye) + nose + tuft
    return svg(width, (100, 100), light + placed(body, 50, 50))


def wolf(width: int, seat: int) -> Surface:
    fur, dark = "#8C939C", "#22252B"
    cheek = [(13, -27), (31, -47), (36, -14), (45, 6), (36, 8), (40, 19), (17, 29), (9, 40)]
    head = through([(0, -24), *cheek, *((-x, y) for x, y in reversed(cheek))]) + "Z"
    half = (
        path("M19 -25L29 -37L31 -18Z", dark)
        + path("M0 14L9 6L30 3L34 16L15 26L8 37H0Z", "#F3EFE6")
        + path("M8 -2L25 -11L22 0Q15 4 8 -2Z", GOLD, dark, 1.8)
        + circle(16.5, -3, 2.7, dark)
        + path("M0 -24H7L5 8L7 22H0Z", mix(fur, dark, 0.4))
    )
    muzzle = path("M-7 21H7L4 28H-4Z", dark, dark, 3) + stroke("M0 28V32M-6 33Q0 35 6 33", dark, 1.6)
    base = circle(0, 3, 44, mix(seat_colour(seat), SHADOW, 0.35), CARD, 3)
    body = base + path(head, fur, dark, 2.4) + mirrored(half) + muzzle + shape_svg(seat, 0, -15, 6.5, CARD)
    return svg(width, (100, 100), placed(body, 50, 50))


def goose_svg(coat: str = WHITE, rim: str = "") -> str:
    """A goose that faces left, in a square of 100 units."""
    deep = mix(coat, INK, 0.62)
    legs = stroke("M44 84V95H34M60 84V95H51", _BEAK, 5)
    outline = path(_GOOSE, rim, rim, 9) if rim else ""
    return (
        outline
        + legs
        + path("M20 12L3 20L21 24Z", _BEAK, mix(_BEAK, INK, 0.5), 1.6)
        + path(_GOOSE, coat, deep, 2.2)
        + path("M38 58Q58 50 82 54Q76 74 56 76Q40 74 38 58Z", mix(coat, INK, 0.16), deep, 1.6)
        + circle(28, 14, 4.4, WHITE)
        + circle(27.5, 14, 2.7, SHADOW)
    )


def goose(width: int, seat: int) -> Surface:
    badge = shape_svg(seat, 56, 64, 19, WHITE)
    return svg(width, (100, 100), placed(goose_svg(seat_colour(seat), CARD) + badge, 2, 3, 0.95))
