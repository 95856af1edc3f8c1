"""Paints the pictures of One to Sixteen."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import CARD, CREAM, FIELD_EDGE, GOLD, INK, PAPER, SAND
from compendium.drawing.scenery import WOOD, backdrop, sketch
from compendium.drawing.shapes import stroke
from compendium.games.dice.art.seats import cells
from compendium.games.dice.one_to_sixteen.display import ChalkSum, NumberCards
from compendium.geometry import Box


def _squares(card: Box, gap: float) -> list[Box]:
    return [square for row in card.rows(4, gap) for square in row.columns(4, gap)]


@paints(NumberCards)
def paint_number_cards(canvas: Canvas, box: Box, pose: Pose[NumberCards]) -> None:
    now = pose.now
    turn = pose.now.play.turn
    desk = backdrop(canvas, box, "#5FA8A0", "#3C7F80")
    card = Box(194, 116, 304, 304)
    desk.panel(card, CARD, 14, seat_colour(turn), 6, Shadow.RESTING)
    for number, square in enumerate(_squares(card.inset(14), 5), 1):
        crossed = number in now.crossed[turn]
        paper = PAPER if crossed else SAND
        desk.panel(square, GOLD if number in now.glowing else paper, 10)
        desk.text(str(number), square.centre, 36, FIELD_EDGE if crossed else INK, True, "centre")
        if crossed:
            fresh = pose.progress if number not in pose.before.crossed[turn] else 1
            sketch(
                desk, square, (60, 60), stroke("M10 11L50 50M50 9L11 51", seat_colour(turn), 5, 0.8), fresh
            )
    for seat, cell in cells(
        desk, Box(10, 432, box.w - 20, 164), pose, 1 if len(now.play.names) < 5 else 1.45
    ):
        small = cell.inset(0, 2).fit(1)
        desk.panel(small, CARD, 6)
        for number, square in enumerate(_squares(small.inset(4), 2), 1):
            desk.panel(square, seat_colour(seat) if number in now.crossed[seat] else SAND, 2)


@paints(ChalkSum)
def paint_chalk_sum(canvas: Canvas, box: Box, pose: Pose[ChalkSum]) -> None:
    now = pose.now
    canvas.panel(box, "#24443A", 10, WOOD, 7, Shadow.RESTING)
    text = f"{now.terms} = {now.result}".replace("-", "−") if now.terms else "? + ? − ?"
    chalk = CREAM if now.terms else "#7E9A90"
    canvas.text(text, box.at(0.5, 0.48), 50, GOLD if now.is_wanted else chalk, True, "centre")
