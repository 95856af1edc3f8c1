"""A player's tray for the men they have captured."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art
from compendium.drawing.pieces import piece_tray
from compendium.drawing.tokens import token
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(piece_tray, box.w / box.h), box.centre, box.w, shadow=Shadow.RAISED)
    canvas.put(art(token, pose.now["seat"]), (box.cx, box.y + 0.38 * box.w), 36, shadow=Shadow.CONTACT)
