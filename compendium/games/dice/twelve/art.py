"""Paints the picture of Twelve."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import GOLD, INK, MAPLE, SUNK, mix
from compendium.drawing.scenery import BRASS, DARK_WOOD, WOOD, backdrop
from compendium.drawing.shapes import stroke
from compendium.drawing.tokens import token
from compendium.games.dice.art.seats import lanes
from compendium.games.dice.twelve.display import Flaps
from compendium.geometry import Box


@paints(Flaps)
def paint_flaps(canvas: Canvas, box: Box, pose: Pose[Flaps]) -> None:
    planks = stroke("".join(f"M0 {y}H512" for y in range(76, 600, 76)), DARK_WOOD, 2, 0.35)
    bench = backdrop(canvas, box, WOOD, mix(WOOD, DARK_WOOD, 0.5), planks)
    # Beside its lane a plate has room for little more than the name.
    of_all = "/11" if len(pose.now.open) < 6 else ""
    down = [f"{11 - len(row)}{of_all}" for row in pose.now.open]
    for seat, lane in lanes(bench, Box(10, 12, 492, 580), pose, 290, down):
        bench.panel(lane, SUNK, 10, seat_colour(seat), 4, Shadow.RESTING)
        inside = lane.inset(8)
        rows = inside.rows(2, 6) if lane.h > 130 else [inside]
        places = [place for row in rows for place in row.columns(6 if len(rows) > 1 else 11, 3)]
        for total, place in zip(range(2, 13), places, strict=False):
            was, now = (total in side.open[seat] for side in (pose.before, pose.now))
            thrown = seat == pose.now.play.turn and total == sum(pose.now.play.dice) and not now
            _flap(bench, place, total, seat, pose.between(was, now), thrown)
        if len(places) > 11:
            bench.put(art(token, seat), places[-1].centre, 50)


def _flap(canvas: Canvas, place: Box, total: int, seat: int, upright: float, thrown: bool) -> None:
    height = place.h * (0.3 + 0.7 * round(upright * 8) / 8)
    flap = Box(place.x, place.bottom - height, place.w, height)
    size = min(place.w * 0.68, place.h * 0.55)
    if upright < 0.5:
        canvas.text(str(total), place.at(0.5, 0.35), size * 0.7, GOLD if thrown else WOOD, False, "centre")
    canvas.panel(flap, MAPLE if upright > 0.5 else seat_colour(seat), 6, GOLD if thrown else DARK_WOOD, 1.5)
    canvas.fill(Box(flap.x + 4, flap.bottom - 5, flap.w - 8, 3), BRASS)
    if upright > 0.5:
        canvas.text(str(total), flap.at(0.5, 0.45), size, INK, True, "centre", flap.w - 2)
