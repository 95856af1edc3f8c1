"""Four lamps, one for each suit, lit while that suit is on the table."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import GOLD, PALE_GOLD
from compendium.drawing.scenery import BRASS, DARK_WOOD
from compendium.drawing.suits import suit
from compendium.games.patience.four_suits.display import Lamps
from compendium.geometry import Box


@paints(Lamps)
def paint_lamps(canvas: Canvas, box: Box, pose: Pose[Lamps]) -> None:
    canvas.panel(box, DARK_WOOD, box.h / 2, BRASS, 3, Shadow.RAISED)
    for code, place in zip(pose.now.lit, box.inset(box.h * 0.2, 0).columns(4), strict=True):
        was, now = pose.before.lit[code], pose.now.lit[code]
        glow, radius = pose.between(was, now), box.h * 0.36
        canvas.disc(place.centre, radius, "#5A4A3A", BRASS, 4)
        canvas.disc(place.centre, radius * 1.2, GOLD, opacity=0.35 * glow)
        canvas.disc(place.centre, radius, PALE_GOLD, GOLD, 4, opacity=glow)
        canvas.put(art(suit, code), place.centre, radius * 1.15, opacity=0.45 + 0.55 * glow)
