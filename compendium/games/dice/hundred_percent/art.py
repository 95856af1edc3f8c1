"""Paints the picture of Hundred Per Cent."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK, RED, SAND
from compendium.drawing.scenery import BRASS, backdrop, sketch
from compendium.drawing.shapes import circle, placed, polar, stroke, through
from compendium.games.dice.art.seats import cells, gliding_points
from compendium.games.dice.hundred_percent.display import Dials
from compendium.geometry import Box


def _dial(seat: int, percent: int) -> str:
    def arc(end: float) -> str:
        return through(polar(72, -125 + 2.5 * step) for step in range(int(end) + 1))

    ticks = "".join(stroke(through([polar(82, a), polar(88, a)]), INK, 2) for a in range(-125, 126, 25))
    filled = stroke(arc(percent), seat_colour(seat), 14) if percent else ""
    return placed(
        circle(0, 0, 97, BRASS, INK, 2)
        + circle(0, 0, 90, CARD, INK, 1)
        + stroke(arc(100), SAND, 14)
        + filled
        + ticks,
        100,
        100,
    )


@paints(Dials)
def paint_dials(canvas: Canvas, box: Box, pose: Pose[Dials]) -> None:
    pipes = stroke("M8 150H504M8 450H504M130 8V596M382 8V596", "#55697A", 16) + "".join(
        circle(x, y, 5, "#C9D3DB", INK, 1) for x in (20, 492) for y in (20, 584)
    )
    plate = backdrop(canvas, box, "#8FA3B3", "#6C8193", pipes)
    for seat, cell in cells(plate, Box(14, 14, box.w - 28, box.h - 28), pose, 0.86):
        square = cell.fit(1)
        points = pose.now.play.points[seat]
        sketch(plate, square, (200, 200), _dial(seat, min(100, points)))
        x, y = polar(square.w * 0.33, -125 + 2.5 * min(100, gliding_points(pose, seat)))
        plate.line([square.centre, (square.cx + x, square.cy + y)], RED, square.w / 45)
        plate.disc(square.centre, square.w * 0.045, INK)
        plate.text(f"{points} %", square.at(0.5, 0.76), square.w * 0.15, bold=True, align="centre")
