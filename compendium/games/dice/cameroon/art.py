"""Paints the pictures of Cameroon."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import art
from compendium.drawing.palette import CARD, DISABLED, GOLD, GREEN, HAIRLINE, INK, PAPER, RED, SAND
from compendium.drawing.scenery import BRASS, backdrop, sketch
from compendium.drawing.shapes import circle, path, rect, stroke
from compendium.drawing.tokens import token
from compendium.games.dice.art.hands import dice_row
from compendium.games.dice.art.seats import score_bars
from compendium.games.dice.cameroon.display import Cloth, CommonRow
from compendium.geometry import Box

_PADLOCK = (
    stroke("M8 16V11A7 7 0 0 1 22 11V16", INK, 3.5)
    + rect((3, 15, 24, 18), 4, BRASS, INK, 1.4)
    + circle(15, 24, 2.6, INK)
)


@paints(Cloth)
def paint_cloth(canvas: Canvas, box: Box, pose: Pose[Cloth]) -> None:
    colours = ("#1F8A55", RED, GOLD)
    border = "".join(path(f"M{16 + 24 * i} 22l12 -17l12 17Z", colours[i % 3], INK, 1) for i in range(20))
    cloth = backdrop(canvas, box, "#7A4526", "#54301B", border)
    score_bars(cloth, Box(22, 508, box.w - 44, 88), pose)


@paints(CommonRow)
def paint_common_row(canvas: Canvas, box: Box, pose: Pose[CommonRow]) -> None:
    now = pose.now
    closed = len(now.filled) == now.slots
    single = now.slots == 1
    paper = DISABLED if closed else PAPER
    canvas.panel(box, GOLD if now.bet else paper, 12)
    canvas.text(pose.say(now.name), (box.x + 12, box.cy - 1), 17, INK, True, width=128 if single else 88)
    size = 32 if single else 38
    dice_row(canvas, now.dice, (box.x + (226 if single else 122), box.cy), size)
    for index in range(now.slots):
        slot = Box.around((box.x + 371 - 40 * (now.slots - 1 - index), box.cy), 35, 34)
        if index < len(now.filled):
            seat, points = now.filled[index]
            canvas.panel(slot, seat_colour(seat), 8, INK)
            canvas.text(str(points), slot.at(0.55, 0.52), 18, CARD, True, "centre")
            canvas.put(art(token, seat), slot.at(0.08, 0.16), 15)
        else:
            canvas.panel(slot, SAND, 8, HAIRLINE, 1.5)
    if closed:
        sketch(canvas, Box.around((box.right - 36, box.cy), 30, 34), (30, 34), _PADLOCK)
    elif now.offer:
        canvas.text(f"+{now.offer}", (box.right - 36, box.cy - 1), 26, GREEN, True, "centre")
