"""Paints the picture of Double Six."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, FIELD_EDGE, GOLD, INK, RED
from compendium.drawing.scenery import GRASS, backdrop, badge, cloud, ground, sketch, stand
from compendium.drawing.shapes import path, placed, star, stroke
from compendium.games.dice.art.seats import plates_under
from compendium.games.dice.double_six.display import Balloon
from compendium.geometry import Box

_BALLOON = (
    path(
        "M100 2C160 2 196 50 196 104C196 170 136 214 100 220C64 214 4 170 4 104C4 50 40 2 100 2Z",
        "#E5483A",
        INK,
        1.6,
    )
    + path("M100 218L88 236H112Z", "#C93628", INK, 1.4)
    + stroke("M34 84Q38 42 76 28", CARD, 9, 0.55)
)


@paints(Balloon)
def paint_balloon(canvas: Canvas, box: Box, pose: Pose[Balloon]) -> None:
    now = pose.now
    fair = backdrop(
        canvas, box, "#BFE3F5", "#FDF0D2", cloud(70, 90, 0.9) + cloud(446, 200, 0.7) + ground(box, 480, GRASS)
    )
    fair.panel(Box.around((256, 222), 380, 420), None, 190, FIELD_EDGE, 2, opacity=0.6)
    badge(fair, 66, (430, 80), 27, RED, CARD)
    if now.total >= 66 and pose.progress > 0.6:
        sketch(
            fair, Box(46, 10, 420, 420), (200, 200), placed(path(star(12, 98, 52), GOLD, RED, 4), 100, 100)
        )
        fair.text(str(now.total), (256, 218), 96, RED, True, "centre")
    else:
        width = 8 * round((70 + 4.6 * min(66, pose.tween(lambda state: state.total))) / 8)
        body = Box(256 - width / 2, 446 - 1.19 * width, width, 1.19 * width)
        sketch(fair, body, (200, 238), _BALLOON)
        fair.text(str(now.total), body.at(0.5, 0.46), 8 * round(width * 0.045), CARD, True, "centre")
    places = Box(30, 0, 452, 1).columns(len(now.play.names))
    for seat, place in enumerate(places):
        if seat == now.play.turn:
            fair.line([(256, 444), (place.cx, 470)], INK, 2)
        is_out = seat in now.out
        stand(fair, seat, (place.cx, 526), 84, sad=is_out, angle=90 if is_out else 0)
    plates_under(fair, pose, places, 562)
