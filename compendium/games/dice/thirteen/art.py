"""Paints the picture of Thirteen."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import GOLD, INK, PALE_GOLD, PAPER, RED
from compendium.drawing.scenery import BRASS, DARK_WOOD, WOOD, backdrop, badge, ground, sketch
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.drawing.tokens import chip_stack
from compendium.games.dice.thirteen.display import PriceList
from compendium.geometry import Box

_CHEST = (
    path("M6 26Q6 4 40 4Q74 4 74 26Z", DARK_WOOD, INK, 2)
    + rect((6, 26, 68, 30), 3, WOOD, INK, 2)
    + stroke("M20 6V56M60 6V56M6 27H74", GOLD, 5)
    + rect((34, 22, 12, 15), 3, GOLD, INK, 1.4)
)
_HORSESHOE = (
    stroke("M24 8C0 44 24 54 40 54C56 54 80 44 56 8", INK, 13)
    + stroke("M24 8C0 44 24 54 40 54C56 54 80 44 56 8", "#AEB7C2", 9)
    + "".join(circle(x, y, 1.6, INK) for x, y in ((19, 22), (18, 38), (30, 52), (50, 52), (62, 38), (61, 22)))
)


@paints(PriceList)
def paint_price_list(canvas: Canvas, box: Box, pose: Pose[PriceList]) -> None:
    inn = backdrop(
        canvas,
        box,
        "#4A3426",
        "#35241A",
        ellipse(256, 414, 120, 34, "#23160F", BRASS, 2) + ground(box, 456, "#6B4A2B", 0),
    )
    tags = [tag for row in Box(16, 16, box.w - 32, 316).rows(4, 6) for tag in row.columns(4, 6)]
    for total, tag in enumerate(tags, 3):
        thrown = total == sum(pose.now.play.dice)
        paper = PALE_GOLD if total in (12, 13) else PAPER
        inn.panel(tag, GOLD if thrown else paper, 10, shadow=Shadow.CONTACT)
        inn.text(str(total), (tag.x + 26, tag.cy), 28, bold=True, align="centre")
        if total in (12, 13):
            sketch(
                inn,
                Box(tag.x + 48, tag.y, tag.w - 54, tag.h),
                (80, 62),
                _CHEST if total == 12 else _HORSESHOE,
            )
        else:
            inn.put(art(chip_stack, abs(total - 12)), (tag.right - 20, tag.cy - 2), 28)
            inn.text(f"−{abs(total - 12)}", (tag.right - 37, tag.cy + 8), 19, RED, True, "right")
    badge(inn, pose.now.pot, (400, 408), 25)
