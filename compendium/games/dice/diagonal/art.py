"""Paints the picture of Diagonal."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, SOFT_INK
from compendium.drawing.scenery import GRASS, backdrop, cloud, face, ground, show_die, sketch, stand
from compendium.drawing.shapes import path, placed, stroke
from compendium.games.dice.art.hands import gliding_value, tagged_columns, value_badge
from compendium.games.dice.diagonal.display import Kites
from compendium.geometry import Box

_MEADOW = 500


def _kite(colour: str) -> str:
    bows = "".join(
        placed(path("M-7 -4L7 4V-4L-7 4Z", GOLD, INK, 0.8), x, y) for x, y in ((34, 106), (42, 124))
    )
    return (
        stroke("M40 92Q28 108 40 120T36 138", INK, 1.4)
        + path("M40 2L76 36L40 94L4 36Z", colour, INK, 1.8)
        + path("M40 2L76 36H4L40 94Z", CARD, opacity=0.3)
        + face(40, 36, 1.7)
        + bows
    )


@paints(Kites)
def paint_kites(canvas: Canvas, box: Box, pose: Pose[Kites]) -> None:
    scenery = cloud(70, 220) + cloud(440, 300, 0.8) + cloud(230, 400, 0.6) + ground(box, _MEADOW, GRASS, 24)
    sky = backdrop(canvas, box, "#6DB7E8", "#FFF1CF", scenery)
    for index, thrown in enumerate(pose.now.made.hands[pose.now.play.turn] or (3, 5, 3)):
        x = box.w / 2 + 120 * (index - 1)
        lit = thrown in (3, 5)
        show_die(sky, thrown, (x, 66), 104, opacity=1 if lit and pose.now.play.dice else 0.55)
        if lit:
            beam = stroke("M26 69L74 20", "#FFB400", 24, 0.55)
            sketch(sky, Box.around((x, 66), 104, 104), (100, 100), beam)
    for seat, lane in tagged_columns(sky, Box(12, 0, box.w - 24, 544), pose):
        lift = gliding_value(pose, seat) / 15
        size = min(92, lane.w)
        feet = lane.x + lane.w * 0.25
        kite = (lane.x + lane.w * (0.6 + 0.1 * lift), 470 - 250 * lift)
        sky.line([(feet + size * 0.25, 538 - size * 0.68), kite], SOFT_INK, 1.5)
        sketch(
            sky,
            Box.around((kite[0], kite[1] + size * 0.3), size, size * 1.75),
            (80, 140),
            _kite(seat_colour(seat)),
        )
        stand(sky, seat, (feet, 538), size, sad=pose.now.made.values[seat] == 0)
        value_badge(sky, pose, seat, (kite[0], kite[1] - size * 0.62), 18)
