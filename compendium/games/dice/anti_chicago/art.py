"""Paints the picture of Anti-Chicago."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CREAM, GOLD, INK, RED
from compendium.drawing.scenery import BRASS, LEAF, PALE_SKY, SKY, WOOD, backdrop, cloud, ground, sketch
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.games.dice.anti_chicago.display import SkyAndSea
from compendium.games.dice.art.hands import dice_row, gliding_value, price_tags, tagged_columns, value_badge
from compendium.geometry import Box

_UP = "M40 2L78 48H56V108H24V48H2Z"


def _balloon(colour: str) -> str:
    return (
        stroke("M34 76L41 100M66 76L59 100", INK, 1.5)
        + path("M36 80C-22 34 18 2 50 2S122 34 64 80Z", colour, INK, 1.6)
        + path("M45 80C24 36 36 2 50 2S76 36 55 80Z", CREAM, INK, 1.2)
        + rect((38, 98, 24, 18), 4, WOOD, INK, 1.6)
    )


def _submarine(colour: str) -> str:
    return (
        stroke("M52 50V28H64", INK, 5)
        + rect((38, 44, 28, 22), 6, colour, INK, 1.6)
        + path("M18 82L2 64V100Z", BRASS, INK, 1.6)
        + ellipse(54, 82, 44, 25, colour, INK, 1.6)
        + "".join(circle(x, 82, 8, PALE_SKY, BRASS, 3) for x in (34, 56, 78))
    )


@paints(SkyAndSea)
def paint_sky_and_sea(canvas: Canvas, box: Box, pose: Pose[SkyAndSea]) -> None:
    call = pose.now.call
    water = {"high": 500, "low": 190, None: 350}[call]
    clouds = cloud(90, water - 50) + cloud(420, water - 70, 0.8) + cloud(260, 150 + water / 5, 0.6)
    weeds = "".join(stroke(f"M{x} 596q-14 -30 0 -56t0 -56", LEAF, 7) for x in (30, 54, 470))
    if call == "high":
        weeds = ""
    world = backdrop(canvas, box, SKY, PALE_SKY, clouds + ground(box, water, "#1F6FA3") + weeds)
    for way, top, angle, colour in (("high", 270, 0, RED), ("low", 430, 180, GOLD)):
        if call in (way, None):
            arrow = Box.around((52, 340 if call else top), 84, 124)
            sketch(world, arrow, (80, 110), path(_UP, colour, INK, 2), angle=angle)
    price_tags(world, Box(30, 10, box.w - 60, 96), pose.now.worths)
    for seat, lane in tagged_columns(world, Box(98, 0, box.w - 108, 544), pose):
        hand = pose.now.made.hands[seat]
        size = min(124, lane.w * 1.15)
        worth = gliding_value(pose, seat)
        if call == "low":
            y = 190 + (24 + 15 * max(0, 18 - worth) if hand else -12)
        else:
            y = water - size * 0.55 - (0.86 * worth if call else 0)
        craft = (_submarine if call == "low" else _balloon)(seat_colour(seat))
        sketch(world, Box.around((lane.cx, y), size, size * 1.2), (100, 120), craft)
        if call:
            value_badge(world, pose, seat, (lane.cx, y - size * 0.3 - 8), min(22, lane.w / 2.4))
        dice_row(world, hand, (lane.cx, 530), min(28, lane.w / 3.4))
