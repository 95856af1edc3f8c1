"""Four Suits: take pairs of a suit from four places, until all four suits show."""

from collections.abc import Sequence
from itertools import combinations

from compendium.engine import EVERYONE, Ask, Beat, Stage
from compendium.games.display.stills import fan, step
from compendium.games.patience.building import STOCK
from compendium.games.patience.in_turn import GONE, PatienceInTurn
from compendium.games.unparted import named_figure
from compendium.layout import TILE, Box, Figure, Gesture, Part, Pictures, Pile, Script, Shot, Sight
from compendium.message import Msg, msg

PLACES = [f"place {number}" for number in range(4)]


def _lamps(box: Box, lit: Sequence[str]) -> Figure:
    return named_figure("lamps", box, {"lit": tuple(sorted(set(lit)))}, duration=250)


class FourSuits(PatienceInTurn):
    first_cards = len(PLACES)
    pictures = Pictures(
        table=Script(1, "remove 7H 9H", packs=[["7H", "9H", "KH", "8S", "AS", "TD"]]),
        tile=Shot(
            [_lamps(Box(24, 8, 400, 90), "CHS"), fan("QC 9H KS 7H", Box(24, 110, 400, 170), 122)], TILE
        ),
        steps=[
            step(msg("step.pair"), "9H KH"),
            step(msg("step.fill"), "?? ?? 8S TD"),
            step(msg("step.blocked"), "7C 9D KH AS"),
        ],
    )

    def prepare(self) -> None:
        super().prepare()
        for place in PLACES:
            self.table.add_pile(place, EVERYONE)

    @property
    def goal(self) -> int:
        return 4 * (len(self.pack) == 52)

    def lying(self) -> dict[str, str]:
        return {code: place for place in PLACES for code in self.table[place]}

    def pairs(self) -> dict[str, tuple[str, str]]:
        return {f"remove {a} {b}": (a, b) for a, b in combinations(self.lying(), 2) if a[1] == b[1]}

    def lay_out(self, count: int) -> None:
        if count > len(PLACES):
            raise ValueError("the position has four places")
        for place in PLACES:
            if self.table[STOCK] and not self.table[place]:
                self.table.draw(STOCK, place)

    def play(self) -> Stage:
        if not (pairs := self.pairs()):
            return self.conclude

        def why(move: str) -> Msg | None:
            suits = {word[1] for word in move.split() if word in self.lying()}
            return msg("why.same-suit") if len(suits) > 1 else None

        pair = pairs[(yield Ask(self.turn, [*pairs], msg("ask.pair"), why))]
        for code in pair:
            self.table.lift(self.lying()[code], GONE)
        self.tell("removes", self.turn, cards=pair)
        yield Beat()
        self.lay_out(len(PLACES))
        return self.play

    def left(self) -> int:
        return len(self.pack) - len(self.table[GONE])

    def parts(self, sight: Sight) -> tuple[list[Part], list[Gesture]]:
        places = zip(PLACES, Box(60, 190, 784, 250).columns(4), strict=True)
        piles = [Pile(name, self.table[name], box, 168, live=True, outline="") for name, box in places]
        gestures = [Gesture(move, way) for move, pair in self.pairs().items() for way in (pair, pair[::-1])]
        lamps = _lamps(Box(152, 28, 600, 136), [code[1] for code in self.lying()])
        return [lamps, *piles, *self.stock_and_count(None)], gestures
