"""A player's rack, with a socket for each thing that they need in order to win."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art
from compendium.drawing.materials import slab
from compendium.drawing.pieces import pawn
from compendium.drawing.tokens import token
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    seat, pitch = pose.now["seat"], pose.now["pitch"]
    canvas.put(art(slab, box.w / box.h, "#7A4728", 0.19, 5), box.centre, box.w, shadow=Shadow.RAISED)
    canvas.put(art(token, seat), (box.cx, box.y + 32), 36, shadow=Shadow.CONTACT)
    for index, (x, y) in enumerate(pose.now["at"]):
        canvas.disc((x, y + 1.5), pitch * 0.43, "#B4825A")
        canvas.disc((x, y), pitch * 0.43, "#4A2812")
        if index < pose.now["pegs"]:
            canvas.put(art(pawn, seat), (x, y - 1), pitch * 0.95)
