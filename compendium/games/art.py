"""Paints the figures that more than one family has."""

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, PEN, RED, SHADOW
from compendium.drawing.shapes import ellipse, path, placed, radial, rect, stroke
from compendium.drawing.tokens import token
from compendium.games.display.figures import Gauge, Hat, Mat, Ring, Saucer, Tablecloth
from compendium.geometry import Box


@paints(Mat)
def paint_mat(canvas: Canvas, box: Box, pose: Pose[Mat]) -> None:
    canvas.panel(box, SHADOW, 18, opacity=0.14)
    canvas.panel(box, None, 18, GOLD, 1.5, opacity=0.4)


@paints(Ring)
def paint_ring(canvas: Canvas, box: Box, pose: Pose[Ring]) -> None:
    canvas.put(art(_ring, box.w, box.h), box.centre, box.w)


def _ring(width: int, w: float, h: float) -> Surface:
    ovals = "".join(
        f'<ellipse cx="{w / 2}" cy="{h / 2}" rx="{w / 2 - inset}" ry="{h / 2 - inset}" fill="none" '
        f'stroke="#E9D9A0" stroke-opacity="{opacity}" stroke-width="1.3"/>'
        for inset, opacity in ((1, 0.42), (7, 0.24))
    )
    return svg(width, (w, h), ovals)


def _saucer(width: int) -> Surface:
    light, well = radial((56, 38), 48, (0.3, "#7A4A26"), (1, "#43230F"))
    body = (
        ellipse(50, 36, 49, 30, "#94693A")
        + ellipse(50, 31, 49, 30, "#E3BE86", "#F8E4BC", 1)
        + ellipse(50, 31, 44.5, 26.5, "", "#B88E56", 0.7)
        + ellipse(50, 31, 40, 23, well, "#F8E4BC", 1)
    )
    return svg(width, (100, 67), light + body)


@paints(Saucer)
def paint_saucer(canvas: Canvas, box: Box, pose: Pose[Saucer]) -> None:
    canvas.put(art(_saucer), box.centre, box.w, shadow=Shadow.RESTING)
    canvas.text(pose.say(pose.now.caption), (box.cx, box.bottom + 14), 17, CREAM, True, "centre", box.w + 16)


def _plumed() -> str:
    barbs = "".join(
        stroke(f"M{62 + 6 * i} {30 - 5.2 * i + 0.5 * i * i}l{3 + i} 6", "#CDBB94", 0.7) for i in range(5)
    )
    return (
        path("M3 46Q14 34 50 38Q86 36 97 50Q90 68 50 66Q14 64 3 46Z", "#3A2418", INK, 1.2)
        + stroke("M7 48Q18 61 50 62Q84 64 93 51", GOLD, 1.2)
        + path("M29 48L33 17Q50 7 66 17L71 48Q50 58 29 48Z", "#57351F", INK, 1.2)
        + stroke("M38 20L36 35", "#8A5A36", 2.4)
        + path("M30 39Q50 48 70 39L71 48Q50 58 29 48Z", RED, INK, 1)
        + path("M58 44Q52 14 78 4Q94 0 98 14Q92 12 91 20Q86 18 84 27Q78 26 75 34Q66 35 58 44Z", CARD, INK, 1)
        + stroke("M58 44Q66 16 90 8", "#B9A47C", 1)
        + barbs
        + rect((51, 41, 11, 12), 2, "", GOLD, 2.2)
    )


def _top() -> str:
    body = (
        path("M-40 14Q-30 8 0 10Q30 8 40 14Q36 29 0 29Q-36 29 -40 14Z", "#1F1D2B", "#8C89A6", 1)
        + path("M-22 16L-26 -24H26L22 16Q0 25 -22 16Z", "#292738", "#8C89A6", 1)
        + ellipse(0, -24, 26, 6, "#3C3950", "#8C89A6", 1)
        + path("M-23 6Q0 14 23 6L22 16Q0 25 -22 16Z", RED)
        + stroke("M-17 -14L-15 3", CARD, 3, 0.3)
    )
    return placed(body, 50, 36, angle=8)


def _hat(width: int, kind: str) -> Surface:
    return svg(width, (100, 70), _plumed() if kind == "plumed" else _top())


@paints(Hat)
def paint_hat(canvas: Canvas, box: Box, pose: Pose[Hat]) -> None:
    canvas.put(art(_hat, pose.now.kind), box.centre, box.w, shadow=Shadow.RESTING)


@paints(Gauge)
def paint_gauge(canvas: Canvas, box: Box, pose: Pose[Gauge]) -> None:
    points, total, mark = pose.now.points, pose.now.total, pose.now.mark
    shares = [
        min(1, pose.between(was, now) / total)
        for (_, now), (_, was) in zip(points, pose.before.points, strict=True)
    ]
    canvas.panel(box, palette.PAPER, 14, shadow=Shadow.RESTING)
    inner = box.inset(12, 7)
    if len(points) == 2:
        bar = Box(inner.x, inner.bottom - 16, inner.w, 14)
        canvas.panel(bar, palette.HAIRLINE, 7)
        for (seat, score), share, right in zip(points, shares, (False, True), strict=True):
            _fill(
                canvas, Box(bar.right - bar.w * share if right else bar.x, bar.y, bar.w * share, bar.h), seat
            )
            x, y = inner.right - 10 if right else inner.x + 10, (inner.y + bar.y) / 2
            canvas.put(art(token, seat), (x, y), 20)
            canvas.text(
                str(score),
                (x - 16 if right else x + 16, y),
                19,
                bold=True,
                align="right" if right else "left",
            )
        _mark(canvas, bar, mark and mark / total)
        return
    for (seat, score), share, row in zip(points, shares, inner.rows(len(points)), strict=True):
        bar = Box(row.x + 60, row.cy - 6, row.w - 60, 12)
        canvas.put(art(token, seat), (row.x + 9, row.cy), 18)
        canvas.text(str(score), (bar.x - 7, row.cy), 16, bold=True, align="right")
        canvas.panel(bar, palette.HAIRLINE, 6)
        _fill(canvas, Box(bar.x, bar.y, bar.w * share, bar.h), seat)
        _mark(canvas, bar, mark and mark / total)


def _fill(canvas: Canvas, bar: Box, seat: int) -> None:
    if bar.w >= 2:
        canvas.panel(bar, seat_colour(seat), bar.h / 2)


def _mark(canvas: Canvas, bar: Box, share: float | None) -> None:
    if share:
        canvas.panel(Box.around(bar.at(share, 0.5), 6, bar.h + 9), palette.GOLD, 3, palette.INK, 1.2)


@paints(Tablecloth)
def paint_cloth(canvas: Canvas, box: Box, pose: Pose[Tablecloth]) -> None:
    w, h, check = round(box.w), round(box.h), 22
    dye = PEN if pose.now.colour == "blue" else RED
    down = "".join(rect((x, 8, check, h - 16), 0, dye, opacity=0.22) for x in range(17, w - 28, 2 * check))
    across = "".join(rect((8, y, w - 16, check), 0, dye, opacity=0.22) for y in range(16, h - 28, 2 * check))
    body = rect((0, 0, w, h), 14, CREAM) + down + across + rect((8, 8, w - 16, h - 16), 7, "", dye, 2, 0.6)
    canvas.put(art(svg, (w, h), body), box.centre, box.w, shadow=Shadow.CONTACT)
