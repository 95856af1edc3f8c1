"""The little pictures on the goose's spiral, each in a square of 100 units."""

from compendium.drawing.palette import CARD, GOLD, INK, RED, WHITE
from compendium.drawing.shapes import circle, ellipse, path, placed, rect, stroke
from compendium.games.race.goose.art_goose import goose_svg

_WATER, _STONE, _TIMBER, _HEDGE, _DARK = "#5FAEDD", "#B9B2A4", "#8A5A30", "#2F7A3E", "#2A2530"
_PIPS = {
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: tuple((x, y) for x in (-1, 1) for y in (-1, 0, 1)),
}


def _drawn(outline: str, fill: str) -> str:
    return path(outline, fill, INK, 2.4)


def _dice(left: int, right: int) -> str:
    def die(face: int) -> str:
        pips = "".join(circle(11.5 * x, 11.5 * y, 4.2, INK) for x, y in _PIPS[face])
        return rect((-22, -22, 44, 44), 9, CARD, INK, 2.4) + pips

    return placed(die(left), 27, 64, angle=-12) + placed(die(right), 72, 44, angle=12)


SIGNS = {
    "goose": goose_svg(),
    "pond": ellipse(50, 76, 49, 21, _WATER, "#2C6E9C", 2.4)
    + placed(goose_svg(), 12, 10, 0.78)
    + path("M14 74Q50 66 88 74Q80 94 50 94Q20 94 14 74Z", _WATER)
    + stroke("M24 80Q32 85 40 80M56 84Q64 89 72 84", WHITE, 2.5)
    + _drawn("M27 14L25 1L32 7L36 0L40 7L47 2L44 15Z", GOLD),
    "bridge": rect((2, 68, 96, 24), 10, _WATER)
    + stroke("M34 82Q42 77 50 82Q58 87 66 82", WHITE, 2.5)
    + _drawn("M3 54Q50 18 97 54V80H74Q72 52 50 52Q28 52 26 80H3Z", "#C97B4A")
    + stroke("M5 38Q50 2 95 38M5 38V52M27 25V40M50 20V35M73 25V40M95 38V52", _TIMBER, 4.5),
    "hunter": _drawn("M20 96Q20 64 48 64Q76 64 76 96Z", _HEDGE)
    + circle(48, 47, 19, "#F2C39A", INK, 2.4)
    + _drawn("M18 38Q48 28 78 38L66 30L60 10H36L30 30Z", _HEDGE)
    + _drawn("M60 26Q62 8 80 3Q78 20 60 26Z", RED)
    + circle(41, 45, 2.4, INK)
    + circle(55, 45, 2.4, INK)
    + path("M48 52Q38 50 33 59Q43 61 48 55Q53 61 63 59Q58 50 48 52Z", _TIMBER, INK, 1.4)
    + stroke("M70 74L96 42", _DARK, 5)
    + stroke("M54 92L72 72", _TIMBER, 10),
    "well": stroke("M25 30V66M75 30V66M25 42H75", _TIMBER, 6)
    + _drawn("M10 33L50 5L90 33Z", RED)
    + _drawn("M17 66V88Q50 102 83 88V66Z", _STONE)
    + ellipse(50, 66, 33, 9, "#24506E", INK, 2.4)
    + stroke("M18 79Q50 91 82 79M36 75V84M62 75V84M50 86V94M50 43V52", INK, 1.8)
    + _drawn("M42 51H58L56 63H44Z", GOLD),
    "inn": _drawn("M62 14H72V34H62Z", _STONE)
    + _drawn("M14 46H84V94H14Z", "#FBE7B2")
    + _drawn("M4 48L49 12L94 48Z", RED)
    + _drawn("M40 94V72Q49 60 58 72V94Z", _TIMBER)
    + _drawn("M20 58H33V73H20ZM65 58H78V73H65Z", _WATER)
    + circle(49, 35, 6, GOLD, INK, 2),
    "maze": rect((8, 10, 84, 84), 8, "#F5ECC8")
    + stroke("M42 92H10V12H90V92H58V76H74V44M74 28H26V76H42V60H58V44H42M58 12V28", _HEDGE, 8)
    + circle(50, 52, 3.5, RED),
    "prison": _drawn("M16 95V10H30V21H43V10H57V21H70V10H84V95Z", _STONE)
    + _drawn("M30 78V50Q50 24 70 50V78Z", _DARK)
    + stroke("M40 42V78M50 38V78M60 42V78M31 60H69", "#E4E0D6", 3.2)
    + stroke("M16 86H84M38 86V95M64 86V95M16 34H28M72 32H84", INK, 1.6),
    "dungeon": _drawn("M6 95V50Q8 8 50 8Q92 8 94 50V95Z", "#77727C")
    + _drawn("M22 95V52Q24 26 50 26Q76 26 78 52V95Z", _DARK)
    + stroke("M50 8V26M22 20L32 33M78 20L68 33M6 52H22M78 52H94M6 74H22M78 74H94", INK, 2)
    + path("M26 94V86H74V94ZM33 83V77H67V83Z", "#77727C")
    + "".join(ellipse(x, 54, 7, 5, GOLD) + ellipse(x, 54, 2, 4.4, _DARK) for x in (40, 60)),
    "dice 26": _dice(6, 3),
    "dice 53": _dice(4, 5),
}
