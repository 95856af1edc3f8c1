"""The joker's picture, as SVG about the middle of a card of 200×290."""

from compendium.drawing.court_style import (
    BLUE,
    GOLD,
    GREEN,
    LINEN,
    OUTLINE,
    RED,
    SKIN,
    bead,
    face,
    inked,
    niche,
)
from compendium.drawing.palette import WHITE
from compendium.drawing.shapes import circle, mirrored, path, placed, rect


def jester() -> str:
    """One whole dancing figure, juggling."""
    leg = inked("M3 42Q22 44 37 66Q39 71 35 77L21 104L11 100L21 72Q10 64 0 62Z", "{hose}")
    shoe = inked("M10 98L23 102Q36 110 43 98Q47 119 22 118Q6 117 10 98Z", "{shoe}") + bead(43, 96, 4, GOLD)
    arm = inked("M20 -25Q36 -17 47 -6L59 -25L69 -18Q60 6 48 11Q36 8 22 -3Z", "{shoe}")
    cuff = inked("M55 -25L60 -29L72 -21L70 -15Z", GOLD) + bead(68, -30, 6.5, SKIN)
    coat = inked("M0 -30L23 -26Q30 0 24 24L36 52L21 45L13 60L0 48Z", "{coat}")
    lozenges = "".join(path(f"M12 {y}l5 7l-5 7l-5 -7Z", GOLD) for y in (-6, 8))
    horn = inked("M0 -92Q14 -122 38 -113Q52 -105 50 -84Q42 -98 32 -96Q24 -92 23 -80Z", "{shoe}")
    side = leg + shoe + arm + cuff + coat + lozenges + bead(36, 53, 3.2, GOLD) + bead(13, 61, 3.2, GOLD)

    def motley(half: str) -> str:
        left = f'<g transform="scale(-1 1)">{half}</g>'
        return half.format(hose=GOLD, shoe=BLUE, coat=RED) + left.format(hose=GREEN, shoe=RED, coat=BLUE)

    collar = mirrored(inked("M0 -54L14 -54L36 -40L19 -38L19 -22L7 -31L0 -18Z", LINEN))
    head = (
        collar
        + mirrored(inked("M18 -86Q33 -78 27 -62L18 -66Z", "#B9652C"))
        + face()
        + inked("M-9 -65Q0 -62 9 -65Q7 -56 0 -56Q-7 -56 -9 -65Z", "#A52A26", 1.2)
        + inked("M-13 -92Q-14 -122 6 -136Q4 -118 14 -92Z", GREEN)
        + motley(horn + bead(50, -81, 4.6, GOLD))
        + bead(7, -137, 4.6, GOLD)
        + inked("M-24 -83Q0 -95 24 -83L23 -92Q0 -104 -23 -92Z", GOLD)
    )
    belt = rect((-26, 21, 52, 8), 3, GOLD, OUTLINE, 1.6) + bead(0, 25, 5.5, GREEN)
    juggled = ((76, -54, RED), (70, -80, GREEN), (-73, -55, GOLD))
    balls = "".join(bead(x, y, 7.5, fill) + circle(x - 2.4, y - 2.4, 1.8, WHITE) for x, y, fill in juggled)
    return niche("#F1E7F4") + placed(motley(side) + belt + placed(head, 0, 19, 0.98), 0, 0, 0.98) + balls
