"""SVG elements as strings, limited to what SDL's reader understands."""

from collections.abc import Iterable
from math import cos, radians, sin
from zlib import crc32

from compendium.geometry import Point

Stop = tuple[float, str] | tuple[float, str, float]
"""A gradient's offset, colour and, optionally, opacity."""


def _paint(fill: str, edge: str, line: float, opacity: float) -> str:
    paint = f'fill="{fill or "none"}" opacity="{opacity:.3f}"'
    if edge:
        paint += f' stroke="{edge}" stroke-width="{line:.3f}" stroke-linejoin="round" stroke-linecap="round"'
    return paint


def path(d: str, fill: str, edge: str = "", line: float = 1, opacity: float = 1) -> str:
    return f'<path d="{d}" {_paint(fill, edge, line, opacity)}/>'


def stroke(d: str, colour: str, line: float, opacity: float = 1) -> str:
    return path(d, "", colour, line, opacity)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: str, edge: str = "", line: float = 1, opacity: float = 1
) -> str:
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{rx}" ry="{ry}" {_paint(fill, edge, line, opacity)}/>'


def circle(
    x: float, y: float, r: float, fill: str, edge: str = "", line: float = 1, opacity: float = 1
) -> str:
    return ellipse(x, y, r, r, fill, edge, line, opacity)


def rect(
    box: tuple[float, float, float, float],
    radius: float,
    fill: str,
    edge: str = "",
    line: float = 1,
    opacity: float = 1,
) -> str:
    x, y, w, h = box
    corner = max(0, min(radius, w / 2, h / 2))
    return (
        f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{corner}" {_paint(fill, edge, line, opacity)}/>'
    )


def through(points: Iterable[Point]) -> str:
    """Path data for straight lines through the points; add "Z" to close it."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polar(radius: float, angle: float) -> Point:
    """The point `angle` degrees clockwise from straight above the origin."""
    return radius * sin(radians(angle)), -radius * cos(radians(angle))


def star(tips: int, outer: float, inner: float) -> str:
    return through(polar(inner if i % 2 else outer, 180 * i / tips) for i in range(2 * tips)) + "Z"


def leaf(start: float, length: float, girth: float) -> str:
    """Path data for a leaf that begins `start` above the origin and points up."""
    belly = -start - length * 0.42
    return f"M0 {-start}Q{girth} {belly} 0 {-start - length}Q{-girth} {belly} 0 {-start}Z"


def placed(body: str, x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({angle:.2f}) scale({scale:.4f})">{body}</g>'


def squashed(body: str, across: float, down: float) -> str:
    return f'<g transform="scale({across} {down})">{body}</g>'


def mirrored(body: str) -> str:
    """The elements and their reflection in the line x = 0."""
    return body + squashed(body, -1, 1)


def around(body: str, count: int, first: float = 0) -> str:
    """Copies of the elements, turned evenly about the origin."""
    return "".join(placed(body, 0, 0, angle=first + 360 * i / count) for i in range(count))


def dashed(body: str, dash: float, gap: float) -> str:
    return f'<g stroke-dasharray="{dash:.2f} {gap:.2f}">{body}</g>'


def _gradient(kind: str, geometry: str, stops: tuple[Stop, ...]) -> tuple[str, str]:
    inside = "".join(
        f'<stop offset="{stop[0]}" stop-color="{stop[1]}" stop-opacity="{stop[2] if len(stop) == 3 else 1}"/>'
        for stop in stops
    )
    name = f"g{crc32((geometry + inside).encode()):x}"
    return f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{inside}</{kind}>', f"url(#{name})"


def linear(start: Point, end: Point, *stops: Stop) -> tuple[str, str]:
    """A gradient's definition, which must come first in the picture, and the fill that names it."""
    return _gradient("linearGradient", f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"', stops)


def radial(centre: Point, radius: float, *stops: Stop) -> tuple[str, str]:
    """Like `linear`, spreading from a centre."""
    return _gradient("radialGradient", f'cx="{centre[0]}" cy="{centre[1]}" r="{radius}"', stops)
