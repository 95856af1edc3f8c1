"""The table of a row of cards, with an arc from each card to its ally."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.display.seating import card_at
from compendium.games.display.stills import card
from compendium.games.patience.building import STOCK
from compendium.games.patience.display import PLAY_AREA, InTurnDisplay
from compendium.games.patience.row import DEAL, RowPatience
from compendium.layout import CARD_ASPECT, Box, Figure, Gesture, Part, Pile, Point

# Lines and places in a line: the cards are as large as their number allows.
_GRIDS = ((1, 4), (2, 5), (2, 6), (2, 7), (3, 7), (3, 9), (3, 11))
_ARC_ROOM = 40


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
        lines, across = next(grid for grid in _GRIDS if grid[0] * grid[1] >= len(self.game.row))
        slots = [slot for line in PLAY_AREA.rows(lines) for slot in line.columns(across)]
        width = round(min(0.9 * slots[0].w, (slots[0].h - _ARC_ROOM) * CARD_ASPECT))
        tops = [(slot.cx, slot.cy + (_ARC_ROOM - width / CARD_ASPECT) / 2) for slot in slots]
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
        allies = self.game.leaps().values() if self.viewpoint.marks else ()
        arcs = Figure(Arcs([(tops[a], tops[b]) for a, b in allies]), PLAY_AREA)
        return [*piles, arcs, *self.stock_and_count(STOCK)], [*self.gestures(), Gesture(DEAL, [STOCK])]
