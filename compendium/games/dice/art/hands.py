"""What the pictures of hands of dice share."""

from collections.abc import Iterator, Sequence

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose
from compendium.drawing.palette import CARD, GOLD, INK
from compendium.drawing.scenery import badge, show_die, sketch
from compendium.drawing.shapes import path, stroke
from compendium.games.dice.art.seats import plates_under
from compendium.games.dice.display.figures import HandsIllustration
from compendium.geometry import Box, Point

_CROWN = path("M4 30L1 7L12 17L20 2L28 17L39 7L36 30Z", GOLD, INK, 1.6) + stroke("M5 25H35", INK, 1.2)


def crown(canvas: Canvas, at: Point, width: float = 34) -> None:
    sketch(canvas, Box.around(at, width, width), (40, 32), _CROWN)


def dice_row(canvas: Canvas, faces: Sequence[int], at: Point, size: float) -> None:
    for index, face in enumerate(faces):
        show_die(canvas, face, (at[0] + (index - (len(faces) - 1) / 2) * size, at[1]), size)


def gliding_value(pose: Pose[HandsIllustration], seat: int) -> float:
    """The value of a seat's hand on its way from what it was."""
    return pose.tween(lambda state: state.made.values[seat] or 0)


def value_badge(
    canvas: Canvas, pose: Pose[HandsIllustration], seat: int, at: Point, radius: float = 20
) -> None:
    """The value of a seat's hand, if it has one; gold and crowned while it is the best."""
    if pose.now.made.hands[seat]:
        best = seat in pose.now.made.best
        if best:
            crown(canvas, (at[0], at[1] - radius * 1.5), radius * 1.6)
        badge(canvas, pose.now.made.values[seat], at, radius, GOLD if best else CARD)


def tagged_columns(canvas: Canvas, area: Box, pose: Pose[HandsIllustration]) -> Iterator[tuple[int, Box]]:
    """A column for each seat, under which the names are drawn once the caller has painted them."""
    columns = area.columns(len(pose.now.play.names), 4)
    yield from enumerate(columns)
    plates_under(canvas, pose, columns, area.bottom + 30)


def price_tags(canvas: Canvas, area: Box, worths: Sequence[int]) -> None:
    """The six faces, each over what it is worth."""
    for face, (worth, place) in enumerate(zip(worths, area.columns(6), strict=True), 1):
        special = worth > 6
        show_die(canvas, face, (place.cx, place.y + 28), 58 if special else 44)
        badge(canvas, worth, (place.cx, place.y + 72), 21 if special else 15, GOLD if special else CARD)
