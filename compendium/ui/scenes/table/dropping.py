"""What it means to put a carried card down."""

from math import hypot

from compendium.geometry import Box, Point
from compendium.sitting.gestures import Gestures
from compendium.ui.controls import Controls

# A card need only come near its place; a card that plays by itself must clearly leave the hand.
_NEAR, _OUT_OF_HAND = 50, 30


def spot_at(ui: Controls, point: Point) -> str | None:
    target = ui.at(point)
    return target.id.removeprefix("spot:") if target and target.id.startswith("spot:") else None


def moves_meant(ui: Controls, gestures: Gestures, card: str, point: Point) -> list[str]:
    """The moves that take this card to the spot nearest the point, if any is near enough."""
    gaps: dict[str, float] = {}
    for gesture in gestures.all:
        first, *rest = gesture.spots
        if first != card or len(rest) > 1 or rest == [card]:
            continue
        if target := ui.find(f"spot:{gesture.spots[-1]}"):
            played = point[1] < target.box.y - _OUT_OF_HAND
            gap = _gap(target.box, point) if rest else _NEAR + (not played)
            gaps[gesture.move] = min(gap, gaps.get(gesture.move, gap))
    return [move for move, gap in gaps.items() if gap == min(gaps.values()) <= _NEAR]


def _gap(box: Box, point: Point) -> float:
    x, y = point
    return hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))
