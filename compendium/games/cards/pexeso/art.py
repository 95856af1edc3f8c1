"""Pexeso's square cards, and how they turn over."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.nursery import animals, things
from compendium.drawing.palette import CARD, CREAM, GOLD, mix
from compendium.drawing.shapes import around, circle, leaf, path, placed, rect, squashed, star
from compendium.games.cards.pexeso.display import PictureCard
from compendium.geometry import Box

_BLUE = "#2C6FB0"
_WIDTHS = 8
"""A turning card is drawn in so many widths, each of which is kept."""
# In the order of their codes. A small game has the first few, so those are the most unlike.
_PICTURES = (
    things.apple,
    animals.cat,
    things.car,
    animals.fish,
    things.sun,
    things.tree,
    animals.pig,
    things.boat,
    things.banana,
    animals.butterfly,
    things.house,
    animals.frog,
    things.ball,
    animals.elephant,
    things.carrot,
    things.flower,
    animals.snail,
    things.umbrella,
    animals.dog,
    things.pear,
    things.train,
    animals.duck,
    things.mushroom,
    animals.rabbit,
    things.ice_cream,
    animals.ladybird,
    things.moon,
    animals.teddy,
    things.cherries,
    animals.hedgehog,
    things.drum,
    things.balloon,
)


def _back() -> str:
    corner = placed(path(star(4, 7, 2.6), mix(_BLUE, CREAM, 0.7)), 33, 33)
    petals = around(path(leaf(6, 22, 11), CREAM), 4) + around(path(leaf(7, 17, 8), GOLD), 4, 45)
    border = rect((-50, -50, 100, 100), 8, _BLUE) + rect(
        (-44, -44, 88, 88), 5, "", mix(_BLUE, CREAM, 0.7), 1.6
    )
    return (
        border
        + around(corner, 4)
        + circle(0, 0, 32, mix(_BLUE, "#10263F", 0.3))
        + petals
        + circle(0, 0, 4, GOLD)
    )


def _card(width: int, picture: str | None, share: float) -> Surface:
    """`share` is how much of its width shows."""
    stock = rect((-54.5, -54.5, 109, 109), 11, CARD, "#BFB092", 1)
    face = _PICTURES[int(picture[1:]) - 1]() if picture else _back()
    return svg(width, (110, 110), placed(squashed(stock + face, share, 1), 55, 55))


@paints(PictureCard)
def paint_card(canvas: Canvas, box: Box, pose: Pose[PictureCard]) -> None:
    shown, share = pose.now, 1.0
    if pose.now.picture != pose.before.picture:
        shown = pose.before if pose.progress < 0.5 else pose.now
        share = max(1, round(_WIDTHS * abs(2 * pose.progress - 1))) / _WIDTHS
    canvas.put(art(_card, shown.picture, share), box.centre, box.w, shown.angle, Shadow.CONTACT)
