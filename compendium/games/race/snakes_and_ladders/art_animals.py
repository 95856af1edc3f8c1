"""The jungle's monkeys, snakes and rope ladders."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.figures import carves
from compendium.drawing.kit import svg
from compendium.drawing.palette import CARD, INK, RED, SHADOW, WHITE, mix
from compendium.drawing.shapes import circle, ellipse, mirrored, placed, rect, stroke, through
from compendium.drawing.tokens import shape_svg
from compendium.games.race.snakes_and_ladders.display import Monkey
from compendium.geometry import Point

_SKIN, _ROPE, _RUNG = "#FBD9AC", "#C8964F", "#8A5A30"


def monkey_svg(fur: str, badge: str = "") -> str:
    """Sitting, in a square of 100 units."""
    deep = mix(fur, SHADOW, 0.55)

    def outline(fill: str, edge: str, line: float) -> str:
        side = circle(28, 33, 11, fill, edge, line) + ellipse(17, 90, 12, 6.5, fill, edge, line)
        return (
            mirrored(side)
            + ellipse(0, 73, 21, 20, fill, edge, line)
            + ellipse(0, 33, 26, 25, fill, edge, line)
        )

    tail = "M18 84Q42 86 40 68Q38 56 30 62"
    face = mirrored(circle(9, 30, 12, _SKIN) + circle(30, 33, 5.5, _SKIN)) + ellipse(0, 43, 18, 12, _SKIN)
    features = mirrored(circle(9, 30, 3.6, INK) + circle(10, 28.8, 1.2, WHITE) + circle(2.6, 39, 1.2, INK))
    body = stroke(tail, CARD, 13) + outline(CARD, CARD, 9) + stroke(tail, fur, 6) + outline(fur, deep, 2)
    return placed(body + face + features + stroke("M-9 45Q0 53 9 45", INK, 2.2) + badge, 50, 0)


@carves(Monkey)
def monkey(width: int, seat: int, look: Monkey) -> Surface:
    body = monkey_svg(seat_colour(seat), shape_svg(seat, 0, 74, 12, WHITE))
    return svg(width, (100, 100), placed(body, 2.5, 0, 0.95))


def _heading(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def ladder_svg(foot: Point, top: Point) -> str:
    length = dist(foot, top)
    rungs = round(length / 19)
    ropes = f"M-8 -11H{length + 8}M-8 11H{length + 8}"
    body = placed(stroke(ropes, SHADOW, 6, 0.2), 2, 3)
    for x in (length * rung / rungs for rung in range(rungs + 1)):
        body += rect((x - 3, -15, 6, 30), 3, _RUNG, mix(_RUNG, SHADOW, 0.5), 1)
    twists = "".join(f"M{x} {y - 2}l2.5 4" for x in range(-6, round(length) + 6, 6) for y in (-11, 11))
    body += (
        stroke(ropes, mix(_ROPE, SHADOW, 0.55), 6.4)
        + stroke(ropes, "#F0CE8E", 4.2)
        + stroke(twists, _ROPE, 1.2)
    )
    return placed(body, *foot, angle=_heading(foot, top))


def snake_svg(spine: Sequence[Point], colour: str) -> str:
    """From the head to the tip of the tail."""
    deep, pale = mix(colour, SHADOW, 0.55), mix(colour, "#FFF3B0", 0.75)
    girths = [9.5 * min(1, 0.14 + 2.2 * (1 - index / (len(spine) - 1))) for index in range(len(spine))]
    pieces = [(through(spine[index : index + 2]), 2 * girth) for index, girth in enumerate(girths[:-1])]
    body = "".join(stroke(line, deep, girth + 3.2) for line, girth in pieces)
    body += "".join(stroke(line, colour, girth) for line, girth in pieces)
    body += "".join(
        circle(*at, girth * 0.5, pale) for at, girth in list(zip(spine, girths, strict=True))[5::4]
    )
    eye = circle(7, -9, 6.4, WHITE, deep, 1.4) + circle(6.4, -8.4, 3.1, INK) + circle(11.5, 4, 2.8, "#F59A8C")
    head = (
        stroke("M0 9V18M0 18L-4 23M0 18L4 23", RED, 2.2)
        + ellipse(0, 0, 18, 14.5, colour, deep, 1.6)
        + mirrored(eye)
        + stroke("M-8 4Q0 12 8 4", deep, 2)
    )
    return body + placed(head, *spine[0], angle=-14 if spine[-1][0] > spine[0][0] else 14)
