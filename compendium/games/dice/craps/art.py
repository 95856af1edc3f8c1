"""Paints the picture of Craps."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, RED
from compendium.drawing.scenery import DARK_WOOD, backdrop, badge, sketch
from compendium.drawing.shapes import circle, path, rect, stroke
from compendium.games.dice.craps.display import CrapsCloth
from compendium.geometry import Box

_POINTS = (4, 5, 6, 8, 9, 10)
_POST_HORN = (
    rect((2, 2, 56, 56), 8, GOLD, INK, 2.5)
    + circle(28, 35, 11, "", INK, 4)
    + stroke("M9 21Q26 29 42 22", INK, 4)
    + path("M39 19L52 11V33L39 26Z", INK)
)


@paints(CrapsCloth)
def paint_craps_cloth(canvas: Canvas, box: Box, pose: Pose[CrapsCloth]) -> None:
    now = pose.now
    rail = rect((4, 4, box.w - 8, box.h - 8), 13, "", DARK_WOOD, 8)
    cloth = backdrop(canvas, box, "#23855A", "#17603F", rail)
    for point, place in zip(_POINTS, Box(16, 16, 480, 92).columns(6, 4), strict=True):
        marked = point == now.point
        cloth.panel(place, "#124A31", 8, GOLD if marked else CREAM, 2.5)
        size, down = (30, 0.8) if marked else (42, 0.5)
        cloth.text(str(point), place.at(0.5, down), size, GOLD if marked else CREAM, True, "centre")
        if marked:
            falling = 0 if pose.before.point == point else 40 * (1 - pose.progress)
            sketch(cloth, Box.around((place.cx, place.y + 30 - falling), 52, 52), (60, 60), _POST_HORN)
    bands = Box(16, 114, 480, 332).rows(len(now.bands), 4)
    for index, (bet, band) in enumerate(zip(now.bands, bands, strict=True)):
        asked = index == now.asked
        cloth.panel(band, "#2C9668" if asked else None, 10, GOLD if asked else CREAM, 4 if asked else 2)
        cloth.text(pose.say(bet.title), (band.x + 14, band.y + 26), 24, CREAM, True, width=150)
        totals = [*((n, True) for n in bet.winners), *((n, False) for n in bet.losers)]
        radius, y = (18, band.y + 27) if len(bands) > 1 else (38, band.y + 110)
        pitch = radius * 2.3
        middle = band.right - 12 - pitch * len(totals) / 2 if len(bands) > 1 else band.cx
        for column, (total, wins) in enumerate(totals):
            at = (middle + (column - (len(totals) - 1) / 2) * pitch, y)
            winning = GOLD if total == now.point and index < 2 else CARD
            fill = winning if wins else RED
            badge(cloth, total or "?", at, radius, fill, INK if wins else CARD)
