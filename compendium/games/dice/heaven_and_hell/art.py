"""Paints the picture of Heaven and Hell."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, PEN
from compendium.drawing.scenery import SKY, backdrop, badge, cloud, ground, show_die
from compendium.drawing.shapes import path, rect, stroke
from compendium.games.dice.art.seats import score_bars
from compendium.games.dice.heaven_and_hell.display import CloudsAndFlames
from compendium.geometry import Box


@paints(CloudsAndFlames)
def paint_clouds_and_flames(canvas: Canvas, box: Box, pose: Pose[CloudsAndFlames]) -> None:
    flames = "".join(
        path(f"M{x - 40} 452Q{x - 36} 400 {x} {340 + x * 7 % 40}Q{x + 4} 396 {x + 40} 452Z", colour)
        for colour, start in (("#E8582C", 44), ("#F8B133", 80))
        for x in range(start, 480, 72)
    )
    table = rect((60, 250, 392, 12), 6, "#DDF4FA", CARD, 2, 0.8) + stroke(
        "M92 262V440M420 262V440", "#DDF4FA", 7, 0.7
    )
    world = backdrop(
        canvas,
        box,
        SKY,
        "#7A1E22",
        cloud(160, 86, 2.2) + cloud(352, 86, 2.2) + flames + ground(box, 446, "#4A1418", 0) + table,
    )
    risen = pose.progress if pose.now.play.points != pose.before.play.points else 1
    for x, top in zip((160, 352), pose.now.play.dice, strict=False):
        show_die(world, top, (x, 212), 84)
        world.text(str(10 * top), (x, 170 - 80 * risen), 52, PEN, True, "centre")
        show_die(world, 7 - top, (x, 304), 76, 180, 0.6)
        badge(world, 7 - top, (x, 310 + 74 * risen), 27, GOLD)
    score_bars(world, Box(20, 460, box.w - 40, 130), pose)
