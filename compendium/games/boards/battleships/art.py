"""Sea charts, ships in ink, splashes and flames."""

from string import ascii_lowercase

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, GOLD, INK, PAPER, RED, WHITE, mix
from compendium.drawing.shapes import around, circle, linear, path, placed, rect, squashed, stroke
from compendium.games.boards.art_paper import in_stages
from compendium.games.boards.battleships.display import (
    SIDE,
    Chart,
    Hull,
    Roster,
    Squares,
    centre_of,
    field_of,
)
from compendium.geometry import Box

_NAVY, _CHARRED = "#1F4A63", "#5C5A5E"
_WAVES = ((150, 850), (760, 130), (450, 460), (60, 260), (860, 660), (550, 940), (350, 60), (250, 650))


def _sea(width: int) -> Surface:
    light, blue = linear((0, 0), (700, 1000), (0, "#DDF0F5"), (1, "#B2D9E8"))
    waves = "".join(
        stroke(f"M{x - 33} {y}q11 13 22 0q11 13 22 0q11 13 22 0", WHITE, 4, 0.8) for x, y in _WAVES
    )
    point = path("M0 -130L20 -20L0 0Z", _NAVY, opacity=0.13) + path(
        "M0 -130L-20 -20L0 0Z", WHITE, opacity=0.5
    )
    rose = circle(0, 0, 84, "", _NAVY, 3, 0.13) + placed(around(point, 4, 45), 0, 0, 0.65) + around(point, 4)
    lines = "".join(f"M{at} 0V1000M0 {at}H1000" for at in range(100, 1000, 100))
    body = rect((0, 0, 1000, 1000), 0, blue) + waves + placed(rose, 800, 800) + stroke(lines, "#5E93B0", 3)
    return svg(width, (1000, 1000), light + body + rect((3, 3, 994, 994), 0, "", _NAVY, 6))


def _hull(length: int, colour: str) -> str:
    """From above, round the origin, with the bow to the right. A square is 100 units."""
    half, steel = length * 50 - 5, mix(colour, WHITE, 0.82)
    shoulder = half - (48 if length == 1 else 78)
    bow = f"H{shoulder}Q{half - 20} -34 {half} 0Q{half - 20} 34 {shoulder} 36"
    stern = f"H{22 - half}Q{-half} 34 {-half} 0Q{-half} -34 {22 - half} -36"
    outline = f"M{22 - half} -36{bow}{stern}Z"
    deck = path(outline, mix(colour, "#F3DFB4", 0.72), INK, 2)
    gun = stroke("M8 -6H36M8 6H36", INK, 6) + path(
        "M-10 -17H8L17 -9V9L8 17H-10Q-26 0 -10 -17Z", steel, INK, 4
    )
    bridge = (
        rect((-32, -19, 58, 38), 11, CARD, INK, 4)
        + stroke("M16 -10V10", _NAVY, 6)
        + circle(-10, 0, 12, colour, INK, 3.5)
        + circle(-10, 0, 5, INK)
    )
    body = path(outline, colour, INK, 5) + squashed(deck, (half - 11) / half, 0.72)
    for square in range(length):
        x = (square - (length - 1) / 2) * 100
        if square == (length - 1) // 2 or (length == 5 and square == 1):
            body += placed(bridge, x, 0, 0.8 if length == 1 else 1)
        elif x > 0:
            body += placed(gun, x - 20, 0)
        else:
            body += placed(gun, x + 10, 0, angle=180)
    return body


def _ship(width: int, length: int, upright: bool, colour: str, span: int) -> Surface:
    """In a picture of `span` squares, at its right or upper end."""
    middle = span * 100 - length * 50
    if upright:
        return svg(width, (100, span * 100), placed(_hull(length, colour), 50, length * 50, angle=-90))
    return svg(width, (span * 100, 100), placed(_hull(length, colour), middle, 50))


@carves(Hull)
def carve_hull(width: int, seat: int, look: Hull) -> Surface:
    return _ship(width, look.length, look.upright, seat_colour(seat), look.span)


def _splash(width: int) -> Surface:
    rings = circle(50, 50, 33, WHITE, "#2B7FB8", 5, 0.75) + circle(50, 50, 19, "", "#2B7FB8", 5)
    return svg(width, (100, 100), rings + circle(50, 50, 7, _NAVY))


def _flame(width: int) -> Surface:
    tongue = (
        "M2 -46C8 -28 20 -26 22 -12C26 -15 27 -19 27 -23C44 0 36 38 0 38"
        "C-34 38 -42 6 -25 -16C-24 -10 -21 -7 -18 -6C-20 -24 -8 -34 2 -46Z"
    )
    fire = path(tongue, "#E2432A", "#7A1A10", 4) + placed(path(tongue, "#FF9A2E"), 0, 11, 0.66)
    return svg(width, (100, 100), placed(fire + placed(path(tongue, "#FFEB8A"), 0, 21, 0.36), 50, 53))


def _cross(width: int) -> Surface:
    lines = "M28 28L72 72M72 28L28 72"
    return svg(width, (100, 100), stroke(lines, WHITE, 21) + stroke(lines, RED, 12))


def _hatching(width: int) -> Surface:
    lines = stroke("M0 33L33 0M0 67L67 0M0 100L100 0M33 100L100 33M67 100L100 67", _NAVY, 3, 0.4)
    return svg(width, (100, 100), rect((0, 0, 100, 100), 0, _NAVY, opacity=0.1) + lines)


def _lay(canvas: Canvas, ship: Squares, chart: Box, colour: str) -> None:
    (x, y), (to_x, to_y) = centre_of(ship[0], chart), centre_of(ship[-1], chart)
    upright = y != to_y
    width = field_of(chart).w / SIDE * (1 if upright else len(ship))
    picture = art(_ship, len(ship), upright, colour, len(ship))
    canvas.put(picture, ((x + to_x) / 2, (y + to_y) / 2), width, shadow=Shadow.CONTACT)


@paints(Chart)
def paint_chart(canvas: Canvas, box: Box, pose: Pose[Chart]) -> None:
    chart, field = pose.now, field_of(box)
    cell = field.w / SIDE
    if chart.lit:
        canvas.panel(box.inset(-6), GOLD, 14)
    canvas.panel(box, PAPER, 9, shadow=Shadow.RESTING)
    canvas.put(art(_sea), field.centre, field.w)
    for line in range(SIDE):
        along, size = (line + 0.5) * cell, cell * 0.44
        canvas.text(
            ascii_lowercase[line], (field.x + along, field.bottom + cell * 0.33), size, _NAVY, True, "centre"
        )
        canvas.text(str(line + 1), (field.x - cell * 0.37, field.bottom - along), size, _NAVY, True, "centre")
    for square in chart.shaded:
        canvas.put(art(_hatching), centre_of(square, box), cell)
    for ship in chart.ships:
        _lay(canvas, ship, box, seat_colour(chart.seat))
    for wreck in chart.wrecks:
        _lay(canvas, wreck, box, _CHARRED)
        for square in wreck:
            canvas.put(art(_cross), centre_of(square, box), cell * 0.8)
    for mark, now, before in (
        (_splash, chart.water, pose.before.water),
        (_flame, chart.burning, pose.before.burning),
    ):
        for square in now:
            swell = 1 if square in before else 2 - in_stages(pose.progress)
            canvas.put(art(mark), centre_of(square, box), cell * swell, opacity=min(1, 2.2 - swell))
    if chart.last is not None:
        canvas.panel(Box.around(centre_of(chart.last, box), cell + 4, cell + 4), None, 6, _NAVY, 3)


@paints(Roster)
def paint_roster(canvas: Canvas, box: Box, pose: Pose[Roster]) -> None:
    roster, cell, gap = pose.now, 36, 12
    ships = [(length, False) for length in roster.afloat] + [(length, True) for length in roster.sunk]
    rows: list[list[tuple[int, bool]]] = [[]]
    for length, sunk in sorted(ships, reverse=True):
        if sum(each * cell + gap for each, _ in rows[-1]) + length * cell > box.w:
            rows.append([])
        rows[-1].append((length, sunk))
    pitch = min(cell * 1.5, box.h / len(rows))
    for number, row in enumerate(rows):
        x = box.cx - (sum(length * cell + gap for length, _ in row) - gap) / 2
        for length, sunk in row:
            at = x + length * cell / 2, box.y + (number + 0.5) * pitch
            picture = art(_ship, length, False, _CHARRED if sunk else seat_colour(roster.seat), length)
            canvas.put(picture, at, length * cell, shadow=Shadow.CONTACT, opacity=0.45 if sunk else 1)
            if sunk:
                canvas.put(art(_cross), at, cell * 1.2)
            x += length * cell + gap
