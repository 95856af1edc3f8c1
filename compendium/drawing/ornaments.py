"""The lid of the box and other decoration."""

from random import Random

from pygame import Surface

from compendium.drawing.dice import die
from compendium.drawing.kit import art, blank, svg, turned
from compendium.drawing.materials import slab, slab_side
from compendium.drawing.palette import CREAM, GOLD, MAPLE, PLAYER_COLOURS, WHITE, mix
from compendium.drawing.panels import stretched
from compendium.drawing.shapes import around, circle, leaf, path, placed, rect, star, stroke

_BURNT = "#A47744"
_LIT_EDGE = "#FAE9C6"


def lid(width: int, aspect: float) -> Surface:
    """A maple lid with a double border cut into it."""
    sheet = slab(width, aspect, MAPLE, 0.014, seed=11)
    unit = width / 884
    side = 2 * round(36 * unit) + 1

    def groove(inset: float, radius: float, line: float, opacity: float) -> str:
        box = (inset * unit, inset * unit, side - 2 * inset * unit, side - 2 * inset * unit)
        lit = placed(rect(box, radius * unit, "", _LIT_EDGE, line * unit, opacity), unit, unit)
        return lit + rect(box, radius * unit, "", _BURNT, line * unit, opacity)

    border = svg(side, (side, side), groove(18, 7, 2, 0.9) + groove(25.5, 3, 1, 0.6))
    sheet.blit(stretched(border, (width, sheet.height - slab_side(*sheet.size))))
    return sheet


def wreath(width: int) -> Surface:
    """A ring of leaves; the empty middle is 0.78 of the width across."""

    def carving(colour: str) -> str:
        leaves = around(path(leaf(89, 15, 6), colour), 20) + around(circle(0, -94, 2, colour), 20, 9)
        return circle(0, 0, 84, "", colour, 1.6) + leaves

    return svg(width, (212, 212), placed(carving(_LIT_EDGE), 106.5, 107) + placed(carving(_BURNT), 106, 106))


def confetti(width: int, aspect: float, seed: int) -> Surface:
    """Scraps of coloured paper, thickest at the top."""
    luck, view = Random(seed), (900, 900 / aspect)
    colours = (GOLD, GOLD, CREAM, *(mix(colour, WHITE, 0.25) for colour in PLAYER_COLOURS[:7]))
    scraps = []
    for _ in range(round(view[0] * view[1] / 4600)):
        colour = luck.choice(colours)
        slip = path("M-7 -3Q0 -6 7 -4V3Q0 1 -7 4Z", colour)
        streamer = stroke("M-15 0Q-11 -8 -6 -1T4 0T14 -1", colour, 2.8)
        scrap = luck.choice((slip, slip, streamer, circle(0, 0, 3.8, colour), path(star(5, 8, 3.6), colour)))
        x, y = luck.uniform(20, view[0] - 20), 20 + (view[1] - 40) * luck.random() ** 1.5
        scraps.append(placed(scrap, x, y, luck.uniform(0.7, 1.3), luck.uniform(0, 360)))
    return svg(width, view, "".join(scraps))


def logo(width: int) -> Surface:
    """A tilted die on a square surface."""
    sheet = blank(width, width)
    tilted = turned(art(die, 5), round(width * 0.9), -12)
    sheet.blit(tilted, tilted.get_rect(center=sheet.get_rect().center))
    return sheet
