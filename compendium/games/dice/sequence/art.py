"""Paints the picture of Sequence."""

from collections.abc import Sequence

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, PALE_GOLD, RED
from compendium.drawing.scenery import DARK_WOOD, SKY, backdrop, cloud, ground, show_die, sketch, stand
from compendium.drawing.shapes import dashed, path, rect, stroke
from compendium.games.dice.art.hands import crown, dice_row, tagged_columns
from compendium.games.dice.sequence.display import Staircase
from compendium.geometry import Box

_FLOOR = 540
_TREAD = 80
_RISE = 62


def _step(face: int) -> Box:
    return Box(16 + _TREAD * (face - 1), _FLOOR - 30 - _RISE * face, _TREAD, 30 + _RISE * face)


def _lacking(hand: Sequence[int]) -> set[int]:
    """The faces that would complete a sequence with two of these dice."""
    gaps = [set(range(low, low + 3)) - set(hand) for low in range(1, 5)]
    return {face for gap in gaps if len(gap) == 1 for face in gap} if all(gaps) else set()


@paints(Staircase)
def paint_staircase(canvas: Canvas, box: Box, pose: Pose[Staircase]) -> None:
    now = pose.now
    window = path("M44 230V110A62 62 0 0 1 168 110V230Z", SKY, DARK_WOOD, 8) + cloud(104, 160, 0.8)
    window += stroke("M106 50V230M44 130H168", DARK_WOOD, 5)
    hall = backdrop(canvas, box, "#5B4A8C", "#9A86BD", window + ground(box, _FLOOR, "#3B2F5E", 0))
    hand = now.made.hands[now.play.turn]
    for number in range(1, 7):
        step = _step(number)
        held = number in hand
        lit = GOLD if now.made.values[now.play.turn] else PALE_GOLD
        hall.panel(step, lit if held else "#CFC6DE", 4, INK, 1.6)
        hall.panel(Box(step.x, step.y, step.w, 10), RED, 3, INK, 1.2)
        place = (step.cx, step.y + 52)
        if number in _lacking(hand):
            outline = dashed(rect((3, 3, 70, 70), 14, CARD, RED, 4), 9, 7)
            sketch(hall, Box.around(place, 76, 76), (76, 76), outline)
        show_die(hall, number, place, 70 if held else 50, opacity=1 if held else 0.45)
    for seat, top in enumerate(now.made.values):
        if top:
            fellows = [other for other, value in enumerate(now.made.values) if value == top]
            step = _step(top)
            x = step.x + step.w * (fellows.index(seat) + 0.5) / len(fellows)
            stand(hall, seat, (x, step.y + 2), 96)
            if seat in now.made.best:
                crown(hall, (x, step.y - 102))
    for seat, lane in tagged_columns(hall, Box(12, 0, box.w - 24, _FLOOR + 2), pose):
        dice_row(hall, sorted(now.made.hands[seat]), (lane.cx, _FLOOR - 8), min(26, lane.w / 3.4))
