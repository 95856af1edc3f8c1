"""The court figures, as SVG about the middle of a card of 200×290."""

from typing import NamedTuple

from compendium.drawing.attire import worn
from compendium.drawing.court_style import (
    BLUE,
    DEEP_GOLD,
    GOLD,
    GREEN,
    LEAF,
    LINEN,
    OUTLINE,
    RED,
    SKIN,
    STEEL,
    bead,
    face,
    inked,
    niche,
)
from compendium.drawing.palette import CARD, WHITE, mix
from compendium.drawing.shapes import (
    around,
    circle,
    ellipse,
    leaf,
    mirrored,
    path,
    placed,
    rect,
    star,
    stroke,
)
from compendium.drawing.suits import suit_svg


class _Dress(NamedTuple):
    robe: str
    lining: str
    niche: str
    hair: str
    beard: str
    bloom: str


_DRESSES = {
    "H": _Dress(RED, "#24557A", "#FAE4DD", "#E3A635", "#F6F1E7", "#EE7C96"),
    "D": _Dress("#E08226", "#1E6F6A", "#FCEFD0", "#96441F", "#C9763A", RED),
    "S": _Dress(BLUE, RED, "#E1EAF4", "#4B3934", "#D5D6DA", "#A883CF"),
    "C": _Dress(GREEN, "#B93A2C", "#E3EFDD", "#B9652C", "#96633C", "#F4A93A"),
}


def court(rank: str, suit: str) -> str:
    """A half-figure and the same turned upside down, joined by a belt."""
    if worn().pack == "german":
        dress = _DRESSES[{"S": "C", "C": "S"}.get(suit, suit)]
        half = {"J": _unter, "Q": _ober, "K": _king}[rank](dress, suit)
    else:
        dress = _DRESSES[suit]
        half = {"J": _jack, "Q": _queen, "K": _king}[rank](dress, suit)
    return niche(dress.niche) + around(half, 2) + _belt(dress) + suit_svg(suit, 0, 0, 19)


def _unter(dress: _Dress, suit: str) -> str:
    """He is known by his suit sign being low, and the Ober by his being high."""
    return _jack(dress, "H") + circle(-42, -29, 23, CARD, OUTLINE, 1.4) + suit_svg(suit, -42, -29, 37)


def _ober(dress: _Dress, suit: str) -> str:
    hat = (
        inked("M-19 -97L-15 -129Q0 -134 15 -129L19 -97Z", OUTLINE)
        + inked("M-19 -99L-18 -109Q0 -113 18 -109L19 -99Z", dress.lining, 1.2)
        + inked("M-40 -94Q-42 -108 -22 -104Q0 -101 22 -104Q42 -108 40 -94Q0 -88 -40 -94Z", OUTLINE)
    )
    sash = inked("M-42 -45L-27 -49L30 0H10Z", GOLD, 1.4)
    return _youth(dress, "S") + sash + hat + _sword() + _hand(dress) + suit_svg(suit, 66, -120, 38)


def _belt(dress: _Dress) -> str:
    studs = "".join(
        path(f"M{x} -3l3 3l-3 3l-3 -3Z", dress.lining) + circle(x + 6.5, 0, 1.1, OUTLINE)
        for x in (24, 37, 50, 63)
    )
    return (
        rect((-77, -5.5, 154, 11), 4, GOLD, OUTLINE, 1.7)
        + mirrored(studs)
        + bead(0, 0, 17, GOLD)
        + circle(0, 0, 13.6, CARD, OUTLINE, 1)
    )


def _robe(dress: _Dress) -> str:
    shoulder = "M0 -52L18 -50C48 -47 72 -36 75 0H0Z"
    return mirrored(
        path(shoulder, dress.robe) + path("M52 -41Q73 -30 75 0H66Q66 -26 52 -41Z", OUTLINE, opacity=0.16)
    )


def _shoulders() -> str:
    return mirrored(stroke("M0 -52L18 -50C48 -47 72 -36 75 0", OUTLINE, 1.7))


def _hand(dress: _Dress) -> str:
    """A forearm rising from the belt, its fist closed round whatever stands at x = 61."""
    return (
        inked("M30 0Q36 -16 48 -25L57 -11Q52 -5 50 0Z", dress.lining)
        + inked("M45 -25L50 -29L60 -13L55 -9Z", LINEN, 1.4)
        + inked("M52 -26Q56 -33 65 -31Q70 -29 69 -23Q69 -15 62 -15Q56 -16 52 -26Z", SKIN, 1.5)
        + stroke("M63 -26H68.5M63 -21H68.5", OUTLINE, 0.9)
    )


def _daisy(x: float, y: float, size: float, petal: str = LINEN, heart: str = GOLD) -> str:
    return placed(around(circle(0, -3.6, 2.5, petal), 5) + circle(0, 0, 2.1, heart), x, y, size)


def _king(dress: _Dress, suit: str) -> str:
    tails = "".join(
        placed(path(leaf(0, 7, 3.4), OUTLINE), x, y) for x, y in ((30, -36), (23, -24), (32, -19), (24, -8))
    )
    mantle = inked("M14 -51L37 -47Q42 -24 35 0H15Q19 -26 14 -51Z", LINEN) + tails
    brocade = "".join(placed(path(star(4, 5.5, 2), GOLD), x, y) for x, y in ((50, -32), (47, -15), (62, -15)))
    locks = "".join(
        bead(x, y, r, dress.beard) for x, y, r in ((24, -58, 7.5), (25.5, -70, 7.5), (23, -83, 7.5))
    )
    curls = stroke("M26 -73q4 2 0 6M25 -60q4 2 0 5", OUTLINE, 0.9, 0.6)
    beard = {
        "H": "M-21 -72Q-24 -42 0 -23Q24 -42 21 -72Q16 -62 0 -66Q-16 -62 -21 -72Z",
        "S": "M-21 -72Q-25 -42 -10 -23Q-3 -27 0 -34Q3 -27 10 -23Q25 -42 21 -72Q16 -62 0 -66Q-16 -62 -21 -72Z",
    }.get(
        suit,
        "M-21 -72Q-27 -56 -19 -48Q-19 -36 -9 -36Q0 -26 9 -36Q19 -36 19 -48Q27 -56 21 -72"
        "Q16 -62 0 -66Q-16 -62 -21 -72Z",
    )
    crown = (
        inked("M-22 -100C-28 -128 28 -128 22 -100Z", dress.robe)
        + inked(
            "M-23 -97L-31 -121Q-20 -109 -14 -110Q-5 -112 0 -126Q5 -112 14 -110Q20 -109 31 -121L23 -97Z", GOLD
        )
        + inked("M-24 -90Q0 -95 24 -90L24.5 -99Q0 -104 -24.5 -99Z", DEEP_GOLD)
        + mirrored(bead(31, -122, 3.4, LINEN) + bead(17, -95.8, 2.2, LINEN) + bead(8.5, -96.8, 2.2, LINEN))
        + bead(0, -128, 3.8, LINEN)
        + bead(0, -97, 2.8, dress.lining)
        + path("M0 -116l4 5.5l-4 5.5l-4 -5.5Z", RED)
    )
    return (
        _robe(dress)
        + mirrored(brocade)
        + _shoulders()
        + path("M-19 -50H19V0H-19Z", dress.lining)
        + mirrored(mantle + locks + curls)
        + face()
        + inked(beard, dress.beard)
        + mirrored(stroke("M13 -55Q13 -46 9 -41M5 -52Q5 -44 3.5 -39", OUTLINE, 0.9, 0.45))
        + inked("M-5 -62Q0 -53.5 5 -62Z", "#C8453A", 1)
        + mirrored(inked("M0 -67Q6 -69 11 -65Q15 -63 18 -66Q16 -57 8 -60Q2 -61 0 -64Z", dress.beard, 1.3))
        + crown
        + (_sword() if suit in "HS" else _sceptre(dress))
        + _hand(dress)
    )


def _sword() -> str:
    return (
        inked("M56 -38V-90L61 -102L66 -90V-38Z", STEEL, 1.5)
        + stroke("M61 -42V-90", "#8FA3B5", 1.2)
        + inked("M47 -42Q61 -37 75 -42L75 -36Q61 -31 47 -36Z", GOLD, 1.5)
        + bead(61, -12, 4, GOLD)
    )


def _sceptre(dress: _Dress) -> str:
    lily = inked(leaf(0, 17, 9), GOLD, 1.4) + mirrored(
        placed(inked(leaf(0, 13, 7), GOLD, 1.4), 0, 0, angle=58)
    )
    return (
        rect((58.3, -72, 5.4, 63), 2, GOLD, OUTLINE, 1.4)
        + placed(lily, 61, -82)
        + bead(61, -75, 7.5, dress.lining)
        + stroke("M54.5 -75Q61 -72 67.5 -75", GOLD, 2)
        + bead(61, -52, 4, GOLD)
    )


def _queen(dress: _Dress, suit: str) -> str:
    strands = mix(dress.hair, OUTLINE, 0.5)
    if suit in "HS":
        tress = inked("M20 -90C35 -80 26 -68 34 -58C42 -46 30 -42 33 -30C16 -34 24 -48 15 -58Z", dress.hair)
        tress += stroke("M25 -76C24 -62 34 -54 28 -42", strands, 1)
    else:
        plait = ((29, -37), (28, -46), (26.5, -55), (25, -65), (23.5, -75))
        tress = inked("M29 -33L23 -20Q29 -17 35 -21Z", dress.hair, 1.3)
        tress += "".join(ellipse(x, y, 6.3, 6.8, dress.hair, OUTLINE, 1.4) for x, y in plait)
        tress += inked("M29 -31l-7 -3v7ZM29 -31l7 -3v7Z", LINEN, 1.1)
    veil = inked("M0 -108C30 -108 34 -80 44 -44H0Z", mix(dress.niche, WHITE, 0.7), 1.1)
    lace = "".join(bead(x, y, 4.3, LINEN) for x, y in ((20, -47), (17.5, -40), (12, -34.5), (4.3, -31.5)))
    corals = "".join(circle(x, y, 1.9, RED) for x, y in ((9, -47.5), (6.6, -44), (2.4, -42)))
    sleeve = stroke("M38 -45Q46 -24 41 0", OUTLINE, 7.4) + stroke("M38 -45Q46 -24 41 0", GOLD, 4.8)
    flowers = _daisy(55, -28, 1) + _daisy(61, -13, 0.9) + _daisy(29, -12, 0.8)
    tiara = (
        inked(
            "M-18 -99L-25 -117Q-16 -114 -11 -108Q-8 -118 0 -124Q8 -118 11 -108"
            "Q16 -114 25 -117L18 -99Q0 -105 -18 -99Z",
            GOLD,
        )
        + mirrored(bead(25, -118, 3, LINEN) + circle(14, -104.5, 1.5, dress.lining))
        + bead(0, -126, 3.4, LINEN)
        + ellipse(0, -110.5, 3.2, 4.4, dress.robe, OUTLINE, 1)
    )
    return (
        mirrored(veil)
        + inked("M-24 -50V-84C-24 -113 24 -113 24 -84V-50Z", dress.hair)
        + _robe(dress)
        + mirrored(sleeve + flowers)
        + _shoulders()
        + inked("M-21 -42H21L15 0H-15Z", dress.lining)
        + stroke("M-9 -26L8 -20L-7 -14M9 -26L-8 -20L7 -14", GOLD, 1.4)
        + inked("M-7 -58V-52L-19 -49Q-16 -33 0 -33Q16 -33 19 -49L7 -52V-58Z", SKIN, 1.4)
        + mirrored(lace + corals + tress)
        + face(lashes=True)
        + path("M-5.6 -63.4Q-2.4 -65.6 0 -64Q2.4 -65.6 5.6 -63.4Q0 -56.4 -5.6 -63.4Z", "#CE3B3B")
        + mirrored(inked("M0 -105C16 -106 27 -95 23 -76Q19 -90 8 -92Q2 -94 0 -98Z", dress.hair))
        + tiara
        + _flower(dress, suit)
        + _hand(dress)
    )


def _flower(dress: _Dress, suit: str) -> str:
    blade = inked(leaf(0, 21, 9), LEAF, 1.2)
    stem = stroke("M61 -10Q59 -46 64 -76", OUTLINE, 4) + stroke("M61 -10Q59 -46 64 -76", LEAF, 2)
    if suit in "HC":
        bloom = inked("M-7 0L0 -16L7 0Z", mix(dress.bloom, OUTLINE, 0.2), 1.4) + inked(
            "M0 11C-14 10 -10 -4 -13 -13Q-3 -11 0 -2Q3 -11 13 -13C10 -4 14 10 0 11Z", dress.bloom, 1.4
        )
    else:
        bloom = (
            around(bead(0, -8, 5.8, dress.bloom), 6) + circle(0, 0, 8, dress.bloom) + bead(0, 0, 4.4, GOLD)
        )
    return placed(blade, 61, -45, angle=48) + placed(blade, 61, -52, 0.9, -42) + stem + placed(bloom, 64, -82)


def _youth(dress: _Dress, suit: str) -> str:
    slashes = "".join(
        placed(inked(leaf(0, length, 6), fill, 1.1), x, y, angle=angle)
        for x, y, length, angle, fill in (
            (35, -8, 33, -5, GOLD),
            (50, -8, 30, -12, LINEN),
            (65, -8, 23, -24, GOLD),
        )
    )
    chevrons = stroke("M-13 -36L0 -29L13 -36M-13 -28L0 -21L13 -28", GOLD, 2.6)
    if suit in "HS":
        hair = inked("M0 -100H22Q29 -82 29 -69Q36 -62 29 -55Q20 -51 10 -56H0Z", dress.hair)
        hair += stroke("M25 -80Q24 -68 27 -61", OUTLINE, 1, 0.45)
    else:
        hair = "".join(bead(x, y, 7, dress.hair) for x, y in ((20, -64), (24, -74), (22, -86)))
    whiskers = mirrored(path("M0 -66.5Q5 -68 12 -66Q6 -62.5 0 -65Z", dress.hair)) if suit == "S" else ""
    return (
        _robe(dress)
        + mirrored(slashes)
        + _shoulders()
        + inked("M-24 -49H24L20 0H-20Z", dress.lining)
        + chevrons
        + mirrored(hair)
        + inked("M-8 -58V-48L0 -40L8 -48V-58Z", SKIN, 1.4)
        + mirrored(inked("M0 -42L9 -53L27 -48L15 -35Z", LINEN, 1.5))
        + face()
        + whiskers
        + stroke("M-6 -63Q0 -57.5 6 -63", "#B5382E", 1.8)
        + inked(
            "M-22 -92L-22 -80Q-17 -85 -15 -90Q-6 -87 -1 -92Q8 -88 15 -91Q17 -85 22 -80L22 -96H-20Z",
            dress.hair,
            1.3,
        )
    )


def _jack(dress: _Dress, suit: str) -> str:
    feather = inked("M0 0C-9 -12 -6 -32 12 -42Q11 -34 8 -31L12 -30Q10 -22 7 -20L10 -18Q7 -8 0 0Z", LINEN, 1.4)
    feather += stroke("M0 0Q-1 -20 7 -33", DEEP_GOLD, 1)
    cap = (
        placed(feather, 14, -102, 0.95, 22)
        + inked("M-23 -93C-44 -98 -34 -119 -6 -119C20 -120 36 -106 23 -95Z", dress.robe)
        + stroke("M-16 -101Q-20 -109 -14 -115M-2 -103Q-4 -111 0 -116", OUTLINE, 1, 0.4)
        + inked("M-24 -89Q0 -99 24 -91L24 -98Q0 -106 -25 -96Z", GOLD)
        + bead(15, -98, 4.4, dress.lining)
    )
    return _youth(dress, suit) + cap + _pike(dress, suit) + _hand(dress)


def _pike(dress: _Dress, suit: str) -> str:
    if suit in "HC":
        head = inked("M63 -77Q74 -80 87 -75L80 -69L87 -61Q74 -66 63 -63Z", dress.lining, 1.4)
    else:
        head = inked("M63 -73Q72 -73 76 -81Q86 -68 76 -55Q72 -63 63 -64H59L51 -68.5L59 -73Z", STEEL, 1.4)
    return (
        head
        + rect((58.7, -82, 4.6, 76), 1, "#A06C38", OUTLINE, 1.3)
        + placed(inked(leaf(0, 22, 10), STEEL, 1.4), 61, -80)
        + bead(61, -80, 3, GOLD)
    )
