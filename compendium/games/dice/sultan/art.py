"""Paints the picture of Sultan."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, FIELD_EDGE, GOLD, HAIRLINE, INK, PAPER, RED, SAND
from compendium.drawing.scenery import BRASS, backdrop, ground, show_die, sketch, stand
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.games.dice.sultan.display import Throne
from compendium.geometry import Box

_TURBAN = (
    path("M50 14Q44 0 60 0Q56 8 50 14Z", "#2FA39A")
    + ellipse(50, 38, 44, 24, CARD, INK, 2)
    + stroke("M10 44Q40 40 70 17M90 44Q60 40 30 17", HAIRLINE, 2.5)
    + circle(50, 32, 8, RED, GOLD, 3)
)


@paints(Throne)
def paint_throne(canvas: Canvas, box: Box, pose: Pose[Throne]) -> None:
    now = pose.now
    arches = "".join(
        path(f"M{x - 62} 400V150Q{x - 62} 80 {x} 34Q{x + 62} 80 {x + 62} 150V400Z", "#1C5560", BRASS, 4)
        for x in (92, 256, 420)
    )
    seat = (
        path("M96 370V190Q96 130 166 100Q236 130 236 190V370Z", "#B3243F", GOLD, 9)
        + rect((76, 340, 180, 44), 14, GOLD, INK, 2)
        + rect((56, 384, 220, 26), 5, "#E3A92C", INK, 2)
    )
    palace = backdrop(canvas, box, "#2F8A90", "#27747C", arches + ground(box, 404, "#7A2A3A", 0) + seat)
    arriving = 1 - pose.progress if now.sultan != pose.before.sultan else 0
    if now.sultan is not None:
        stand(palace, now.sultan, (166, 384 + 120 * arriving), 216)
    sketch(palace, Box.around((166, 306 if now.sultan is None else 170), 112, 72), (100, 64), _TURBAN)
    scroll = (
        rect((12, 14, 136, 186), 2, PAPER, FIELD_EDGE, 2)
        + rect((2, 2, 156, 20), 10, SAND, FIELD_EDGE, 2)
        + rect((2, 192, 156, 20), 10, SAND, FIELD_EDGE, 2)
    )
    sketch(palace, Box(312, 120, 170, 228), (160, 214), scroll)
    palace.text(pose.say(now.scroll), (397, 170), 22, RED, True, "centre", 130)
    show_die(palace, now.order, (397, 256), 104, opacity=1 if now.order else 0.4)
