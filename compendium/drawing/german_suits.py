"""Acorns, leaves, hearts and bells, as SVG in a square of 100."""

from compendium.drawing.palette import CARD, RED, mix
from compendium.drawing.shapes import circle, mirrored, path, placed, stroke

_OUTLINE = "#38241C"
_YELLOW, _GREEN, _BROWN = "#F4C22E", "#2F8540", "#A5561C"
INKS = {"C": "#7A3E10", "S": "#1D6B30", "H": RED, "D": "#8A5A00"}


def _inked(d: str, fill: str) -> str:
    return path(d, fill, _OUTLINE, 3)


def _acorn() -> str:
    scales = "".join(
        stroke(f"M{x} {y}q5 7 10 0", CARD, 2.2, 0.7)
        for x, y in ((30, 64), (45, 65), (60, 64), (37, 74), (53, 74))
    )
    return (
        _inked("M46 84H54L57 98H47Z", _GREEN)
        + path("M50 3C66 12 75 32 73 58H27C25 32 34 12 50 3Z", _YELLOW)
        + path("M50 3C66 12 75 32 73 58H50Z", _BROWN)
        + stroke("M50 3C66 12 75 32 73 58H27C25 32 34 12 50 3Z", _OUTLINE, 3)
        + _inked("M20 57Q50 49 80 57C81 77 66 87 50 87C34 87 19 77 20 57Z", "#4E6B22")
        + scales
    )


def _leaf() -> str:
    half = "M0 2C8 20 43 34 43 60C43 83 14 88 0 72Z"
    veins = mirrored(stroke("M0 66L27 60M0 53L22 44M0 39L12 30", _OUTLINE, 2, 0.6))
    body = (
        mirrored(path(half, mix(_GREEN, _YELLOW, 0.35)))
        + path(half, _GREEN)
        + mirrored(stroke(half.removesuffix("Z"), _OUTLINE, 3))
        + veins
        + stroke("M0 16V80Q0 92 9 96", _OUTLINE, 4)
    )
    return placed(body, 50, 0)


def _heart() -> str:
    half = "M0 94C12 77 45 56 45 32C45 16 34 8 22 8C11 8 3 14 0 24Z"
    shading = stroke("M38 28H27M38 38H25M32 48H20M24 58H14M15 68H8", _OUTLINE, 2, 0.5)
    outline = mirrored(stroke(half.removesuffix("Z"), _OUTLINE, 3))
    return placed(mirrored(path(half, "#D93428", "#D93428")) + shading + outline, 50, 0)


def _bell() -> str:
    studs = "".join(circle(x, y, 2.6, _YELLOW) for x, y in ((20, 49), (35, 52), (50, 53), (65, 52), (80, 49)))
    return (
        circle(50, 89, 8, RED, _OUTLINE, 3)
        + _inked("M41 14Q41 2 50 2Q59 2 59 14Z", _GREEN)
        + circle(50, 49, 38, _YELLOW, _OUTLINE, 3)
        + _inked("M13 56Q50 65 87 56A38 38 0 0 1 13 56Z", _GREEN)
        + _inked("M13 40Q50 49 87 40Q89 48 87 56Q50 65 13 56Q11 48 13 40Z", RED)
        + studs
        + stroke("M50 71V86", _OUTLINE, 4)
        + stroke("M27 31Q33 21 44 19", CARD, 4, 0.8)
    )


def sign(code: str) -> str:
    return {"C": _acorn, "S": _leaf, "H": _heart, "D": _bell}[code]()
