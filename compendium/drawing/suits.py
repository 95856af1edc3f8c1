"""The four suit signs, as SVG paths in a square of 100."""

from pygame import Surface

from compendium.drawing import german_suits
from compendium.drawing.attire import worn
from compendium.drawing.kit import svg
from compendium.drawing.palette import BLACK_SUIT, RED
from compendium.drawing.shapes import path, placed

_STEM = "M47 56C48 78 44 90 33 97H67C56 90 52 78 53 56Z"
PATHS = {
    "H": "M50 96C38 78 4 56 4 31C4 15 15 6 28 6C39 6 47 13 50 23C53 13 61 6 72 6C85 6 96 15 96 31"
    "C96 56 62 78 50 96Z",
    "D": "M50 2Q67 29 89 50Q67 71 50 98Q33 71 11 50Q33 29 50 2Z",
    "S": "M50 2C62 20 93 38 93 60C93 73 84 81 73 81C64 81 56 76 52 68H48C44 76 36 81 27 81"
    "C16 81 7 73 7 60C7 38 38 20 50 2Z" + _STEM,
    "C": "M29 24A21 21 0 0 1 71 24A21 21 0 0 1 29 24Z"
    "M3 60A21 21 0 0 1 45 60A21 21 0 0 1 3 60Z"
    "M55 60A21 21 0 0 1 97 60A21 21 0 0 1 55 60Z"
    "M40 40H60L56 47L65 43L57 66H43L35 43L44 47Z" + _STEM,
}
_COLOURS = {
    "classic": {"H": RED, "D": RED, "S": BLACK_SUIT, "C": BLACK_SUIT},
    "four-colour": {"H": RED, "D": "#1660D0", "S": BLACK_SUIT, "C": "#12805C"},
    "german": german_suits.INKS,
}


def suit_colour(code: str) -> str:
    return _COLOURS[worn().pack][code]


def suit_svg(code: str, cx: float, cy: float, size: float, colour: str = "", angle: float = 0) -> str:
    """The sign centred on a point, in the suit's own colour unless another is given."""
    if worn().pack == "german":
        return placed(placed(german_suits.sign(code), -50, -50), cx, cy, size / 100, angle)
    parts = "".join(path(f"M{part}", colour or suit_colour(code)) for part in PATHS[code].split("M")[1:])
    return placed(placed(parts, -50, -50), cx, cy, size / 100, angle)


def suit(width: int, code: str, colour: str = "") -> Surface:
    return svg(width, (100, 100), suit_svg(code, 50, 50, 100, colour))
