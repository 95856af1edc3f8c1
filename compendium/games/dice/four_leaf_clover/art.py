"""Paints the picture of Four-Leaf Clover."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import INK, RED
from compendium.drawing.scenery import backdrop
from compendium.drawing.shapes import around, circle, ellipse, mirrored, path, placed, stroke
from compendium.games.dice.art.seats import name_plate
from compendium.games.dice.four_leaf_clover.display import Clover
from compendium.geometry import Box


@paints(Clover)
def paint_clover(canvas: Canvas, box: Box, pose: Pose[Clover]) -> None:
    half = "M0 0C-40 -60 -140 -130 -116 -206C-100 -254 -20 -256 0 -206Z"
    blade = mirrored(path(half, "#58AE55", "#2C6A34", 3)) + stroke("M0 -6V-204", "#8ED27E", 4)
    clover = stroke("M256 300Q250 480 290 586", "#2C6A34", 13) + placed(around(blade, 4, 45), 256, 290, 0.98)
    ladybird = (
        ellipse(0, 0, 17, 20, RED, INK, 2)
        + circle(0, -19, 9, INK)
        + stroke("M0 -18V20", INK, 2)
        + mirrored(circle(8, -4, 3.4, INK) + circle(8, 9, 3, INK))
    )
    lawn = backdrop(canvas, box, "#F2F8D8", "#D3EBB0", clover + placed(ladybird, 440, 546, angle=-30))
    for seat, at in enumerate(((143, 474), (143, 106), (369, 106))):
        name_plate(lawn, pose, seat, at, 190)
