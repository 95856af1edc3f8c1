"""The table of a row of cards, with an arc from each card to its ally."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.display.seating import card_at
from compendium.games.display.stills import card
from compendium.games.patience.building import STOCK
from compendium.games.patience.display import InTurnDisplay
from compendium.games.patience.row import DEAL, RowPatience
from compendium.layout import CARD_ASPECT, Box, Figure, Gesture, Part, Pile, Point

_ROW = Box(26, 26, 852, 440)


@dataclass(frozen=True)
class Arcs:
    ends: Sequence[tuple[Point, Point]]


def allies_in_a_row(codes: str, box: Box, width: float) -> list[Part]:
    places = [
        column.centre
        for column in Box(box.x + 8, box.y + box.h * 0.25, box.w - 16, box.h * 0.75).columns(
            len(codes.split())
        )
    ]
    top = places[0][1] - width / CARD_ASPECT / 2
    return [
        *(card(code, at, width) for code, at in zip(codes.split(), places, strict=True)),
        Figure(Arcs([((places[0][0], top), (places[-1][0], top))]), box),
    ]


class RowDisplay(InTurnDisplay[RowPatience]):
    def gestures(self) -> list[Gesture]:
        pairs = {move: (self.game.top(a), self.game.top(b)) for move, (a, b) in self.game.leaps().items()}
        return [Gesture(move, way) for move, pair in pairs.items() for way in (pair, pair[::-1])]

    def parts(self) -> tuple[list[Part], list[Gesture]]:
        lines, across = (2, 7) if len(self.game.row) <= 14 else (3, 11)
        slots = [slot for line in _ROW.rows(lines) for slot in line.columns(across)]
        width = slots[0].w - 10
        tops = [(slot.cx, slot.bottom - width / CARD_ASPECT) for slot in slots]
        piles: list[Part] = [
            Pile(
                name,
                self.game.table[name],
                card_at((x, y + width / CARD_ASPECT / 2), width),
                width,
                live=True,
            )
            for name, (x, y) in zip(self.game.row, tops, strict=False)
        ]
        arcs = Figure(Arcs([(tops[a], tops[b]) for a, b in self.game.leaps().values()]), _ROW)
        return [*piles, arcs, *self.stock_and_count(STOCK)], [*self.gestures(), Gesture(DEAL, [STOCK])]
