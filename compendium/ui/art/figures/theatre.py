"""A stage with a magician, two dice under a top hat, and the sum laid out in rods and counters."""

from collections.abc import Sequence

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, PAPER, PEN, RED, SAND, mix
from compendium.drawing.scenery import DARK_WOOD, WOOD, backdrop, child, ground, show_die, sketch, stand
from compendium.drawing.shapes import circle, ellipse, path, placed, rect, squashed, star, stroke
from compendium.geometry import Box, Point
from compendium.ui.art.figures import Pose
from compendium.ui.art.figures.bank import top_hat
from compendium.ui.art.stagecraft import name_plate

_SPARKLE = path(star(5, 10, 4.5), GOLD)


def conjuror(
    canvas: Canvas, seat: int | None, feet: Point, height: float, blind: bool, sad: bool = False
) -> None:
    cape = path("M18 40L2 88Q30 96 58 88L42 40Z", "#5B2C83", INK, 1.2)
    wand = "" if sad else stroke("M55 32L66 8", INK, 3.4) + stroke("M64 12L66 8", CARD, 3.4)
    blindfold = path("M13 18H47V27H13ZM13 22L4 17V29Z", RED, INK, 1) * blind
    box = Box(feet[0] - height * 0.4, feet[1] - height, height * 0.8, height)
    sketch(canvas, box, (80, 100), placed(cape + child(seat, sad) + wand + blindfold, 10, 0))
    top_hat(canvas, (feet[0], feet[1] - height * 0.9), height * 0.44)


def theatre(canvas: Canvas, box: Box, pose: Pose, drapes: str, feet: Point, scenery: str = "") -> Canvas:
    """Curtains, boards, and the magician, who is told the number in a bubble."""
    now, dark = pose.now, mix(drapes, INK, 0.35)
    wing = path("M0 16Q0 0 16 0H84Q80 170 22 270Q44 380 36 470H0Z", drapes) + stroke(
        "M30 20Q30 170 10 266M56 20Q54 170 16 268M12 280V466", dark, 3
    )
    swags = "".join(path(f"M{x} 0Q{x + 48} 76 {x + 96} 0Z", drapes, GOLD, 3) for x in range(16, 490, 96))
    light = path(f"M{feet[0] - 24} 0h48L{feet[0] + 96} {feet[1]}h-192Z", CREAM, opacity=0.13)
    dressing = light + ground(box, 430, DARK_WOOD, 0) + wing + placed(squashed(wing, -1, 1), box.w, 0) + swags
    stage = backdrop(canvas, box, "#1D1840", "#3A2C66", dressing + scenery)
    conjuror(stage, now["magician"], feet, 220, now["right"] is None, now["right"] is False)
    name_plate(
        stage, Pose({**now, "turn": now["magician"]}, now, 1), now["magician"], (feet[0], feet[1] + 18), 170
    )
    if now["right"]:
        stars = "".join(placed(_SPARKLE, x, y, 1.4) for x, y in ((20, 90), (44, 24), (176, 20), (204, 84)))
        sketch(stage, Box.around((feet[0], feet[1] - 210), 224, 110), (224, 110), stars, pose.progress)
    elif now["told"]:
        bubble = Box.around((feet[0], feet[1] - 306), 136, 58)
        stage.panel(bubble, CARD, 29, GOLD, 4)
        stage.text(str(now["told"]), (bubble.cx, bubble.cy - 2), 40, RED, True, "centre")
    return stage


def _rods(numbers: Sequence[int]) -> tuple[Point, str]:
    """A heap for each number: rods of ten and single counters, crossed out if it is taken away."""
    body, x = "", 4.0
    for number in numbers:
        (tens, ones), left = divmod(abs(number), 10), x
        for _ in range(tens):
            notches = stroke("".join(f"M{x} {y}h14" for y in range(14, 100, 10)), CARD, 1, 0.7)
            body, x = body + rect((x, 4, 14, 100), 2, RED, INK) + notches, x + 19
        body += "".join(circle(x + 9 + 19 * (n // 5), 95 - 20 * (n % 5), 8, PEN, INK) for n in range(ones))
        x += 19 * -(-ones // 5)
        if number < 0:
            body += rect((left - 3, 1, x - left + 4, 106), 0, PAPER, opacity=0.6)
            body += stroke(f"M{left} 6L{x} 102M{x} 6L{left} 102", INK, 3)
        x += 26
    return (x - 22, 108), body


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    now = pose.now
    table = rect((336, 340, 16, 96), 0, WOOD, INK) + ellipse(344, 436, 50, 9, WOOD, INK)
    stage = theatre(canvas, box, pose, "#B3243F", (140, 424), table + rect((244, 328, 200, 20), 8, SAND, INK))
    for face, x, colour in zip(now["faces"], (304, 384), (RED, PEN), strict=False):
        if face:
            stage.panel(Box.around((x, 292), 72, 72), colour, 18)
            show_die(stage, face, (x, 292), 66)
    was, lifted = (any(side["faces"]) for side in (pose.before, now))
    # The hat drops at once: the dice under it are already out of sight.
    top_hat(stage, (344, 316 - 116 * lifted * (1 if was else pose.progress)), 200, 12 * lifted)
    stand(stage, now["helper"], (452, 452), 110)
    tray = Box(24, 468, box.w - 48, 124)
    stage.panel(tray, PAPER, 12)
    if now["rods"]:
        sketch(stage, tray.inset(12, 8), *_rods(now["rods"]))
    else:
        stage.text("?", tray.centre, 70, SAND, True, "centre")
