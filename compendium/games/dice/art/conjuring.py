"""The theatre in which the tricks are shown."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.conjuror import conjuror
from compendium.drawing.figures import Pose
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, RED, mix
from compendium.drawing.scenery import DARK_WOOD, backdrop, ground, sketch
from compendium.drawing.shapes import path, placed, squashed, star, stroke
from compendium.games.dice.art.seats import name_plate
from compendium.games.dice.display.figures import TrickIllustration
from compendium.geometry import Box, Point

_SPARKLE = path(star(5, 10, 4.5), GOLD)


def theatre(
    canvas: Canvas, box: Box, pose: Pose[TrickIllustration], drapes: str, feet: Point, scenery: str = ""
) -> Canvas:
    """Curtains, boards, and the magician, who is told the number in a bubble."""
    now = pose.now
    dark = mix(drapes, INK, 0.35)
    wing = path("M0 16Q0 0 16 0H84Q80 170 22 270Q44 380 36 470H0Z", drapes) + stroke(
        "M30 20Q30 170 10 266M56 20Q54 170 16 268M12 280V466", dark, 3
    )
    swags = "".join(path(f"M{x} 0Q{x + 48} 76 {x + 96} 0Z", drapes, GOLD, 3) for x in range(16, 490, 96))
    light = path(f"M{feet[0] - 24} 0h48L{feet[0] + 96} {feet[1]}h-192Z", CREAM, opacity=0.13)
    dressing = light + ground(box, 430, DARK_WOOD, 0) + wing + placed(squashed(wing, -1, 1), box.w, 0) + swags
    stage = backdrop(canvas, box, "#1D1840", "#3A2C66", dressing + scenery)
    conjuror(stage, now.act.magician, feet, 220, now.act.right is None, now.act.right is False)
    name_plate(stage, pose, now.act.magician, (feet[0], feet[1] + 18), 170, lit=True)
    if now.act.right:
        stars = "".join(placed(_SPARKLE, x, y, 1.4) for x, y in ((20, 90), (44, 24), (176, 20), (204, 84)))
        sketch(stage, Box.around((feet[0], feet[1] - 210), 224, 110), (224, 110), stars, pose.progress)
    elif now.act.told:
        bubble = Box.around((feet[0], feet[1] - 306), 136, 58)
        stage.panel(bubble, CARD, 29, GOLD, 4)
        stage.text(str(now.act.told), (bubble.cx, bubble.cy - 2), 40, RED, True, "centre")
    return stage
