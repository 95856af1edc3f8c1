"""The hands of a deal as they were dealt."""

from collections.abc import Sequence
from math import ceil

from compendium.geometry import Box
from compendium.layout import CARD_ASPECT, DOMINO_ASPECT, Label, Part, Pile
from compendium.message import msg
from compendium.sitting.past_deals import Dealt
from compendium.ui.controls import Controls
from compendium.ui.parts import Tableau
from compendium.ui.parts.brush import Brush, Marks

_WIDEST_CARD, _NAME_ROOM, _MOST_ROWS = 104, 176, 6


def draw_hands(ui: Controls, felt: Box, deal: Dealt) -> None:
    rows: list[tuple[int | None, Sequence[str]]] = [*deal.hands.items()]
    if deal.aside:
        rows.append((None, deal.aside))
    aspect = DOMINO_ASPECT if ui.words.has_dominoes else CARD_ASPECT
    columns = felt.inset(28, 30).columns(1 if len(rows) <= _MOST_ROWS else 2, 12)
    places = [box for column in columns for box in column.rows(ceil(len(rows) / len(columns)), 10)]
    parts: list[Part] = []
    for (seat, cards), box in zip(rows, places, strict=False):
        name = msg("review.aside") if seat is None else msg("name", who=seat)
        room = _NAME_ROOM / len(columns) ** 0.5
        parts.append(Label(name, (box.x, box.cy), seat=seat, align="left", width=room - 8, size=19))
        width = min(_WIDEST_CARD, box.h * aspect)
        place = Box(box.x + room, box.y, min(box.w - room, 1.07 * width * len(cards)), box.h)
        parts.append(Pile(f"dealt {seat}", cards, place, width, "row", aspect=aspect))
    Tableau(parts, ui.words, Marks()).draw(
        Brush(ui.canvas.growing(1), ui.words, growth=ui.canvas.growth, felt=felt)
    )
