"""Line icons in a square of 24."""

from pygame import Surface

from compendium.drawing.kit import svg
from compendium.drawing.shapes import circle, path, polar, stroke, through

_LINE = 2


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}A{r} {r} 0 0 1 {x + r} {y}A{r} {r} 0 0 1 {x - r} {y}Z"


def _frame(x: float, y: float, w: float, h: float, r: float) -> str:
    arc = f"a{r} {r} 0 0 1"
    across, down = w - 2 * r, h - 2 * r
    return (
        f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}"
        f"h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"
    )


_STAR_POINTS = [polar(4.7 if i % 2 else 10, 36 * i) for i in range(10)]
_STAR = through((12 + x, 12.8 + y) for x, y in _STAR_POINTS) + "Z"

_LINES = {
    "search": _ring(10.5, 10.5, 7) + "M15.8 15.8L21 21",
    "graph": "M3 3V21H21M7 15.5L11 10L14.5 13.5L20 6",
    "die": _frame(3, 3, 18, 18, 4),
    "sliders": "M3 7.5H6M11.5 7.5H21M3 16.5H12.5M18 16.5H21" + _ring(8.7, 7.5, 2.7) + _ring(15.3, 16.5, 2.7),
    "star": _STAR,
    "back": "M15 5L8 12L15 19",
    "forward": "M9 5L16 12L9 19",
    "down": "M5 9L12 16L19 9",
    "people": _ring(9, 8, 3.6) + "M2.5 20C2.5 12.7 15.5 12.7 15.5 20M16 4.7C19.6 5.6 19.6 10.4 16 11.3"
    "M18.3 14.8Q21.5 16.3 21.5 20",
    "person": _ring(12, 7.6, 4.1) + "M4.5 20.5C4.5 12.7 19.5 12.7 19.5 20.5",
    "computer": _frame(4.5, 8, 15, 12, 3) + "M12 8V4.5M1.5 12.5V15.5M22.5 12.5V15.5",
    "clock": _ring(12, 12, 9) + "M12 7V12L15.5 14.2",
    "cake": "M4 21V14Q4 12 6 12H18Q20 12 20 14V21M2.5 21H21.5M12 12V8"
    "M4 15.7Q6 17.7 8 16.2T12 16.2T16 16.2T20 15.7",
    "board": _frame(3, 3, 18, 18, 2.5) + "M9 3V21M15 3V21M3 9H21M3 15H21",
    "cards": _frame(9.5, 3, 11.5, 16, 2) + "M6 6.3L4 6.9Q2.3 7.4 2.8 9.1L5.8 20.2Q6.3 21.9 8 21.5",
    "redo": "M15 4L20 9L15 14M20 9H9.5A5.5 5.5 0 0 0 9.5 20H15",
    "undo": "M9 4L4 9L9 14M4 9H14.5A5.5 5.5 0 0 1 14.5 20H9",
    "hint": "M9 15.5C9 13 5.8 12.3 5.8 8.4A6.2 6.2 0 0 1 18.2 8.4C18.2 12.3 15 13 15 15.5Z"
    "M9.5 18.8H14.5M11 22H13",
    "rules": "M12 6.5Q8.5 3.5 2.5 4.8V18.5Q8.5 17.3 12 20Q15.5 17.3 21.5 18.5V4.8Q15.5 3.5 12 6.5V20",
    "hand": "M7 13V5.5Q8.5 3.3 10 5.5V11M10 5.5V3.5Q11.6 1.3 13.2 3.5V11M13.2 4.7Q14.8 2.7 16.3 4.7V11.5"
    "M16.3 7.3Q17.9 5.5 19.4 7.3V15Q19 22 12.5 22Q8.5 22 6.3 18.5L3 13.2Q4.5 10.7 7 14.5",
    "phone": _frame(6.5, 2, 11, 20, 2.5) + "M10.8 18.3H13.2",
    "menu": "M4 6H20M4 12H20M4 18H20",
    "eye": "M2 12C7 3.3 17 3.3 22 12C17 20.7 7 20.7 2 12Z" + _ring(12, 12, 3),
    "turn": "M7 20V4M3 8L7 4L11 8M17 4V20M13 16L17 20L21 16",
    "tick": "M4.5 12.5L9.8 17.8L19.5 6.8",
    "close": "M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5",
    "plus": "M12 4.5V19.5M4.5 12H19.5",
    "minus": "M4.5 12H19.5",
    "pencil": "M3.5 20.5L4.8 15.2L16 4Q17.2 2.8 18.4 4L20 5.6Q21.2 6.8 20 8L8.8 19.2ZM14 6.2L17.8 10",
    "flag": "M5 21.5V3.5H19.5L16 8.5L19.5 13.5H5",
    "trophy": "M7 3.5H17V9.5A5 5 0 0 1 7 9.5ZM7 5.5H3Q2.7 11 7.4 11.5M17 5.5H21Q21.3 11 16.6 11.5"
    "M12 14.5V20M7.5 20.5H16.5",
    "bin": "M3.5 6.5H20.5M9 6.5V3H15V6.5M5.7 6.5L6.6 19.3Q6.7 21 8.5 21H15.5Q17.3 21 17.4 19.3L18.3 6.5"
    "M10 11V16.5M14 11V16.5",
    "first": "M6 5V19M18 5L11 12L18 19",
    "last": "M18 5V19M6 5L13 12L6 19",
    "again": "M20 14.5A8.3 8.3 0 1 1 18.2 6.4L20.5 9M20.5 3.5V9H15",
    "home": "M2.5 11.5L12 3L21.5 11.5M5 9.7V20.5H9.7V14.5H14.3V20.5H19V9.7",
    "warning": "M10.5 4Q12 1.7 13.5 4L21.8 18.2Q23 20.5 20.3 20.5H3.7Q1 20.5 2.2 18.2ZM12 9V13.2",
    "moon": "M20.5 14.5A9 9 0 1 1 9.5 3.5A7.2 7.2 0 0 0 20.5 14.5Z",
    "sound": "M3 9.5H6.5L11.5 5V19L6.5 14.5H3ZM15 9Q17 12 15 15M18.3 6Q22.7 12 18.3 18",
    "mute": "M3 9.5H6.5L11.5 5V19L6.5 14.5H3ZM16 9.5L21 14.5M21 9.5L16 14.5",
    "export": "M12 15V3.5M7.5 8L12 3.5L16.5 8M4 14V18.5Q4 20.5 6 20.5H18Q20 20.5 20 18.5V14",
    "import": "M12 3.5V15M7.5 10.5L12 15L16.5 10.5M4 14V18.5Q4 20.5 6 20.5H18Q20 20.5 20 18.5V14",
    "keys": _frame(2, 6, 20, 12.5, 2.5) + "M8 14.8H16M6 10.3H6.1M10 10.3H10.1M14 10.3H14.1M18 10.3H18.1",
    "list": "M9 6H21M9 12H21M9 18H21",
    "arrow": "M3.5 12H20M13.5 5.5L20 12L13.5 18.5",
    "crown": "M5 16.5L2.8 6.5L8.3 10.7L12 4L15.7 10.7L21.2 6.5L19 16.5ZM5 20.3H19",
    "handshake": "M1.5 6H5L7.5 5H10M1.5 14H3.5L9.3 19.5Q10.5 20.4 11.6 19.3M22.5 6H19L16.5 5H14"
    "Q13 5 12.2 5.8L8.6 9.4Q7.6 11.2 9.4 11.6Q10.3 11.8 11 11.1L13.3 9L19 14.7Q19.8 17 17.2 16.8"
    "L15 14.7M17.2 16.8Q17 19.4 14.4 18.6L12.3 16.7M14.4 18.6Q13.4 20.8 11.6 19.3M19 14.7L20 14H22.5",
}
_SOLIDS = {"play": "M7.5 5L19 12L7.5 19Z", "pause": "M6.5 5H9V19H6.5ZM15 5H17.5V19H15Z", "star-filled": _STAR}
_DOTS = {
    "die": ((8, 8), (16, 8), (12, 12), (8, 16), (16, 16)),
    "computer": ((9.2, 13.8), (14.8, 13.8), (12, 3.6)),
    "cake": ((12, 4.2),),
    "warning": ((12, 16.9),),
    "list": ((4, 6), (4, 12), (4, 18)),
}
NAMES = (*_LINES, *_SOLIDS)


def icon(width: int, name: str, colour: str) -> Surface:
    body = (
        path(_SOLIDS[name], colour, colour, _LINE) if name in _SOLIDS else stroke(_LINES[name], colour, _LINE)
    )
    return svg(width, (24, 24), body + "".join(circle(x, y, 1.45, colour) for x, y in _DOTS.get(name, ())))
