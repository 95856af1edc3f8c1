"""Gold arcs that join allied cards, from the top of one to the top of the other."""

from math import pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import GOLD, INK
from compendium.games.patience.display_row import Arcs
from compendium.geometry import Box


@paints(Arcs)
def paint_arcs(canvas: Canvas, box: Box, pose: Pose[Arcs]) -> None:
    for (x, y), (to_x, to_y) in pose.now.ends:
        rise = min(40, abs(to_x - x) / 5)
        curve = [
            (x + (to_x - x) * n / 16, y + (to_y - y) * n / 16 - rise * sin(pi * n / 16)) for n in range(17)
        ]
        for colour, width in ((INK, 7), (GOLD, 4)):
            canvas.line(curve, colour, width)
        for end in (curve[0], curve[-1]):
            canvas.disc(end, 8, GOLD, INK, 1.5)
