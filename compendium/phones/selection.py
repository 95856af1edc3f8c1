"""What goes to a seat's phone: its secrets, all that it can choose, and what the layout adds."""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from compendium.engine import HIDDEN
from compendium.layout import Board, Box, Chips, Dice, Figure, Label, Layout, Paper, Part, Pile, Token
from compendium.sitting.gestures import spots_of
from compendium.sitting.hand_order import is_hand_of

# Pictures that lie this near each other are sent as one.
_NEAR = 10


class CutOut(NamedTuple):
    parts: Sequence[Part]
    box: Box


Shown = Pile | Dice | Label | Token | Paper | CutOut


class Selection(NamedTuple):
    hand: list[Pile]
    others: list[Shown]


def select(layout: Layout, covered: Callable[[], Layout], seat: int, spots: Set[str]) -> Selection:
    """`covered` gives the same table as a bystander sees it, and `spots` are those of the seat's moves."""
    hand = [p for p in layout.parts if isinstance(p, Pile) and (is_hand_of(p, seat) or (p.hand and p.live))]
    rest = [part for part in layout.parts if part not in hand]
    choices = [part for part in rest if not spots.isdisjoint(spots_of(part))]
    # Whoever only waits has enough with their hand, and a second layout for each would slow every move.
    public = rest if hand and not spots else covered().parts
    secrets = [part for part in rest if part not in public and part not in choices and _has_a_face(part)]
    chosen = [*layout.on_phone, *(part for part in (*choices, *secrets) if part not in layout.on_phone)]

    boxes = _joined([_extent(part) for part in chosen if isinstance(part, Figure | Board)])
    cut_outs = [CutOut([part for part in rest if _extent(part).overlaps(box)], box) for box in boxes]
    loose = [
        part
        for part in chosen
        if not isinstance(part, Figure | Board | Chips)
        and not any(box.holds(_extent(part).centre) for box in boxes)
    ]
    # A sheet that is only to be read is long, and would push the rest out of sight.
    others: list[Shown] = [*loose, *cut_outs]
    others.sort(key=lambda part: isinstance(part, Paper) and part not in choices)
    return Selection(hand, others)


def _has_a_face(part: Part) -> bool:
    if not isinstance(part, Pile):
        return True
    shown = part.cards[-1:] if part.spread == "stack" else part.cards
    return not part.face_down and any(card != HIDDEN for card in shown)


def _extent(part: Part) -> Box:
    if isinstance(part, Board):
        boxes = [
            Box.around(at, part.size, part.size)
            for name, at in part.places.items()
            if name not in part.scenery
        ]
        return _around(boxes or [Box.around(at, part.size, part.size) for at in part.places.values()])
    return Box.around(part.at, 1, 1) if isinstance(part, Label | Token | Chips) else part.box


def _around(boxes: Sequence[Box]) -> Box:
    return Box.spanning(corner for box in boxes for corner in (box.at(0, 0), box.at(1, 1)))


def _joined(boxes: Sequence[Box]) -> list[Box]:
    joined: list[Box] = []
    for box in (box.inset(-_NEAR) for box in boxes):
        while touching := [other for other in joined if other.overlaps(box)]:
            joined = [other for other in joined if other not in touching]
            box = _around([box, *touching])
        joined.append(box)
    return joined
