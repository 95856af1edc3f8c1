"""The colours, the ink line and the face that the court figures and the jester share."""

from compendium.drawing.palette import CARD, WHITE
from compendium.drawing.shapes import circle, ellipse, mirrored, path, rect, stroke

OUTLINE = "#38241C"
SKIN = "#FADCBA"
GOLD = "#F1BE3E"
DEEP_GOLD = "#C98F22"
LINEN = "#FFFBF0"
STEEL = "#DCE6EE"
RED = "#C7342A"
BLUE = "#27598F"
GREEN = "#2E7D52"
LEAF = "#4C9A55"


def inked(d: str, fill: str, line: float = 1.7) -> str:
    return path(d, fill, OUTLINE, line)


def bead(x: float, y: float, r: float, fill: str) -> str:
    return circle(x, y, r, fill, OUTLINE, min(1.5, 0.6 + r / 6))


def niche(colour: str) -> str:
    return rect((-52, -135, 104, 270), 52, colour, "#E2B94F", 1.5) + rect(
        (-48, -131, 96, 262), 48, "", CARD, 1.2
    )


def face(lashes: bool = False) -> str:
    eye = (
        ellipse(8.6, -78, 4.4, 3.2, WHITE)
        + circle(8.4, -78, 2.8, OUTLINE)
        + stroke("M4 -78.4Q8.4 -83.2 13.4 -78.4" + ("l2 -1.8" if lashes else ""), OUTLINE, 1.3)
        + stroke("M4.5 -85.3Q9 -88 14 -85", "#7A4A2A", 1.3)
        + circle(13, -69, 4.6, "#F19A8A", opacity=0.7)
    )
    return (
        inked("M-21 -82C-21 -108 21 -108 21 -82C22 -64 12 -53 0 -53C-12 -53 -22 -64 -21 -82Z", SKIN)
        + mirrored(eye)
        + circle(7.5, -79, 0.9, WHITE)
        + circle(-9.3, -79, 0.9, WHITE)
        + stroke("M0.8 -76Q4 -70 1.5 -68.8Q0 -68.2 -2 -69", "#B0714C", 1.3)
    )
