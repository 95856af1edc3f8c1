"""The turned wooden man of draughts and backgammon."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.kit import svg
from compendium.drawing.palette import DARK_MAN, GOLD, LIGHT_MAN, SHADOW, WHITE, mix
from compendium.drawing.shapes import ellipse, linear, path, placed, radial
from compendium.drawing.tokens import shape_svg

_CROWN = "M-21 15L-26 -12L-11 -1L0 -20L11 -1L26 -12L21 15Z"


def turned_man(width: int, seat: int, dark: bool, king: bool = False) -> Surface:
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
