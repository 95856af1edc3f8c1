"""What the pictures are drawn with: a few bright colours in one dark outline."""

from compendium.drawing.palette import INK, WHITE
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke

RED, ORANGE, YELLOW, GREEN, DARK_GREEN = "#E03C31", "#F5902B", "#FFD23F", "#6DBE45", "#2F8A46"
BLUE, PALE_BLUE, VIOLET, PINK, DEEP_PINK = "#2F7FD1", "#BFE4F7", "#9258C4", "#F9B9C4", "#EE859B"
BROWN, TAN, GREY = "#8C5A32", "#E3B778", "#A9B2BD"
_OUTLINE = 2.4


def shape(outline: str, colour: str) -> str:
    return path(outline, colour, INK, _OUTLINE)


def oval(x: float, y: float, across: float, down: float, colour: str) -> str:
    return ellipse(x, y, across, down, colour, INK, _OUTLINE)


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return oval(x, y, radius, radius, colour)


def block(x: float, y: float, w: float, h: float, colour: str, radius: float = 2) -> str:
    return rect((x, y, w, h), radius, colour, INK, _OUTLINE)


def line(course: str) -> str:
    return stroke(course, INK, _OUTLINE)


def stem(course: str, colour: str, width: float) -> str:
    """A thick line with an outline of its own."""
    return stroke(course, INK, width + 2 * _OUTLINE) + stroke(course, colour, width)


def eye(x: float, y: float, radius: float = 4) -> str:
    return circle(x, y, radius, INK) + circle(x - radius / 3, y - radius / 3, radius / 3, WHITE)


def gleam(course: str) -> str:
    return stroke(course, WHITE, 4, 0.6)
