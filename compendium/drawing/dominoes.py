"""Ivory tiles, upright with the higher number on top. Each number has a colour of its own."""

from pygame import Surface

from compendium.drawing.dice import PIPS
from compendium.drawing.kit import svg
from compendium.drawing.palette import INK, WHITE, mix
from compendium.drawing.shapes import around, circle, leaf, linear, path, placed, rect, stroke

_VIEW = (100, 200)
_BRASS = "#C9982E"
_COLOURS = (INK, "#0F8A96", "#2F8F3A", "#D2302A", "#8A45B8", "#1F55C0", "#D96F00")


def pips_svg(number: str) -> str:
    """Round the origin, for a half of 100 units."""
    colour, places = _COLOURS[int(number)], PIPS[int(number)]
    size = 15 if number == "1" else 11
    return "".join(
        circle(25 * x, 26 * y, size, colour, mix(colour, INK, 0.45), 1.5)
        + circle(25 * x - 3.5, 26 * y - 3.5, 2.6, WHITE, opacity=0.45)
        for x, y in places
    )


def _slab(pale: str, deep: str, edge: str) -> str:
    light, fill = linear((0, 0), (100, 200), (0, pale), (1, deep))
    return light + rect((1, 1, 98, 198), 9, fill, edge, 2) + rect((4.5, 4.5, 91, 191), 6, "", WHITE, 2, 0.4)


def domino(width: int, code: str) -> Surface:
    bar = stroke("M12 100H88", "#7A6444", 3) + circle(50, 100, 4.5, _BRASS, "#7A5A14", 1.2)
    halves = placed(pips_svg(code[0]), 50, 51) + placed(pips_svg(code[1]), 50, 149)
    return svg(width, _VIEW, _slab("#FFFEF6", "#F1E4C4", "#8F7A5C") + bar + halves)


def domino_back(width: int) -> Surface:
    rosette = around(path(leaf(6, 22, 10), _BRASS), 8) + circle(0, 0, 4, _BRASS)
    inlay = rect((14, 14, 72, 172), 4, "", _BRASS, 1.6) + placed(rosette, 50, 100)
    return svg(width, _VIEW, _slab("#6B4328", "#3C2414", "#1E1008") + inlay)
