"""The chessmen, turned from boxwood and ebony, each with a collar in its owner's colour."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import DARK_MAN, GOLD, LIGHT_MAN, RED, WHITE, mix
from compendium.drawing.shapes import circle, linear, mirrored, path, placed, radial, rect, stroke
from compendium.games.boards.chess.display import Check, Chessman
from compendium.geometry import Box

_LINE = 2.4


@dataclass(frozen=True)
class _Lathe:
    """Draws in one wood. A piece stands on x = 0, from y = 4 at the top to 94."""

    coat: str
    edge: str
    groove: str
    gleam: str

    def part(self, outline: str) -> str:
        return path(outline, self.coat, self.edge, _LINE)

    def ball(self, x: float, y: float, radius: float) -> str:
        return circle(x, y, radius, self.coat, self.edge, _LINE)

    def ring(self, y: float, half: float, height: float = 6, fill: str = "") -> str:
        return rect((-half, y, 2 * half, height), 3, fill or self.coat, self.edge, _LINE)

    def cut(self, line: str, width: float = 2.2) -> str:
        return stroke(line, self.groove, width)

    def shine(self, line: str) -> str:
        return stroke(line, self.gleam, 2.6, 0.85)

    def foot(self, half: float, collar: str) -> str:
        plinth = f"M{-half} 93V89Q{-half} 82 {8 - half} 82H{half - 8}Q{half} 82 {half} 89V93Z"
        return self.part(plinth) + self.ring(76, half - 7, 7, collar) + self.shine(f"M{6 - half} 88H-6")


def _pawn(lathe: _Lathe) -> str:
    body = lathe.part("M-6 52Q-6 68 -15 78H15Q6 68 6 52Z") + lathe.ball(0, 37, 13) + lathe.ring(49, 13)
    return body + lathe.shine("M-8 36Q-7 30 -1 29")


def _rook(lathe: _Lathe) -> str:
    tower = lathe.part("M-16 38L-19 78H19L16 38Z")
    top = lathe.part("M-24 17H-13V26H-6V17H6V26H13V17H24V35L17 42H-17L-24 35Z")
    joints = lathe.cut("M-20 35H20M-14 54H14M-15 66H15M0 45V54M-7 54V66M7 54V66", 1.6)
    return tower + top + joints + lathe.shine("M-19.5 21V30")


def _knight(lathe: _Lathe) -> str:
    horse = lathe.part(
        "M-19 78C-19 64 -5 59 -3 46C-8 51 -13 50 -18 54C-21 59 -25 61 -29 58C-34 57 -36 52 -34 47"
        "C-29 39 -25 30 -16 22L-16 9L-7 17L-1 8L3 18C23 22 30 48 23 78Z"
    )
    mane = lathe.cut("M4 26C16 32 20 50 17 71M9 29L13 26M14 37L19 35M17 46L22 45M18 56L23 56", 1.8)
    face = circle(-15, 32, 2.8, lathe.groove) + circle(-29, 49, 1.6, lathe.groove)
    return horse + mane + face + lathe.cut("M-3 46Q1 42 0 37", 1.8) + lathe.shine("M-12 71Q-9 65 -3 60")


def _bishop(lathe: _Lathe) -> str:
    stem = lathe.part("M-7 58Q-7 70 -16 78H16Q7 70 7 58Z")
    mitre = lathe.part("M0 16C-12 26 -19 35 -18 44Q-17 53 -10 57H10Q17 53 18 44C19 35 12 26 0 16Z")
    slit = lathe.cut("M9 28L-1 43", 4) + lathe.shine("M-12 44Q-12 36 -6 29")
    return stem + mitre + lathe.ball(0, 13, 5) + lathe.ring(55, 16) + slit


def _queen(lathe: _Lathe) -> str:
    gown = lathe.part("M-12 56Q-12 69 -22 78H22Q12 69 12 56Z")
    crown = lathe.part("M-16 56L-32 24L-18 38L-17 15L-6 35L0 11L6 35L17 15L18 38L32 24L16 56Z")
    pearls = "".join(
        circle(x, y, 4.8, GOLD, lathe.edge, 2) for x, y in ((-32, 23), (-17, 14), (0, 10), (17, 14), (32, 23))
    )
    return gown + crown + pearls + lathe.ring(54, 19) + lathe.shine("M-16 44L-13 49M-9 65L-13 72")


def _king(lathe: _Lathe) -> str:
    robe = lathe.part("M-14 58Q-14 70 -23 78H23Q14 70 14 58Z")
    cross = path("M-3.5 3H3.5V9H11V16H3.5V30H-3.5V16H-11V9H-3.5Z", GOLD, lathe.edge, 2)
    crown = lathe.part("M-17 58C-22 50 -31 44 -29 35C-27 25 -12 23 0 30C12 23 27 25 29 35C31 44 22 50 17 58Z")
    arches = mirrored(lathe.cut("M0 32Q-3 44 -7 53", 1.8)) + lathe.shine(
        "M-23 39Q-23 31 -14 31M-10 67L-14 72"
    )
    return robe + cross + crown + arches + lathe.ring(56, 20)


# What stands on the foot, and half the foot's width.
_MEN: dict[str, tuple[Callable[[_Lathe], str], int]] = {
    "pawn": (_pawn, 23),
    "rook": (_rook, 29),
    "knight": (_knight, 31),
    "bishop": (_bishop, 26),
    "queen": (_queen, 31),
    "king": (_king, 32),
}


@carves(Chessman)
def chessman(width: int, seat: int, look: Chessman) -> Surface:
    if look.dark:
        tones = mix(DARK_MAN, "#C9AE98", 0.25), DARK_MAN, mix(DARK_MAN, "#080302", 0.6)
        edge, groove, gleam = "#0E0704", "#D9C3A8", "#A08A78"
    else:
        tones = WHITE, mix(LIGHT_MAN, WHITE, 0.45), mix(LIGHT_MAN, "#8A6534", 0.35)
        edge, groove, gleam = "#3A2212", "#5C3D1E", WHITE
    light, coat = linear((-26, 0), (30, 0), (0, tones[0]), (0.45, tones[1]), (1, tones[2]))
    lathe, (figure, half) = _Lathe(coat, edge, groove, gleam), _MEN[look.kind]
    return svg(width, (100, 100), light + placed(figure(lathe) + lathe.foot(half, seat_colour(seat)), 50, 1))


def _glow(width: int) -> Surface:
    light, fill = radial((50, 50), 50, (0.55, RED, 0.95), (1, RED, 0))
    return svg(width, (100, 100), light + circle(50, 50, 50, fill))


@paints(Check)
def paint_check(canvas: Canvas, box: Box, pose: Pose[Check]) -> None:
    """It is wide enough to show round the gold ring of a king that can move."""
    canvas.put(art(_glow), box.centre, box.w * 2)
