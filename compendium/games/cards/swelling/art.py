"""A player as a balloon, which swells with the cards in the hand."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK
from compendium.drawing.scenery import face, sketch
from compendium.drawing.shapes import ellipse, path, stroke
from compendium.games.cards.swelling.display import Balloon
from compendium.geometry import Box


@paints(Balloon)
def paint_balloon(canvas: Canvas, box: Box, pose: Pose[Balloon]) -> None:
    cards, seat = pose.now.cards, pose.now.seat
    skin = (
        ellipse(50, 50, 47, 48, seat_colour(seat), INK, 1.4)
        + path("M50 97L44 106H56Z", seat_colour(seat), INK, 1.2)
        + stroke("M20 38Q24 18 42 12", CARD, 5, 0.5)
    )
    body = skin + ellipse(50, 36, 24, 15, CARD, opacity=0.85) + face(50, 34, 1.4, sad=cards > 12)
    width = 2 * round(box.fit(100 / 108).w * min(1, 0.56 + pose.tween(lambda state: state.cards) / 41) / 2)
    balloon = Box(box.cx - width / 2, box.bottom - 1.08 * width, width, 1.08 * width)
    if pose.now.string:
        canvas.line([(box.cx, box.bottom), (box.cx, box.bottom + pose.now.string)], CARD, 1.5)
    sketch(canvas, balloon, (100, 108), body)
    canvas.text(str(cards), balloon.at(0.5, 0.66), max(15, width * 0.28), CARD, True, "centre")
