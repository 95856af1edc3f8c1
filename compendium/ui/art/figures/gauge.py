"""Points taken so far, as bars with a mark. Two sides pull from the opposite ends of one bar."""

from compendium.drawing import palette
from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art
from compendium.drawing.tokens import token
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    points, total, mark = pose.now["points"], pose.now["total"], pose.now["mark"]
    shares = [
        min(1, pose.between(was, now) / total)
        for (_, now), (_, was) in zip(points, pose.before["points"], strict=True)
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
