"""A die set in a coin, which spins when it is turned over. The small die is what lies underneath."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, INK, mix
from compendium.drawing.scenery import BRASS, DARK_WOOD, show_die, sketch
from compendium.drawing.shapes import circle, dashed, placed, squashed
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    spins = pose.now["turned"] != pose.before["turned"]
    side = pose.before if spins and pose.progress < 0.5 else pose.now
    width = max(0.1, round(abs(1 - 2 * pose.progress), 1)) if spins else 1
    metal = "#C9D1D9" if side["turned"] else BRASS
    coin = circle(0, 0, 48, metal, INK, 1.6) + dashed(
        circle(0, 0, 42, mix(metal, CARD, 0.35), DARK_WOOD, 2), 2, 4
    )
    sketch(canvas, box, (100, 100), placed(squashed(coin, width, 1), 50, 50))
    if width > 0.6:
        show_die(canvas, side["face"], box.centre, box.w * 0.58)
    if side["face"] and width == 1:
        show_die(canvas, 7 - side["face"], box.at(0.87, 0.87), 36)
