"""Where an arrow key takes the ring."""

from collections.abc import Sequence
from math import dist

from compendium.geometry import Box
from compendium.ui.targets import Target

Span = tuple[float, float]
# Edges that differ by less than this are level.
_LEVEL = 4
_LEAVING_AREA = 400


def nearest(here: Target, targets: Sequence[Target], dx: int, dy: int) -> Target | None:
    """Measured between edges, so that a wide button has as many neighbours as it has beside it."""
    costs: list[tuple[float, int]] = []
    for index, target in enumerate(targets):
        box = _as_met(here, target, targets, dy)
        if box is None:
            continue
        (back, front), (start, end) = _span(here.box, dx, dy), _span(box, dx, dy)
        if start < back + _LEVEL or end < front + _LEVEL:
            continue
        ahead, aside = max(0, start - front), _gap(_span(here.box, dy, dx), _span(box, dy, dx))
        same_list = here.scroll is not None and target.scroll is here.scroll
        # Up and down a list no row is skipped, wherever in it its controls stand.
        cost = ahead + aside * (0.02 if same_list and dy else 3) + 0.05 * dist(here.box.centre, box.centre)
        if here.scroll is not None and not same_list:
            cost += _LEAVING_AREA
        costs.append((cost, index))
    return targets[min(costs)[1]] if costs else None


def _as_met(here: Target, target: Target, targets: Sequence[Target], dy: int) -> Box | None:
    """From below, a scrolling area is entered at its end; from any other side, at something in view."""
    area = target.scroll
    if area is None or area is here.scroll:
        return target.box
    if dy < 0:
        end = max(other.box.bottom for other in targets if other.scroll is area)
        return target.box.moved(0, min(0, area.box.bottom - end))
    return target.box if area.box.holds(target.box.centre) else None


def _span(box: Box, dx: int, dy: int) -> Span:
    """Where the box begins and ends for someone who goes that way."""
    edges = (box.x * dx, box.right * dx) if dx else (box.y * dy, box.bottom * dy)
    return min(edges), max(edges)


def _gap(one: Span, other: Span) -> float:
    return max(0, one[0] - other[1], other[0] - one[1])
