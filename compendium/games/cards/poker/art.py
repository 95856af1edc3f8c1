"""The poker table, and the counters with which to bet."""

from pygame import Surface

from compendium.drawing import materials
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import (
    BLACK_SUIT,
    CARD,
    CREAM,
    FELTS,
    GOLD,
    INK,
    PEN,
    RED,
    SHADOW,
    WALNUT,
    mix,
)
from compendium.drawing.shapes import around, circle, placed, rect
from compendium.games.cards.poker.display import BetCounter, Oval
from compendium.geometry import Box

_RAIL = 0.028


def _table(width: int, aspect: float) -> Surface:
    top = materials.wood(width, aspect, mix(WALNUT, "#B9793F", 0.5), seed=9)
    height, rail = top.height, max(1, round(width * _RAIL))
    materials.rounded(top, height / 2)
    inner = width - 2 * rail, height - 2 * rail
    colour = mix(FELTS["cards"], "#3FA070", 0.3)
    cloth = materials.felt(max(1, inner[0]), inner[0] / inner[1], colour, sunk=False)
    top.blit(materials.rounded(cloth, inner[1] / 2), (rail, rail))

    def line(inset: float, colour: str, thickness: float, opacity: float) -> str:
        box = (inset, inset, width - 2 * inset, height - 2 * inset)
        return rect(box, box[3] / 2, "", colour, thickness, opacity)

    lines = line(rail * 0.1, CREAM, rail * 0.08, 0.35) + line(rail * 1.15, SHADOW, rail * 0.35, 0.25)
    lines += line(rail, SHADOW, rail * 0.1, 0.6) + line(rail * 1.9, GOLD, rail * 0.07, 0.4)
    top.blit(svg(width, (width, height), lines))
    return top


@paints(Oval)
def paint_oval(canvas: Canvas, box: Box, pose: Pose[Oval]) -> None:
    canvas.put(art(_table, box.w / box.h), box.centre, box.w, shadow=Shadow.RAISED)


_COLOURS = {1: PEN, 2: RED, 5: BLACK_SUIT}


def _counter(width: int, colour: str) -> Surface:
    face = circle(0, 0, 47, colour) + around(rect((-6.5, -46.5, 13, 12), 2, CARD), 8) + circle(0, 0, 30, CARD)
    return svg(width, (100, 100), circle(50, 53, 47, mix(colour, SHADOW, 0.5)) + placed(face, 50, 48))


@paints(BetCounter)
def paint_counter(canvas: Canvas, box: Box, pose: Pose[BetCounter]) -> None:
    value = pose.now.value
    canvas.put(art(_counter, _COLOURS[value]), box.centre, box.w, shadow=Shadow.RESTING)
    canvas.text(f"+{value}", box.at(0.49, 0.47), box.w * 0.38, INK, True, "centre")
