"""Playing cards. A code is a rank of 23456789TJQKA and a suit of CDHS, or X for the joker."""

import pygame
from pygame import Surface

from compendium.drawing.attire import worn
from compendium.drawing.courts import court
from compendium.drawing.engraving import glyphs
from compendium.drawing.jester import jester
from compendium.drawing.kit import blank, svg
from compendium.drawing.palette import CARD, CREAM, GOLD, mix
from compendium.drawing.shapes import around, circle, leaf, linear, mirrored, path, placed, rect, star, stroke
from compendium.drawing.suits import suit_colour, suit_svg
from compendium.geometry import Point

VIEW = (200, 290)
ASPECT = VIEW[0] / VIEW[1]
JOKER = "X"

_JOKER_INK = "#74388F"
_GILT = "#D9A836"
_BACK = "#A52C2C"
_STALK = "#6C9A4A"
_INDEX_X = 24
_HOOKED_J = "M31 0H47V48Q47 73 22 73Q2 73 0 51L14 49Q15 60 22 60Q31 60 31 48Z"


def _pairs(*rows: float) -> tuple[Point, ...]:
    return tuple((side, row) for row in rows for side in (-1, 1))


# Across and down from the middle, from -1 to 1.
_PIPS: dict[str, tuple[Point, ...]] = {
    "2": ((0, -0.85), (0, 0.85)),
    "3": ((0, -0.9), (0, 0), (0, 0.9)),
    "4": _pairs(-1, 1),
    "5": (*_pairs(-1, 1), (0, 0)),
    "6": _pairs(-1, 0, 1),
    "7": (*_pairs(-1, 0, 1), (0, -0.5)),
    "8": (*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)),
    "9": (*_pairs(-1, -0.37, 0.37, 1), (0, 0)),
    "T": (*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)),
}


def card_face(width: int, code: str, ranks: str = "J Q K", wide_index: bool = False) -> Surface:
    """A full card; `ranks` holds the letters of the jack, queen and king.

    With `wide_index` the suit is repeated at the top right, for columns in which only the top shows.
    """
    if worn().bold and code != JOKER:
        return _bold_face(width, code, ranks, wide_index)
    corner = _sign(code, _INDEX_X - 100, (30 if code == JOKER else 74) - 145, 32)
    if wide_index:
        corner += _sign(code, 74, -115, 38)
    picture = placed(_picture(code), 0, 0, 0.9 if wide_index and code[0] in "JQKX" else 1)
    sheet = svg(width, VIEW, card_stock() + placed(picture + around(corner, 2), 100, 145))
    if code != JOKER:
        index = _rank(code, ranks, width * 0.25, width * 0.195)
        x, y = round(width * _INDEX_X / 200 - index.width / 2), round(width * 0.065)
        sheet.blit(index, (x, y))
        opposite = sheet.width - x - index.width, sheet.height - y - index.height
        sheet.blit(pygame.transform.flip(index, True, True), opposite)
    return sheet


def _bold_face(width: int, code: str, ranks: str, wide_index: bool) -> Surface:
    """One index, nearly twice the size, and one large suit or the court in the corner that is left."""
    signs = _sign(code, 36, 122, 58) + (_sign(code, 160, 42, 58) if wide_index else "")
    if code[0] in "JQK":
        signs += placed(court(code[0], code[1]), 134, 182, 0.76)
    else:
        signs += _sign(code, 128, 212, 112)
    sheet = svg(width, VIEW, card_stock(line=3) + signs)
    index = _rank(code, ranks, width * (0.36 if wide_index else 0.45), width * 0.31)
    sheet.blit(index, (round(width * 0.18 - index.width / 2), round(width * 0.045)))
    return sheet


def card_small(width: int, code: str, ranks: str = "J Q K") -> Surface:
    """A card too small for pictures: its rank and suit down the left, and the suit again, large."""
    signs = _sign(code, 48, 58 if code == JOKER else 150, 76) + _sign(code, 136, 222, 104)
    sheet = svg(width, VIEW, card_stock(line=max(2, 200 / width)) + signs)
    if code != JOKER:
        index = _rank(code, ranks, width * 0.56, width * 0.41)
        sheet.blit(index, (round(width * 0.24 - index.width / 2), round(width * 0.09)))
    return sheet


def card_back(width: int) -> Surface:
    """A red lattice with a rosette."""
    pale, deep = mix(_BACK, CREAM, 0.42), mix(_BACK, "#2A0606", 0.35)
    # A fine lattice would shimmer on a small card.
    columns, rows = (7, 9) if width >= 70 else (4, 5)
    w, h = 152 / columns, 242 / rows
    cells = [(24 + w * (column + 0.5), 24 + h * row) for column in range(columns) for row in range(rows)]
    lattice = "".join(f"M{x} {y}l{w / 2} {h / 2}l{-w / 2} {h / 2}l{-w / 2} {-h / 2}Z" for x, y in cells)
    seeds = "".join(
        f"M{x} {y + h * 0.3}l{w / 6} {h / 5}l{-w / 6} {h / 5}l{-w / 6} {-h / 5}Z" for x, y in cells
    )
    rosette = (
        around(circle(0, -43, 8, CREAM), 16)
        + circle(0, 0, 44, deep)
        + circle(0, 0, 39.5, "", GOLD, 1.5)
        + around(path(leaf(8, 28, 13), CREAM), 4)
        + around(path(leaf(8, 26, 12), GOLD), 4, 45)
        + around(circle(0, -31, 2, CREAM), 8, 22.5)
        + circle(0, 0, 6, GOLD)
    )
    body = (
        card_stock()
        + rect((10, 10, 180, 270), 8, _BACK)
        + path(lattice, mix(_BACK, deep, 0.55), mix(_BACK, pale, 0.55), 1.2)
        + path(seeds, pale)
        + rect((18, 18, 164, 254), 4, "", mix(_BACK, CREAM, 0.8), 2)
        + placed(rosette, 100, 145)
    )
    return svg(width, VIEW, body)


def card_stock(line: float = 1.6) -> str:
    light, fill = linear((40, 0), (160, 290), (0, "#FFFFFC"), (0.5, CARD), (1, "#F8F1DF"))
    return light + rect((line / 2, line / 2, 200 - line, 290 - line), 15, fill, "#BFB092", line)


def _rank(code: str, ranks: str, size: float, room: float) -> Surface:
    label = {"T": "10", **dict(zip("JQK", ranks.split(), strict=True))}.get(code[0], code[0])
    colour = suit_colour(code[1])
    # The font's J and Q hang below the line, where they would run into the suit.
    if label == "J":
        return svg(round(size * 0.48), (48, 73), path(_HOOKED_J, colour))
    if label != "10":
        size *= 1 if len(label) == 1 else 0.76
        return glyphs(label, size * (0.88 if label == "Q" else 1), colour, room)
    # Set closer than the font would, so that it needs less narrowing to fit a fan.
    one, nought = (glyphs(digit, size, colour, room * share) for digit, share in (("1", 0.36), ("0", 0.56)))
    ten = blank(one.width + nought.width + max(1, size // 16), nought.height)
    ten.blit(one, (0, (nought.height - one.height) // 2))
    ten.blit(nought, (ten.width - nought.width, 0))
    return ten


def _sign(code: str, x: float, y: float, size: float) -> str:
    if code == JOKER:
        return placed(path(star(5, 50, 22), _JOKER_INK, _JOKER_INK, 6), x, y, size / 100)
    return suit_svg(code[1], x, y, size)


def _picture(code: str) -> str:
    if code == JOKER:
        return jester()
    rank, suit = code[0], code[1]
    if rank in "JQK":
        return court(rank, suit)
    if rank == "A":
        return _ace(suit)
    size = {"2": 58, "3": 54, "9": 39, "T": 38}.get(rank, 45)
    if worn().pack == "german":
        return _vine(rank) + "".join(suit_svg(suit, 34 * x, 97 * y, size * 1.12) for x, y in _PIPS[rank])
    return "".join(suit_svg(suit, 32 * x, 97 * y, size, angle=180 if y > 0 else 0) for x, y in _PIPS[rank])


def _vine(rank: str) -> str:
    """German pips grow from one stem."""
    rows = {97 * y for x, y in _PIPS[rank] if x}
    twigs = "".join(stroke(f"M0 {y + 28}Q4 {y + 10} 20 {y + 8}", _STALK, 2) for y in rows)
    return stroke("M0 -112V128", _STALK, 2.6) + mirrored(twigs) + path(leaf(108, 22, 9), _STALK)


def _ace(suit: str) -> str:
    sprig = (
        mirrored(
            stroke("M0 -74C8 -90 26 -92 29 -82C30 -76 22 -74 21 -80", _GILT, 1.7)
            + placed(path(leaf(0, 20, 8), _GILT), 1, -88, angle=42)
        )
        + path(leaf(84, 34, 12), suit_colour(suit))
        + circle(0, -78, 3.4, _GILT)
    )
    return (
        circle(0, 0, 58, mix(CARD, GOLD, 0.11), _GILT, 1.8)
        + circle(0, 0, 54, "", _GILT, 0.8)
        + around(path(leaf(61, 12, 5), _GILT), 16)
        + around(circle(0, -65, 1.7, _GILT), 16, 11.25)
        + around(sprig, 2)
        + suit_svg(suit, 0, {"H": 4, "D": 0}.get(suit, -3), 80)
    )
