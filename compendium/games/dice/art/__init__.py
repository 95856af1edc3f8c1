"""Paints the small figures that several dice games have."""

from math import pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.dice import cup
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.materials import slab
from compendium.drawing.meter import draw_meter
from compendium.drawing.palette import CARD, CREAM, FIELD_EDGE, GOLD, INK, SAND
from compendium.drawing.scenery import WOOD, show_die
from compendium.games.dice.display.figures import Blackboard, Cup, Shelf, SignTile, StrengthMeter
from compendium.geometry import Box


@paints(Shelf)
def paint_shelf(canvas: Canvas, box: Box, pose: Pose[Shelf]) -> None:
    canvas.put(art(slab, box.w / box.h, "#E3BE86", 0.045, 3), box.centre, box.w, shadow=Shadow.RAISED)
    canvas.text(pose.say(pose.now.title), (box.cx, box.y + 21), 18, INK, True, "centre", box.w - 24)
    for slot in pose.now.slots:
        hollow = Box.around(slot.centre, 54, 56)
        canvas.panel(hollow.moved(0, 1.5), CREAM, 12)
        canvas.panel(hollow, "#B88E56", 12, "#94693A", 1.5)


@paints(SignTile)
def paint_sign_tile(canvas: Canvas, box: Box, pose: Pose[SignTile]) -> None:
    tile = pose.now
    # A dash stands in for the minus, which is too slight at this size.
    sign = tile.sign.replace("−", "–")
    canvas.panel(box, GOLD if tile.on else SAND, 16, INK, 1.5, Shadow.RESTING)
    if tile.face is not None:
        show_die(canvas, tile.face, box.centre, box.w * 0.86)
    elif tile.result is None:
        canvas.text(sign, box.at(0.5, 0.47), 50, INK if tile.on else FIELD_EDGE, True, "centre")
    else:
        canvas.text(sign, box.at(0.5, 0.28), 50, INK, True, "centre")
        canvas.text(f"= {tile.result}".replace("-", "−"), box.at(0.5, 0.74), 26, INK, True, "centre")


@paints(StrengthMeter)
def paint_strength_meter(canvas: Canvas, box: Box, pose: Pose[StrengthMeter]) -> None:
    draw_meter(canvas, box, pose.now.strength)


@paints(Blackboard)
def paint_blackboard(canvas: Canvas, box: Box, pose: Pose[Blackboard]) -> None:
    canvas.panel(box, "#25382F", 12, WOOD, 12, Shadow.RAISED)
    canvas.panel(Box(box.right - 90, box.bottom - 21, 46, 9), CARD, 3)
    lines = pose.now.lines
    if not lines:
        canvas.text("?", box.centre, 150, "#5C7468", True, "centre")
        return
    rows = Box.around(box.centre, box.w - 48, min(box.h - 50, 70 * len(lines))).rows(len(lines))
    for line, row in zip(lines, rows, strict=True):
        canvas.text(line, row.centre, 36, GOLD if row == rows[-1] else CARD, True, "centre", row.w)


@paints(Cup)
def paint_cup(canvas: Canvas, box: Box, pose: Pose[Cup]) -> None:
    tipped = pose.between(pose.before.aside, pose.now.aside)
    rattle = 9 * sin(6 * pi * pose.progress) if pose.now.shakes > pose.before.shakes else 0
    # In steps of three degrees, a few pictures serve the whole movement.
    angle = 3 * round((rattle - 15 * tipped) / 3)
    centre = (box.cx + rattle, box.cy - box.h * 0.03 * tipped)
    canvas.put(art(cup), centre, box.fit(0.9).w * 0.94, angle, Shadow.RAISED)
