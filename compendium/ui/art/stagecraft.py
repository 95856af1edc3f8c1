"""The kit from which the dice games' pictures are put together.

Their state always has `names`, `turn`, `points`, `dice` and `round`.
"""

from collections.abc import Iterator, Sequence
from math import pi, sin

from compendium.geometry import Box, Point
from compendium.ui.art import palette
from compendium.ui.art.attire import seat_colour
from compendium.ui.art.dice import die
from compendium.ui.art.figures import Pose
from compendium.ui.art.kit import Shadow, art, svg
from compendium.ui.art.palette import CARD, GOLD, INK, mix
from compendium.ui.art.shapes import circle, ellipse, linear, path, placed, rect, stroke
from compendium.ui.art.tokens import shape_svg, token
from compendium.ui.canvas import Canvas

SKY, PALE_SKY, GRASS, LEAF = "#8FCBEF", "#E6F5FB", "#8CC46B", "#4E9A4B"
WOOD, DARK_WOOD, SKIN, BRASS = "#C9975A", "#7A4A26", "#F7CFA6", "#D9A836"


def sketch(canvas: Canvas, box: Box, view: Point, body: str, opacity: float = 1, angle: float = 0) -> None:
    """SVG elements, drawn in a space of size `view`, as large as will fit the box."""
    canvas.put(art(svg, view, body), box.centre, box.fit(view[0] / view[1]).w, angle, opacity=opacity)


def dissolve(canvas: Canvas, box: Box, view: Point, before: str, now: str, progress: float) -> None:
    if progress < 1 and before != now:
        sketch(canvas, box, view, before)
    sketch(canvas, box, view, now, progress if before != now else 1)


def backdrop(canvas: Canvas, box: Box, top: str, bottom: str, scenery: str = "") -> Canvas:
    """A painted board that fills the box. Returns a canvas whose origin is its corner, as for `scenery`."""
    shade, fill = linear((0, 0), (0, box.h), (0, top), (1, bottom))
    body = shade + rect((0, 0, box.w, box.h), 16, fill) + scenery
    canvas.put(art(svg, (box.w, box.h), body), box.centre, box.w, shadow=Shadow.RAISED)
    return canvas.shifted(box.x, box.y)


def ground(box: Box, y: float, colour: str, wave: float = 14) -> str:
    """Scenery: everything below `y`, with a gently rolling edge."""
    w, h = box.w, box.h
    edge = f"M0 {y}Q{w / 4} {y - wave} {w / 2} {y}T{w} {y}"
    return path(f"{edge}V{h - 16}Q{w} {h} {w - 16} {h}H16Q0 {h} 0 {h - 16}Z", colour)


def cloud(x: float, y: float, scale: float = 1) -> str:
    puffs = circle(-24, 4, 17, CARD) + circle(0, -6, 24, CARD) + circle(26, 4, 17, CARD)
    return placed(puffs + rect((-24, 2, 50, 19), 0, CARD), x, y, scale)


def face(x: float, y: float, scale: float = 1, sad: bool = False) -> str:
    eyes = circle(-5, -2, 1.7, INK) + circle(5, -2, 1.7, INK)
    cheeks = circle(-9, 4, 2.6, "#F08A7E", opacity=0.6) + circle(9, 4, 2.6, "#F08A7E", opacity=0.6)
    return placed(eyes + cheeks + stroke("M-4 7Q0 3 4 7" if sad else "M-5 4Q0 9 5 4", INK, 1.4), x, y, scale)


def child(seat: int | None, sad: bool = False) -> str:
    """A small person in a space of 60 by 100, wearing the seat's colour and shape."""
    shirt = BRASS if seat is None else seat_colour(seat)
    arms = "M19 46L8 64M41 46L52 64" if sad else "M19 46L5 32M41 46L55 32"
    return (
        stroke("M24 70L21 95H15M36 70L39 95H45", "#4A3A5A", 6.5)
        + stroke(arms, INK, 8)
        + stroke(arms, SKIN, 5.5)
        + path("M18 41Q30 35 42 41L45 74H15Z", shirt, INK, 1.4)
        + ("" if seat is None else shape_svg(seat, 30, 57, 7, CARD))
        + circle(30, 22, 17, SKIN, INK, 1.4)
        + path("M13 21Q12 3 30 3Q48 3 47 21Q38 17 33 10Q25 18 13 21Z", mix(shirt, INK, 0.55))
        + face(30, 25, 1, sad)
    )


def stand(
    canvas: Canvas, seat: int | None, feet: Point, height: float, sad: bool = False, angle: float = 0
) -> None:
    box = Box(feet[0] - height * 0.3, feet[1] - height, height * 0.6, height)
    sketch(canvas, box, (60, 100), child(seat, sad), angle=round(angle))


def tween(pose: Pose, key: str, seat: int | None = None) -> float:
    """A number of the state, or a seat's, on its way from what it was."""
    was, now = (side[key] if seat is None else side[key][seat] for side in (pose.before, pose.now))
    return float(was + (now - was) * pose.progress * pose.progress * (3 - 2 * pose.progress))


def hop(pose: Pose, seat: int) -> float:
    """How high a seat is off the ground while its points change, from 0 to 1."""
    return sin(pi * pose.progress) if pose.now["points"][seat] != pose.before["points"][seat] else 0


def badge(
    canvas: Canvas, text: object, at: Point, radius: float = 16, fill: str = CARD, ink: str = INK
) -> None:
    canvas.disc(at, radius, fill, INK, 1.4)
    canvas.text(
        str(text).replace("-", "−"), (at[0], at[1] - 1), radius * 1.15, ink, True, "centre", 1.8 * radius
    )


def show_die(canvas: Canvas, face: int, at: Point, size: float, angle: float = 0, opacity: float = 1) -> None:
    canvas.put(art(die, face), at, size, angle, Shadow.CONTACT, opacity)


def name_plate(canvas: Canvas, pose: Pose, seat: int, at: Point, width: float, score: object = None) -> None:
    """A seat's token and name, and perhaps a number; gold while it is that seat's turn."""
    name, figure = pose.now["names"][seat], "" if score is None else str(score).replace("-", "−")
    end = canvas.measure(figure, 18, True) + 7 * bool(figure)
    plate = Box.around(at, min(width, canvas.measure(name, 16, True) + end + 46), 30)
    lit = seat == pose.now["turn"]
    canvas.panel(plate, palette.PALE_GOLD if lit else CARD, 15, GOLD if lit else None, 2.5, Shadow.CONTACT)
    canvas.put(art(token, seat), (plate.x + 17, plate.cy), 20)
    canvas.text(name, (plate.x + 31, plate.cy - 1), 16, bold=True, width=plate.w - end - 41)
    canvas.text(figure, (plate.right - 11, plate.cy - 1), 18, seat_colour(seat), True, "right")


def cells(
    canvas: Canvas, area: Box, pose: Pose, aspect: float, scores: Sequence[object] | None = None
) -> Iterator[tuple[int, Box]]:
    """A box for each seat, as large as will fit, over that seat's name plate."""
    for seat, cell in enumerate(area.tiles(len(pose.now["names"]), aspect, 8)):
        yield seat, Box(cell.x, cell.y, cell.w, cell.h - 32)
        name_plate(canvas, pose, seat, (cell.cx, cell.bottom - 16), cell.w, scores and scores[seat])


def lanes(
    canvas: Canvas, area: Box, pose: Pose, tallest: float, scores: Sequence[object] | None = None
) -> Iterator[tuple[int, Box]]:
    """A strip for each seat: under its name plate, or beside it when there are many."""
    count = len(pose.now["names"])
    for seat, row in enumerate(Box.around(area.centre, area.w, min(area.h, tallest * count)).rows(count, 6)):
        score = scores and scores[seat]
        if row.h >= 96:
            name_plate(canvas, pose, seat, (row.cx, row.y + 17), row.w, score)
            yield seat, Box(row.x, row.y + 36, row.w, row.h - 38)
        else:
            name_plate(canvas, pose, seat, (row.x + 64, row.cy), 128, score)
            yield seat, Box(row.x + 134, row.y, row.w - 134, row.h)


def plates(canvas: Canvas, area: Box, pose: Pose, scores: Sequence[object] | None = None) -> None:
    """Every seat's name plate, in one row or two."""
    count = len(pose.now["names"])
    rows = Box.around(area.centre, area.w, 72).rows(2) if count > 3 else [area]
    places = [place for row in rows for place in row.columns(-(-count // len(rows)), 4)]
    for seat in range(count):
        name_plate(canvas, pose, seat, places[seat].centre, places[seat].w, scores and scores[seat])


def race(canvas: Canvas, area: Box, pose: Pose, goal: float | None = None) -> None:
    """A paper with a bar for each seat, which shows who is ahead."""
    points = pose.now["points"]
    canvas.panel(area, palette.PAPER, 12, shadow=Shadow.CONTACT)
    halves = area.inset(12, 8).columns(1 + (len(points) > 4), 16)
    rows = [row for half in halves for row in half.rows(-(-len(points) // len(halves)))]
    for seat, (score, row) in enumerate(zip(points, rows, strict=False)):
        bar = Box(row.x + 28, row.cy - 7, row.w - 70, 14)
        canvas.put(art(token, seat), (row.x + 11, row.cy), min(24, row.h))
        canvas.panel(bar, palette.SAND, 7)
        if (length := bar.w * min(1, tween(pose, "points", seat) / (goal or max(*points, 1)))) > 2:
            canvas.panel(Box(bar.x, bar.y, length, bar.h), seat_colour(seat), 7)
        canvas.text(str(score), (row.right, row.cy - 1), 18, bold=True, align="right")


def bird(colour: str = "#A9764A") -> str:
    """In a space of 100 by 70, facing left."""
    return (
        stroke("M42 56V68H36M54 56V68H48", "#C77B2B", 2.5)
        + path("M66 34L99 16L94 40Z", mix(colour, INK, 0.35), INK, 1.4)
        + ellipse(50, 38, 29, 21, colour, INK, 1.4)
        + ellipse(42, 46, 17, 11, "#F1DDBB")
        + path("M46 28Q74 22 80 42Q58 52 46 28Z", mix(colour, INK, 0.3), INK, 1.2)
        + path("M12 16L0 23L13 27Z", GOLD, INK, 1.2)
        + circle(26, 21, 16, colour, INK, 1.4)
        + circle(21, 18, 3, INK)
    )


def tree(crown: str = LEAF) -> str:
    """In a space of 200 by 240."""
    puffs = ((52, 108, 48), (148, 108, 48), (100, 62, 58), (100, 122, 50))
    return (
        path("M84 238Q94 190 88 140H112Q106 190 118 238Z", DARK_WOOD, INK, 1.6)
        + "".join(circle(x, y, r + 2, mix(crown, INK, 0.4)) for x, y, r in puffs)
        + "".join(circle(x, y, r, crown) for x, y, r in puffs)
    )
