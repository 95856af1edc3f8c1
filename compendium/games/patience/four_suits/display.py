"""The table of Four Suits, under a lamp for each suit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from compendium.games.display.stills import fan, step
from compendium.games.packs import SUIT_ORDER
from compendium.games.patience.display import InTurnDisplay
from compendium.games.patience.four_suits.rules import PLACES, REMOVED, FourSuits
from compendium.layout import TILE, Box, CutOut, Figure, Gesture, Part, Pictures, Pile, Script
from compendium.message import msg


@dataclass(frozen=True)
class Lamps:
    lit: Mapping[str, bool]
    """By suit, from the left."""


def _lamps(box: Box, lit: Sequence[str]) -> Figure:
    return Figure(Lamps({suit: suit in lit for suit in SUIT_ORDER}), box, duration=250)


class FourSuitsDisplay(InTurnDisplay[FourSuits]):
    rests = {**InTurnDisplay.rests, REMOVED: 0}
    pictures = Pictures(
        table=Script(1, "remove 7H 9H", packs=[["7H", "9H", "KH", "8S", "AS", "TD"]]),
        tile=CutOut(
            [_lamps(Box(24, 8, 400, 90), "CHS"), fan("QC 9H KS 7H", Box(24, 110, 400, 170), 122)], TILE
        ),
        steps=[
            step(msg("step.pair"), "9H KH"),
            step(msg("step.fill"), "?? ?? 8S TD"),
            step(msg("step.blocked"), "7C 9D KH AS"),
        ],
    )

    def parts(self) -> tuple[list[Part], list[Gesture]]:
        places = zip(PLACES, Box(216, 236, 1004, 370).columns(4), strict=True)
        piles = [Pile(name, self.game.table[name], box, 232, live=True, outline="") for name, box in places]
        gestures = [
            Gesture(move, way) for move, pair in self.game.pairs().items() for way in (pair, pair[::-1])
        ]
        lamps = _lamps(Box(338, 34, 760, 172), [code[1] for code in self.game.lying()])
        return [lamps, *piles, *self.stock_and_count(None)], gestures
