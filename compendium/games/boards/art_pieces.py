"""What moves on a board, and where it goes when taken."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.figures import carves
from compendium.drawing.kit import svg
from compendium.drawing.materials import rounded, slab, slab_side, wood
from compendium.drawing.men import turned_man
from compendium.drawing.palette import CARD, DARK_MAN, LIGHT_MAN, SHADOW, WHITE, mix
from compendium.drawing.shapes import circle, linear, path, radial, rect, stroke
from compendium.drawing.tokens import shape_svg
from compendium.games.boards.display import Man, Pawn, Stone


@carves(Man)
def man(width: int, seat: int, look: Man) -> Surface:
    return turned_man(width, seat, look.dark, look.king)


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
