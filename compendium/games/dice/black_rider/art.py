"""Paints the picture of Black Rider."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, RED
from compendium.drawing.scenery import WOOD, backdrop, badge, dissolve, sketch
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.games.dice.art.seats import cells
from compendium.games.dice.black_rider.display import Slates
from compendium.geometry import Box

_RIDER = (
    stroke("M30 62L14 76L4 72M36 64L32 92M78 62L94 72L90 86M72 64L70 92M22 46Q4 42 2 58", "#15121F", 6)
    + ellipse(52, 54, 34, 15, "#15121F", CARD, 1)
    + path("M70 46L86 16L90 8L94 16L116 34L110 42L94 36L86 60Z", "#15121F", CARD, 1)
    + path("M52 18L18 36L44 40L48 62H56L62 24Z", RED, CARD, 1)
    + circle(57, 14, 8, "#15121F", CARD, 1)
    + stroke("M44 9H70M53 8V2H61V8", "#15121F", 4)
    + circle(96, 24, 1.8, CARD)
)
_SPONGE = rect((14, 26, 92, 54), 18, GOLD, INK, 2) + "".join(
    circle(x, y, 5, "#D99A1E") for x, y in ((34, 44), (58, 62), (72, 40), (90, 60), (36, 66))
)


def _slate(strokes: int) -> str:
    marks = "".join(
        f"M{30 + 74 * (n // 5) + 15 * (n % 5)} 78l2 56" if n % 5 < 4 else f"M{22 + 74 * (n // 5)} 124l64 -36"
        for n in range(strokes)
    )
    return rect((4, 4, 172, 152), 10, "#30363A", WOOD, 8) + (stroke(marks, CARD, 4.5) if marks else "")


@paints(Slates)
def paint_slates(canvas: Canvas, box: Box, pose: Pose[Slates]) -> None:
    now = pose.now
    room = backdrop(
        canvas,
        box,
        "#E9D9B8",
        "#D3BC90",
        "".join(stroke(f"M{x} 2V{box.h - 2}", "#BFA678", 2) for x in range(64, 500, 64)),
    )
    for seat, cell in cells(room, Box(12, 14, box.w - 24, box.h - 28), pose, 0.94):
        slate = cell.fit(180 / 160)
        if seat in now.out:
            sketch(room, slate, (180, 160), _slate(0), 0.3)
            continue
        dissolve(
            room,
            slate,
            (180, 160),
            _slate(pose.before.play.points[seat]),
            _slate(now.play.points[seat]),
            pose.progress,
        )
        if now.totals[seat]:
            badge(room, now.totals[seat], slate.at(0.22, 0.25), slate.w * 0.12)
        if seat in now.marked:
            way = 0 if now.play.points == pose.before.play.points else 0.5 * (1 - pose.progress)
            room.disc(slate.at(0.72 - way, 0.24), slate.w * 0.3, CREAM)
            sketch(
                room,
                Box.around(slate.at(0.72 - way, 0.22), slate.w * 0.58, slate.h),
                (120, 96),
                _SPONGE if now.rubbing else _RIDER,
            )
