"""The sheep and the wolves, and what makes a green board their meadow."""

from random import Random

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, GOLD, SHADOW, WHITE, mix
from compendium.drawing.scenery import hurdle_svg
from compendium.drawing.shapes import around, circle, mirrored, path, placed, radial, rect, stroke, through
from compendium.drawing.tokens import shape_svg
from compendium.games.boards.wolves_and_sheep.display import Forest, Meadow, Sheep, Wolf
from compendium.geometry import Box

_DAISY = around(circle(0, -7, 5, WHITE), 5) + circle(0, 0, 4.5, GOLD)
_TUFT = stroke("M0 0L-9 -13M0 0V-18M0 0L9 -13", "#3F7634", 3.5)


def _fold(luck: Random) -> str:
    """Straw on the first rank, with a hurdle on each square that is not played on."""
    body = rect((0, 0, 1000, 100), 0, "#E9CB72")
    for _ in range(150):
        straw = stroke("M-9 0H9", luck.choice(("#C79F3E", "#F8E7A6")), 2.5)
        body += placed(straw, luck.uniform(10, 990), luck.uniform(10, 90), angle=luck.uniform(0, 180))
    return body


def _meadow(width: int, turned: bool) -> Surface:
    luck, fold_row = Random(4), 0 if turned else 9
    body = placed(_fold(luck), 0, 100 * fold_row)
    for row in range(10):
        for column in range((row + 1) % 2, 10, 2):
            x, y = 100 * column + 50, 100 * row + 50
            if row == fold_row:
                body += placed(hurdle_svg(), x, y)
            else:
                plant = _DAISY if luck.random() < 0.35 else _TUFT
                body += placed(plant, x + luck.uniform(-25, 25), y + luck.uniform(-20, 28))
    return svg(width, (1000, 1000), body)


@paints(Meadow)
def paint_meadow(canvas: Canvas, box: Box, pose: Pose[Meadow]) -> None:
    canvas.put(art(_meadow, pose.now.turned), box.centre, box.w)


_PITCH = 88


def _pine(width: int) -> Surface:
    tier = path("M0 0L40 46Q0 56 -40 46Z", "#3F8A4E", "#1D4A2A", 2.5) + path(
        "M0 3L36 45Q18 50 4 50Z", "#2E6E3E"
    )
    tiers = "".join(placed(tier, 50, y, scale) for y, scale in ((50, 1.15), (26, 0.92), (4, 0.66)))
    return svg(width, (100, 130), rect((42, 100, 16, 27), 4, "#8A5A30", "#4A2C14", 2.5) + tiers)


@paints(Forest)
def paint_forest(canvas: Canvas, box: Box, pose: Pose[Forest]) -> None:
    for index in range(int(box.h // _PITCH)):
        at = (box.cx + (18 if index % 2 else -18), box.y + (index + 0.55) * _PITCH)
        canvas.put(art(_pine), at, 74, shadow=Shadow.RESTING)


@carves(Sheep)
def sheep(width: int, seat: int, look: Sheep) -> Surface:
    light, wool = radial((-10, -14), 62, (0.4, WHITE), (1, "#DDD5C6"))
    face, edge = "#4A3F3C", "#7D7263"
    fleece = around(circle(0, -33, 13, edge, edge, 3), 11) + around(circle(0, -33, 13, "#F7F3EA"), 11)
    curls = around(stroke("M-5 -34A5 5 0 1 1 3 -31", "#CFC5B2", 1.6), 11, 16)
    ear = path("M12 -14Q28 -22 35 -9Q24 -2 13 -6Z", face) + path(
        "M18 -11Q25 -15 30 -10Q24 -7 18 -11Z", "#E7A5A0"
    )
    eye = circle(7.5, -3, 5, WHITE) + circle(6.8, -2.4, 2.8, SHADOW)
    head = path("M-16 -12Q0 -26 16 -12Q19 6 10 19Q0 26 -10 19Q-19 6 -16 -12Z", face)
    nose = path("M-4 10H4L0 14Z", "#E7A5A0", "#E7A5A0", 1.6) + stroke("M-5 17Q0 20 5 17", "#E7A5A0", 1.3)
    tuft = "".join(circle(x, y, 7.5, WHITE, "#DDD5C6") for x, y in ((-10, -17), (10, -17), (0, -19)))
    bell = circle(0, 32, 10.5, WHITE, edge) + shape_svg(seat, 0, 32, 8.5, seat_colour(seat))
    body = fleece + circle(0, 0, 36, wool) + curls + bell + mirrored(ear) + head + mirrored(eye) + nose + tuft
    return svg(width, (100, 100), light + placed(body, 50, 50))


@carves(Wolf)
def wolf(width: int, seat: int, look: Wolf) -> Surface:
    fur, dark = "#8C939C", "#22252B"
    cheek = [(13, -27), (31, -47), (36, -14), (45, 6), (36, 8), (40, 19), (17, 29), (9, 40)]
    head = through([(0, -24), *cheek, *((-x, y) for x, y in reversed(cheek))]) + "Z"
    half = (
        path("M19 -25L29 -37L31 -18Z", dark)
        + path("M0 14L9 6L30 3L34 16L15 26L8 37H0Z", "#F3EFE6")
        + path("M8 -2L25 -11L22 0Q15 4 8 -2Z", GOLD, dark, 1.8)
        + circle(16.5, -3, 2.7, dark)
        + path("M0 -24H7L5 8L7 22H0Z", mix(fur, dark, 0.4))
    )
    muzzle = path("M-7 21H7L4 28H-4Z", dark, dark, 3) + stroke("M0 28V32M-6 33Q0 35 6 33", dark, 1.6)
    base = circle(0, 3, 44, mix(seat_colour(seat), SHADOW, 0.35), CARD, 3)
    body = base + path(head, fur, dark, 2.4) + mirrored(half) + muzzle + shape_svg(seat, 0, -15, 6.5, CARD)
    return svg(width, (100, 100), placed(body, 50, 50))
