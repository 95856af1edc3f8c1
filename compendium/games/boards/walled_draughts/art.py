"""The walls that rise, brick by brick, round the squares on which stones were captured."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.shapes import placed, rect
from compendium.games.boards.walled_draughts.display import Walls
from compendium.geometry import Box

_CLAYS = ("#B8492F", "#CB5F3C", "#A63F2A")
_BRICKS = 12


def _wall(width: int, laid: int) -> Surface:
    body = rect((-50, -50, 100, 100), 3, "#5A2A1C", opacity=0.5)
    for index in range(laid):
        side, place = divmod(index, 3)
        brick = rect((-58 + 31 * place, -58, 31, 23), 3, _CLAYS[(place + side) % 3], "#F0E2C8", 2.6)
        body += placed(brick, 0, 0, angle=90 * side)
    return svg(width, (120, 120), placed(body, 60, 60))


@paints(Walls)
def paint_walls(canvas: Canvas, box: Box, pose: Pose[Walls]) -> None:
    for centre in pose.now.centres:
        wall = art(_wall, round(_BRICKS * pose.progress))
        canvas.put(wall, centre, pose.now.side * 1.2, shadow=Shadow.CONTACT)
