"""Paints the picture of Ten out of Ten."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, RED
from compendium.drawing.scenery import DARK_WOOD, LEAF, backdrop, badge, ground, sketch, stand
from compendium.drawing.shapes import around, circle, leaf, path, placed, rect, stroke
from compendium.games.dice.art.seats import gliding_points, plates_under
from compendium.games.dice.ten_out_of_ten.display import Limbo
from compendium.geometry import Box

_UNIT = 21
_SAND_LINE = 470


def _scenery(box: Box) -> str:
    fronds = around(path(leaf(0, 84, 26), LEAF, INK, 1), 7)
    palm = stroke("M470 440Q486 280 424 120", DARK_WOOD, 14) + placed(fronds, 424, 116)
    poles = stroke(f"M26 {_SAND_LINE}V80M486 {_SAND_LINE}V200", "#C9A23C", 10)
    sea = rect((0, 330, box.w, 110), 0, "#59B7D0")
    return circle(130, 90, 44, CARD) + sea + ground(box, 420, "#F3DC9F") + palm + poles


def _dancer(beach: Canvas, pose: Pose[Limbo], seat: int, x: float) -> None:
    if seat in pose.now.out:
        stand(beach, seat, (x, _SAND_LINE + 16), 52, sad=True, angle=90)
        return
    total = pose.now.play.points[seat]
    height = gliding_points(pose, seat) * _UNIT
    stilts = max(0, height - 104)
    for side in (-13, 13):
        beach.line([(x + side, _SAND_LINE), (x + side, _SAND_LINE - stilts)], DARK_WOOD, 5)
    stand(beach, seat, (x, _SAND_LINE - stilts), round(max(63, height - stilts)), sad=total > 10)


def _total(beach: Canvas, pose: Pose[Limbo], seat: int, x: float) -> None:
    total = pose.now.play.points[seat]
    height = gliding_points(pose, seat) * _UNIT
    if total and seat not in pose.now.out:
        fill, ink = (RED, CARD) if total > 10 else (CARD, INK)
        badge(beach, total, (x, _SAND_LINE - max(63, height) - 20), 18, fill, ink)


def _bar(beach: Canvas, fallen: float) -> None:
    level = _SAND_LINE - 10.5 * _UNIT
    stripes = "".join(rect((x, 2, 24, 10), 0, RED) for x in range(14, 440, 48))
    pole = rect((1, 1, 458, 12), 6, CARD, INK, 1.4) + stripes
    sketch(beach, Box.around((256, level + 56 * fallen), 460, 14), (460, 14), pole, angle=round(14 * fallen))
    badge(beach, 10, (26, level), 21, GOLD)


@paints(Limbo)
def paint_limbo(canvas: Canvas, box: Box, pose: Pose[Limbo]) -> None:
    now = pose.now
    beach = backdrop(canvas, box, "#FFD59A", "#FFF1D0", _scenery(box))
    lanes = Box(44, 0, 424, 1).columns(len(now.play.names))
    for seat, lane in enumerate(lanes):
        _dancer(beach, pose, seat, lane.cx)
    _bar(beach, pose.progress if now.play.points[now.play.turn] > 10 else 0)
    # Over the bar, which is just where a nine or a ten would be.
    for seat, lane in enumerate(lanes):
        _total(beach, pose, seat, lane.cx)
    plates_under(beach, pose, lanes, _SAND_LINE + (48 if len(lanes) > 4 else 32))
