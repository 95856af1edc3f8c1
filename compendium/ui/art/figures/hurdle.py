"""A length of wooden fence."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.shapes import placed, rect
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

_BARK = "#54341A"


def hurdle_svg() -> str:
    """Round the origin, 100 units wide."""
    rails = "".join(rect((-48, y, 96, 12), 3, "#A8703A", _BARK, 2.5) for y in (-22, 4))
    return rails + "".join(rect((x, -34, 14, 68), 6, "#C8945A", _BARK, 2.5) for x in (-43, -7, 29))


def _hurdle(width: int) -> Surface:
    return svg(width, (100, 72), placed(hurdle_svg(), 50, 36))


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_hurdle), box.centre, box.w, shadow=Shadow.CONTACT)
