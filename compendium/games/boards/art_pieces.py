"""What moves on a board, and where it goes when taken."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.figures import carves
from compendium.drawing.kit import svg
from compendium.drawing.materials import rounded, slab, slab_side, wood
from compendium.drawing.palette import CARD, DARK_MAN, GOLD, LIGHT_MAN, SHADOW, WHITE, mix
from compendium.drawing.shapes import circle, ellipse, linear, path, placed, radial, rect, stroke
from compendium.drawing.tokens import shape_svg
from compendium.games.boards.display import Man, Pawn, Stone

_CROWN = "M-21 15L-26 -12L-11 -1L0 -20L11 -1L26 -12L21 15Z"


@carves(Man)
def man(width: int, seat: int, look: Man) -> Surface:
    """A turned disc with its owner's shape inlaid; a king is two discs and a crown."""
    colour = DARK_MAN if look.dark else LIGHT_MAN
    pale = mix(colour, "#C9AE98", 0.3) if look.dark else mix(colour, WHITE, 0.7)
    deep = mix(colour, "#080302", 0.62) if look.dark else mix(colour, "#8A6534", 0.42)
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
    inlay = mix(seat_colour(seat), WHITE, 0.3) if look.dark else seat_colour(seat)
    if look.king:
        crown = placed(path(_CROWN, GOLD, "#7A5210", 2), 0, -1, 1.22) + shape_svg(
            seat, 0, 6, 9.5, seat_colour(seat)
        )
        body = placed(disc, 50, 52, 0.9) + placed(disc + crown, 50, 41, 0.9)
    else:
        body = placed(disc + shape_svg(seat, 0, 0, 16, inlay), 50, 46, 1.02)
    return svg(width, (100, 100), top_light + dish_light + body)


@carves(Stone)
def stone(width: int, seat: int, look: Stone) -> Surface:
    """A polished pebble with its owner's shape inlaid."""
    colour = DARK_MAN if look.dark else mix(LIGHT_MAN, WHITE, 0.5)
    deep = mix(colour, SHADOW, 0.6) if look.dark else mix(colour, "#6E5A3C", 0.5)
    light, polish = radial((36, 32), 66, (0, mix(colour, WHITE, 0.28)), (0.55, colour), (1, deep))
    gleam = stroke("M20 42A32 32 0 0 1 42 17", WHITE, 5, 0.35 if look.dark else 0.9)
    inlay = shape_svg(seat, 50, 50, 15, mix(seat_colour(seat), WHITE, 0.3 if look.dark else 0))
    return svg(
        width, (100, 100), light + circle(50, 50, 47, polish, mix(deep, SHADOW, 0.4), 1.6) + gleam + inlay
    )


@carves(Pawn)
def pawn(width: int, seat: int, look: Pawn) -> Surface:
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
