"""What moves on a board, and where it goes when taken."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.kit import svg
from compendium.drawing.materials import rounded, slab, slab_side, wood
from compendium.drawing.palette import CARD, DARK_MAN, GOLD, LIGHT_MAN, SHADOW, WHITE, mix
from compendium.drawing.shapes import circle, ellipse, linear, path, placed, radial, rect, stroke
from compendium.drawing.tokens import shape_svg

_CROWN = "M-21 15L-26 -12L-11 -1L0 -20L11 -1L26 -12L21 15Z"
_HORSE = (
    "M27 97C25 82 41 74 45 56C40 59 35 59 31 60C27 62 25 69 19 69C12 69 6 64 7 57C8 52 17 41 22 31"
    "C25 24 29 20 35 17L35 4Q44 7 47 15C72 17 80 44 77 68C76 80 73 88 74 97Z"
)
_MANE = (
    "M45 14Q56 6 67 11L65 15Q76 15 82 24L78 26Q88 31 90 42L85 41Q92 50 90 61L86 58"
    "Q90 69 85 79L82 75Q83 87 74 94L60 60Z"
)
_PLINTH = "M13 103V119A37 12 0 0 0 87 119V103A37 11 0 0 0 13 103Z"


def man(width: int, seat: int, dark: bool, king: bool = False) -> Surface:
    """A turned disc with its owner's shape inlaid; a king is two discs and a crown."""
    colour = DARK_MAN if dark else LIGHT_MAN
    pale = mix(colour, "#C9AE98", 0.3) if dark else mix(colour, WHITE, 0.7)
    deep = mix(colour, "#080302", 0.62) if dark else mix(colour, "#8A6534", 0.42)
    top_light, top = linear((-30, -38), (30, 38), (0, mix(colour, pale, 0.65)), (1, mix(colour, deep, 0.15)))
    dish_light, dish = radial((7, 9), 36, (0.3, mix(colour, pale, 0.35)), (1, mix(colour, deep, 0.6)))
    disc = (
        ellipse(0, 8, 46, 44, deep, mix(deep, SHADOW, 0.3), 1)
        + ellipse(0, 0, 46, 44, top, mix(colour, deep, 0.6), 1)
        + ellipse(0, 0, 43.5, 41.5, "", pale, 1.8, 0.8)
        + ellipse(0, 1.4, 35, 33.5, "", pale, 1.6)
        + ellipse(0, 0, 35, 33.5, "", deep, 1.8, 0.8)
        + ellipse(0, 1.2, 27, 26, pale)
        + ellipse(0, 0, 27, 26, dish)
    )
    inlay = mix(seat_colour(seat), WHITE, 0.3) if dark else seat_colour(seat)
    if king:
        crown = placed(path(_CROWN, GOLD, "#7A5210", 2), 0, -1, 1.22) + shape_svg(
            seat, 0, 6, 9.5, seat_colour(seat)
        )
        body = placed(disc, 50, 52, 0.9) + placed(disc + crown, 50, 41, 0.9)
    else:
        body = placed(disc + shape_svg(seat, 0, 0, 16, inlay), 50, 46, 1.02)
    return svg(width, (100, 100), top_light + dish_light + body)


def stone(width: int, seat: int, dark: bool) -> Surface:
    """A polished pebble with its owner's shape inlaid."""
    colour = DARK_MAN if dark else mix(LIGHT_MAN, WHITE, 0.5)
    deep = mix(colour, SHADOW, 0.6) if dark else mix(colour, "#6E5A3C", 0.5)
    light, polish = radial((36, 32), 66, (0, mix(colour, WHITE, 0.28)), (0.55, colour), (1, deep))
    gleam = stroke("M20 42A32 32 0 0 1 42 17", WHITE, 5, 0.35 if dark else 0.9)
    inlay = shape_svg(seat, 50, 50, 15, mix(seat_colour(seat), WHITE, 0.3 if dark else 0))
    return svg(
        width, (100, 100), light + circle(50, 50, 47, polish, mix(deep, SHADOW, 0.4), 1.6) + gleam + inlay
    )


def pawn(width: int, seat: int) -> Surface:
    """The cone with a round head that Halma is played with."""
    colour = seat_colour(seat)
    deep = mix(colour, SHADOW, 0.55)
    light, coat = linear(
        (24, 0), (78, 0), (0, mix(colour, WHITE, 0.3)), (0.4, colour), (1, mix(colour, deep, 0.7))
    )
    cone = "M41 34H59C60 56 76 68 78 83A28 12 0 0 1 22 83C24 68 40 56 41 34Z"
    rim = path(cone, CARD, CARD, 8) + circle(50, 23, 22, CARD)
    body = (
        path(cone, coat, deep, 1.6)
        + circle(50, 23, 18, coat, deep, 1.6)
        + circle(43, 16, 5, WHITE, opacity=0.55)
    )
    return svg(width, (100, 100), light + rim + body + shape_svg(seat, 50, 72, 18, CARD))


def horse(width: int, seat: int) -> Surface:
    """A horse's head on a round base, 1.35 times as high as it is wide."""
    colour = seat_colour(seat)
    deep, pale = mix(colour, SHADOW, 0.55), mix(colour, WHITE, 0.35)
    coat_light, coat = linear(
        (20, 20), (80, 90), (0, mix(colour, WHITE, 0.25)), (1, mix(colour, SHADOW, 0.12))
    )
    base_light, base = linear((13, 0), (87, 0), (0, colour), (0.3, colour), (1, mix(colour, SHADOW, 0.45)))
    body = (
        coat_light
        + base_light
        + "".join(path(part, CARD, CARD, 11) for part in (_HORSE, _MANE, _PLINTH))
        + path(_PLINTH, base, deep, 1.6)
        + ellipse(50, 102, 37, 10, pale, deep, 1.6)
        + path(_MANE, mix(colour, SHADOW, 0.42), deep, 1.6)
        + stroke("M62 18Q72 20 76 26M74 32Q81 35 84 41M79 49Q84 53 85 58", pale, 1.3, 0.6)
        + path(_HORSE.replace("Z", "Q50 108 27 97Z"), coat, deep, 1.8)
        + path("M45 56Q56 50 55 38Q62 56 42 66Z", deep, opacity=0.4)
        + stroke("M45 56Q55 51 54 40M10 63Q15 63 19 59", deep, 1.8)
        + stroke("M62 30Q73 48 67 74", WHITE, 3, 0.25)
        + path("M36 16Q25 15 21 28Q31 26 39 20Z", mix(colour, SHADOW, 0.42), deep, 1.2)
        + path("M38.5 10L39 18L43 16Z", deep)
        + stroke("M16 45Q25 50 28 61M22 50L49 28", GOLD, 2.8)
        + circle(23, 51, 3, GOLD, deep, 0.9)
        + ellipse(32, 32, 4.4, 4, CARD)
        + circle(31.2, 32.2, 2.7, SHADOW)
        + ellipse(12.8, 55, 1.7, 2.3, deep)
        # Large and pale, as it is all that tells red from green for some eyes.
        + shape_svg(seat, 52, 99, 33, deep)
        + shape_svg(seat, 52, 99, 28, CARD)
    )
    return svg(width, (100, 135), placed(body, 2.3, 3, 0.955))


def piece_tray(width: int, aspect: float) -> Surface:
    """An upright trough for captured men. The owner's token goes 0.38 widths below the top."""
    sheet = slab(width, aspect, "#7A4728", 0.19, seed=5)
    rim, top = round(width * 0.12), round(width * 0.74)
    w, h = max(1, width - 2 * rim), max(1, sheet.height - top - rim - slab_side(*sheet.size))
    floor = wood(w, w / h, "#C4955A", seed=6, across=True)
    shade = "".join(
        rect((0, 0, w + step * w / 110, h + step * w / 70), w / 2, "", "#2A1204", step * w / 22, 0.1)
        for step in range(1, 9)
    )
    floor.blit(svg(w, (w, h), shade))
    lip = rect((rim, top + width / 70, w, h), w / 2, "#B4825A")
    sheet.blit(svg(width, sheet.size, lip))
    sheet.blit(rounded(floor, w / 2), (rim, top))
    return sheet
