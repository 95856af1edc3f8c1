"""What it means to put down a carried card or piece."""

from collections.abc import Iterable
from math import hypot

from compendium.geometry import Box, Point
from compendium.layout import Board, Pile
from compendium.sitting.gestures import Gestures, Picked
from compendium.ui.controls import Controls
from compendium.ui.scenes.table.turn import Turn
from compendium.ui.targets import SPOT

# A card need only come near its place; a card that plays by itself must clearly leave the hand.
_NEAR, _OUT_OF_HAND = 50, 30


def spot_at(ui: Controls, point: Point) -> str | None:
    target = ui.at(point)
    return target.id.removeprefix(SPOT) if target and target.id.startswith(SPOT) else None


def put_down(ui: Controls, turn: Turn, carried: str, point: Point) -> None:
    parts = turn.frame.layout.parts
    if any(isinstance(part, Pile) and part.live and carried in part.card_spots for part in parts):
        cards = turn.picked if turn.marks.selecting and carried in turn.picked else (carried,)
        turn.put_down(cards, _moves_meant(ui, turn.gestures, cards, point), spot_at(ui, point))
    elif any(isinstance(part, Board) and part.supply == carried for part in parts):
        _land(ui, turn, point)
    else:
        _move_piece(ui, turn, carried, point)


def _move_piece(ui: Controls, turn: Turn, place: str, point: Point) -> None:
    """As a click where it was taken up, and another where it is let go if the first made no move."""
    if turn.picked != (place,):
        if place not in turn.marks.offered:
            turn.pick(())
        turn.click(place)
    if turn.picked == (place,) and spot_at(ui, point) != place:
        _land(ui, turn, point)


def _land(ui: Controls, turn: Turn, point: Point) -> None:
    """On the spot under the point; between spots, on the nearest that a move leads to."""
    if spot := spot_at(ui, point) or _nearest(ui, turn.marks.offered, point):
        turn.click(spot)


def _nearest(ui: Controls, spots: Iterable[str], point: Point) -> str | None:
    targets = {spot: ui.find(SPOT + spot) for spot in sorted(spots)}
    gaps = {spot: _gap(target.box, point) for spot, target in targets.items() if target}
    return min((spot for spot in gaps if gaps[spot] <= _NEAR), key=gaps.__getitem__, default=None)


def _moves_meant(ui: Controls, gestures: Gestures, cards: Picked, point: Point) -> list[str]:
    """The moves that take these cards to the spot nearest the point, if any is near enough."""
    gaps: dict[str, float] = {}
    for gesture in gestures.all:
        *taken, end = gesture.spots
        if set(taken or [end]) != set(cards) or end in taken:
            continue
        if target := ui.find(SPOT + end):
            played = point[1] < target.box.y - _OUT_OF_HAND
            gap = _gap(target.box, point) if taken else _NEAR + (0 if played else 1)
            gaps[gesture.move] = min(gap, gaps.get(gesture.move, gap))
    return [move for move, gap in gaps.items() if gap == min(gaps.values()) <= _NEAR]


def _gap(box: Box, point: Point) -> float:
    x, y = point
    return hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))
