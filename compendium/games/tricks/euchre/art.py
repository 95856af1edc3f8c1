"""A score kept the old way: a six and a four, laid so that just that many pips show."""

from pygame import Surface

from compendium.drawing import cards, palette, suits
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.shapes import rect
from compendium.games.tricks.euchre.display import Markers
from compendium.geometry import Box

_ROW = 0.4


@paints(Markers)
def paint_markers(canvas: Canvas, box: Box, pose: Pose[Markers]) -> None:
    score, suit, width = min(10, pose.now.score), pose.now.suit, box.w * 0.84
    height = width / cards.ASPECT
    lower = (box.cx, box.y + height / 2)
    canvas.put(art(_pips, min(score, 6), suit), lower, width, -3, Shadow.RESTING)
    if score > 6:
        canvas.put(
            art(_pips, score - 6, suit),
            (box.cx + width * 0.55, lower[1] + height * 0.4),
            width,
            8,
            Shadow.RESTING,
        )
    else:
        # The covering card is turned sideways and slid down past the pips that count.
        drop = width * (0.14 + _ROW * ((score + 1) // 2)) if score else 0
        canvas.put(art(cards.card_back), (box.cx, box.y + drop + width / 2), width * 0.8, 86, Shadow.RESTING)


def _pips(width: int, count: int, suit: str) -> Surface:
    image = svg(width, cards.VIEW, rect((0, 0, *cards.VIEW), 15, palette.CARD))
    pip = suits.suit(round(width * 0.34), suit)
    for index in range(count):
        row, column = divmod(index, 2)
        image.blit(pip, pip.get_rect(center=(width * (0.27 + 0.46 * column), width * (0.3 + _ROW * row))))
    return image
