"""A child's drawing of a pig, part by part, as SVG in a space of `VIEW`."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from compendium.drawing.palette import FIELD_EDGE, GOLD, INK, WHITE
from compendium.drawing.shapes import around, circle, dashed, ellipse, mirrored, path, placed, stroke
from compendium.geometry import Point

VIEW = (450, 320)

_CRAYON = "#8C3746"
_PINK = "#F8B7B4"
_PALE_PINK = "#FBC8C2"
_DEEP_PINK = "#EF969C"
_GRASS = "#5E9E4E"


class Part(NamedTuple):
    outline: str
    fill: str
    details: str
    throw: int
    """What must be thrown to draw it."""
    middle: Point
    """Where that number is written while the part is missing."""
    tip: Point
    """Where the pencil comes to rest."""
    slant: float = -18
    """The pencil's angle there, which keeps it on the paper and off the numbers."""


def _hatching() -> str:
    """Slanting crayon strokes: chords of a circle, stretched to lie inside the body."""
    strokes = []
    for step in range(-9, 10):
        off = step / 10
        half = sqrt(1 - off**2) * (0.9 + 0.1 * (step % 2))
        ends = [(252 + 126 * (0.8 * off + 0.6 * t), 158 + 88 * (0.6 * off - 0.8 * t)) for t in (-half, half)]
        strokes.append("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*ends[0], *ends[1]))
    return stroke("".join(strokes), _DEEP_PINK, 3.2, 0.33)


def _face() -> str:
    eye = ellipse(30, -22, 8.5, 10.5, INK) + stroke("M22 -41Q31 -47 40 -40", _CRAYON, 2.6)
    return (
        mirrored(eye + circle(53, 18, 13.5, "#F49C9E", opacity=0.85))
        + circle(33, -26, 3.2, WHITE)
        + circle(-27, -26, 3.2, WHITE)
        + path("M-21 45Q0 52 21 45Q17 65 0 65Q-17 65 -21 45Z", "#7A2836", _CRAYON, 3)
        + path("M-10 61Q0 52 10 61Q0 66 -10 61Z", "#F07F8A")
        + ellipse(0, 13, 33, 23, _DEEP_PINK, _CRAYON, 4.2)
        + mirrored(ellipse(11.5, 13, 4.8, 7.5, _CRAYON))
        + stroke("M-19 1Q-13 -4 -5 -4", WHITE, 3, 0.5)
    )


def _leg(x: float, foot: float, fill: str) -> Part:
    outline = f"M{x - 23} 205L{x - 18} {foot - 7}Q{x - 18} {foot} {x - 10} {foot}H{x + 10}"
    outline += f"Q{x + 18} {foot} {x + 18} {foot - 7}L{x + 23} 205"
    hoof = path(f"M{x - 18} {foot - 17}Q{x} {foot - 13} {x + 18} {foot - 17}V{foot - 2}H{x - 18}Z", "#A95A68")
    cleft = stroke(f"M{x} {foot}v-9", _CRAYON, 3)
    return Part(outline, fill, hoof + cleft, 1, (x, foot - 20), (x + 19, foot - 28), -66)


_BODY = "M112 158C112 92 172 56 252 56C334 56 392 94 392 160C392 226 334 260 252 260C172 260 112 224 112 158Z"
_MARKINGS = (
    path(
        "M296 104C312 90 344 100 348 122C350 144 322 150 304 141C290 134 287 114 296 104Z",
        _DEEP_PINK,
        opacity=0.8,
    )
    + ellipse(284, 206, 19, 14, _DEEP_PINK, opacity=0.8)
    + circle(338, 178, 7, _DEEP_PINK, opacity=0.8)
    + stroke("M212 81Q238 72 268 75", WHITE, 7, 0.6)
)
_HEAD = "M26 140C26 92 60 62 108 62C156 62 190 92 190 140C190 186 154 214 108 214C62 214 26 186 26 140Z"

# Parts of one name are drawn by the player in this order.
_PARTS = {
    "body": (Part(_BODY, _PINK, _hatching() + _MARKINGS, 9, (272, 158), (340, 78)),),
    "head": (Part(_HEAD, _PALE_PINK, placed(_face(), 104, 138), 8, (76, 140), (177, 96)),),
    "ear": (
        Part(
            "M122 63Q140 20 192 16Q200 62 172 90Q154 66 122 63Z",
            _PINK,
            path("M144 58Q156 36 181 30Q183 56 170 72Z", _DEEP_PINK),
            7,
            (166, 46),
            (194, 18),
        ),
        Part(
            "M94 63Q76 20 24 16Q16 62 44 90Q62 66 94 63Z",
            _PINK,
            path("M72 58Q60 36 35 30Q33 56 46 72Z", _DEEP_PINK),
            7,
            (50, 46),
            (66, 28),
            -10,
        ),
    ),
    "tail": (
        Part(
            "M388 134C412 138 430 122 422 106C415 94 399 104 406 116C413 127 434 120 440 100",
            "",
            "",
            6,
            (424, 156),
            (440, 100),
            -130,
        ),
    ),
    "leg": (
        _leg(168, 306, _PINK),
        _leg(296, 308, _PINK),
        _leg(224, 298, "#EFA5A6"),
        _leg(350, 294, "#EFA5A6"),
    ),
}
_BACK_TO_FRONT = tuple(part for name in ("leg", "tail", "body", "ear", "head") for part in _PARTS[name])


def parts_named(names: Sequence[str]) -> list[Part]:
    """The parts meant by a list of names, in which the second "ear" is the other ear."""
    seen: Counter[str] = Counter()
    parts = []
    for name in names:
        parts.append(_PARTS[name][seen[name]])
        seen[name] += 1
    return parts


def missing(drawn: Sequence[Part]) -> list[Part]:
    return [part for part in _BACK_TO_FRONT if part not in drawn]


def pig(drawn: Sequence[Part], glowing: Sequence[Part], line: float, paper: str) -> str:
    """Drawn parts in crayon, and the rest as dotted outlines."""
    layers, dot = [], line - 2
    for part in _BACK_TO_FRONT:
        if part in glowing:
            layers.append(stroke(part.outline, GOLD, line + 20, 0.35) + stroke(part.outline, GOLD, line + 10))
        if part in drawn:
            layers.append(path(part.outline, part.fill) + part.details + stroke(part.outline, _CRAYON, line))
            if not part.fill:
                layers.append(stroke(part.outline, _CRAYON, line + 4) + stroke(part.outline, _PINK, line - 1))
            continue
        # The empty body hides the tops of the legs; an empty head must not bite into a drawn body.
        if part.outline == _BODY or (part.outline == _HEAD and _PARTS["body"][0] not in drawn):
            layers.append(path(part.outline, paper))
        layers.append(dashed(stroke(part.outline, FIELD_EDGE, dot), dot * 0.75, dot * 2.6))
    return "".join(layers)


def meadow() -> str:
    """The ground under the pig's feet, with tufts and a flower."""
    tuft = stroke("M-5 0L-10 -12M0 0V-17M5 0L11 -13", _GRASS, 2.6)
    bloom = around(circle(0, -8.5, 5.8, "#8DB8EA"), 5) + circle(0, 0, 4.8, GOLD)
    return (
        stroke("M6 304Q110 292 225 303T446 302", "#DCEBC6", 22)
        + "".join(placed(tuft, x, y) for x, y in ((22, 305), (102, 308), (398, 310), (432, 304)))
        + stroke("M60 302Q63 284 60 264M61 290Q70 288 74 279", _GRASS, 2.6)
        + placed(bloom, 60, 258)
    )


def sun() -> str:
    """Centred on the origin, about 35 in radius."""
    smile = stroke("M-7 4Q0 11 7 4", "#B9811A", 1.8) + mirrored(circle(6, -4, 1.8, "#B9811A"))
    return (
        around(stroke("M0 -27V-35", "#E5AC2E", 3), 12) + circle(0, 0, 20, "#FCDD76", "#E5AC2E", 2.6) + smile
    )
