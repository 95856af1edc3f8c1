"""A poker table: an oval of lighter cloth inside a wooden rail."""

from pygame import Surface

from compendium.drawing import materials
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CREAM, FELTS, GOLD, SHADOW, WALNUT, mix
from compendium.drawing.shapes import rect
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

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


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_table, box.w / box.h), box.centre, box.w, shadow=Shadow.RAISED)
