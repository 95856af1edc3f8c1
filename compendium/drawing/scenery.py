"""Painted boards, and the skies, children, birds and badges that stand on them."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.dice import die
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, GOLD, INK, mix
from compendium.drawing.shapes import circle, ellipse, linear, path, placed, rect, stroke
from compendium.drawing.tokens import shape_svg
from compendium.geometry import Box, Point

SKY, PALE_SKY, GRASS, LEAF = "#8FCBEF", "#E6F5FB", "#8CC46B", "#4E9A4B"
WOOD, DARK_WOOD, SKIN, BRASS = "#C9975A", "#7A4A26", "#F7CFA6", "#D9A836"
_BARK = "#54341A"


def sketch(canvas: Canvas, box: Box, view: Point, body: str, opacity: float = 1, angle: float = 0) -> None:
    """SVG elements, drawn in a space of size `view`, as large as will fit the box."""
    canvas.put(art(svg, view, body), box.centre, box.fit(view[0] / view[1]).w, angle, opacity=opacity)


def dissolve(canvas: Canvas, box: Box, view: Point, before: str, now: str, progress: float) -> None:
    if progress < 1 and before != now:
        sketch(canvas, box, view, before)
    sketch(canvas, box, view, now, progress if before != now else 1)


def backdrop(canvas: Canvas, box: Box, top: str, bottom: str, scenery: str = "") -> Canvas:
    """A painted board that fills the box. Returns a canvas whose origin is its corner, as for `scenery`."""
    shade, fill = linear((0, 0), (0, box.h), (0, top), (1, bottom))
    body = shade + rect((0, 0, box.w, box.h), 16, fill) + scenery
    canvas.put(art(svg, (box.w, box.h), body), box.centre, box.w, shadow=Shadow.RAISED)
    return canvas.shifted(box.x, box.y)


def ground(box: Box, y: float, colour: str, wave: float = 14) -> str:
    """Scenery: everything below `y`, with a gently rolling edge."""
    w, h = box.w, box.h
    edge = f"M0 {y}Q{w / 4} {y - wave} {w / 2} {y}T{w} {y}"
    return path(f"{edge}V{h - 16}Q{w} {h} {w - 16} {h}H16Q0 {h} 0 {h - 16}Z", colour)


def cloud(x: float, y: float, scale: float = 1) -> str:
    puffs = circle(-24, 4, 17, CARD) + circle(0, -6, 24, CARD) + circle(26, 4, 17, CARD)
    return placed(puffs + rect((-24, 2, 50, 19), 0, CARD), x, y, scale)


def face(x: float, y: float, scale: float = 1, sad: bool = False) -> str:
    eyes = circle(-5, -2, 1.7, INK) + circle(5, -2, 1.7, INK)
    cheeks = circle(-9, 4, 2.6, "#F08A7E", opacity=0.6) + circle(9, 4, 2.6, "#F08A7E", opacity=0.6)
    return placed(eyes + cheeks + stroke("M-4 7Q0 3 4 7" if sad else "M-5 4Q0 9 5 4", INK, 1.4), x, y, scale)


def child(seat: int | None, sad: bool = False) -> str:
    """A small person in a space of 60 by 100, wearing the seat's colour and shape."""
    shirt = BRASS if seat is None else seat_colour(seat)
    arms = "M19 46L8 64M41 46L52 64" if sad else "M19 46L5 32M41 46L55 32"
    return (
        stroke("M24 70L21 95H15M36 70L39 95H45", "#4A3A5A", 6.5)
        + stroke(arms, INK, 8)
        + stroke(arms, SKIN, 5.5)
        + path("M18 41Q30 35 42 41L45 74H15Z", shirt, INK, 1.4)
        + ("" if seat is None else shape_svg(seat, 30, 57, 7, CARD))
        + circle(30, 22, 17, SKIN, INK, 1.4)
        + path("M13 21Q12 3 30 3Q48 3 47 21Q38 17 33 10Q25 18 13 21Z", mix(shirt, INK, 0.55))
        + face(30, 25, 1, sad)
    )


def stand(
    canvas: Canvas, seat: int | None, feet: Point, height: float, sad: bool = False, angle: float = 0
) -> None:
    box = Box(feet[0] - height * 0.3, feet[1] - height, height * 0.6, height)
    sketch(canvas, box, (60, 100), child(seat, sad), angle=round(angle))


def badge(
    canvas: Canvas, text: object, at: Point, radius: float = 16, fill: str = CARD, ink: str = INK
) -> None:
    canvas.disc(at, radius, fill, INK, 1.4)
    canvas.text(
        str(text).replace("-", "−"), (at[0], at[1] - 1), radius * 1.15, ink, True, "centre", 1.8 * radius
    )


def show_die(canvas: Canvas, face: int, at: Point, size: float, angle: float = 0, opacity: float = 1) -> None:
    canvas.put(art(die, face), at, size, angle, Shadow.CONTACT, opacity)


def bird(colour: str = "#A9764A") -> str:
    """In a space of 100 by 70, facing left."""
    return (
        stroke("M42 56V68H36M54 56V68H48", "#C77B2B", 2.5)
        + path("M66 34L99 16L94 40Z", mix(colour, INK, 0.35), INK, 1.4)
        + ellipse(50, 38, 29, 21, colour, INK, 1.4)
        + ellipse(42, 46, 17, 11, "#F1DDBB")
        + path("M46 28Q74 22 80 42Q58 52 46 28Z", mix(colour, INK, 0.3), INK, 1.2)
        + path("M12 16L0 23L13 27Z", GOLD, INK, 1.2)
        + circle(26, 21, 16, colour, INK, 1.4)
        + circle(21, 18, 3, INK)
    )


def tree(crown: str = LEAF) -> str:
    """In a space of 200 by 240."""
    puffs = ((52, 108, 48), (148, 108, 48), (100, 62, 58), (100, 122, 50))
    return (
        path("M84 238Q94 190 88 140H112Q106 190 118 238Z", DARK_WOOD, INK, 1.6)
        + "".join(circle(x, y, r + 2, mix(crown, INK, 0.4)) for x, y, r in puffs)
        + "".join(circle(x, y, r, crown) for x, y, r in puffs)
    )


def hurdle_svg() -> str:
    """A length of wooden fence round the origin, 100 units wide."""
    rails = "".join(rect((-48, y, 96, 12), 3, "#A8703A", _BARK, 2.5) for y in (-22, 4))
    return rails + "".join(rect((x, -34, 14, 68), 6, "#C8945A", _BARK, 2.5) for x in (-43, -7, 29))
