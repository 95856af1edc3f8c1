"""The goose, as a piece in its owner's colour and as a sign on the board."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.figures import carves
from compendium.drawing.kit import svg
from compendium.drawing.palette import CARD, INK, SHADOW, WHITE, mix
from compendium.drawing.shapes import circle, path, placed, stroke
from compendium.drawing.tokens import shape_svg
from compendium.games.race.goose.display import GoosePiece

_BEAK = "#F08A24"
_GOOSE = (
    "M30 4C42 4 46 14 43 26C41 35 38 42 42 47C54 42 70 48 82 42L95 34C97 44 95 52 91 58C86 76 70 86 50 86"
    "C28 86 15 74 17 58C18 46 29 38 29 28C23 28 18 24 18 16C18 9 23 4 30 4Z"
)


def goose_svg(coat: str = WHITE, rim: str = "") -> str:
    """A goose that faces left, in a square of 100 units."""
    deep = mix(coat, INK, 0.62)
    legs = stroke("M44 84V95H34M60 84V95H51", _BEAK, 5)
    outline = path(_GOOSE, rim, rim, 9) if rim else ""
    return (
        outline
        + legs
        + path("M20 12L3 20L21 24Z", _BEAK, mix(_BEAK, INK, 0.5), 1.6)
        + path(_GOOSE, coat, deep, 2.2)
        + path("M38 58Q58 50 82 54Q76 74 56 76Q40 74 38 58Z", mix(coat, INK, 0.16), deep, 1.6)
        + circle(28, 14, 4.4, WHITE)
        + circle(27.5, 14, 2.7, SHADOW)
    )


@carves(GoosePiece)
def goose(width: int, seat: int, look: GoosePiece) -> Surface:
    badge = shape_svg(seat, 56, 64, 19, WHITE)
    return svg(width, (100, 100), placed(goose_svg(seat_colour(seat), CARD) + badge, 2, 3, 0.95))
