"""The four suit signs, as SVG paths in a square of 100."""

from pygame import Surface

from compendium.ui.art.kit import svg

_STEM = "M50 58C50 78 44 90 34 97H66C56 90 50 78 50 58Z"
PATHS = {
    "H": "M50 96C38 78 4 56 4 31C4 15 15 6 28 6C39 6 47 13 50 23C53 13 61 6 72 6C85 6 96 15 96 31"
    "C96 56 62 78 50 96Z",
    "D": "M50 2Q67 29 89 50Q67 71 50 98Q33 71 11 50Q33 29 50 2Z",
    "S": "M50 2C62 20 95 38 95 60C95 73 85 81 74 81C64 81 56 76 52 68H48C44 76 36 81 26 81"
    "C15 81 5 73 5 60C5 38 38 20 50 2Z" + _STEM,
    "C": "M50 3A22 22 0 0 1 66 40A22 22 0 1 1 53 67H47A22 22 0 1 1 34 40A22 22 0 0 1 50 3Z" + _STEM,
}


def suit(width: int, code: str, colour: str) -> Surface:
    paths = "".join(f'<path d="M{part}" fill="{colour}"/>' for part in PATHS[code].split("M")[1:])
    return svg(width, (100, 100), paths)
