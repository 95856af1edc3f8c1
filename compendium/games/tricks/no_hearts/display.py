"""How No Hearts looks: the five deals in a strip, and in the last one the rows of cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from compendium.games.display.stills import card, step
from compendium.games.packs import SUIT_ORDER
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.no_hearts.rules import AIMS, ROW_ORDER, ROWS, WENT_OUT, NoHearts
from compendium.layout import (
    TILE,
    Box,
    Cell,
    CutOut,
    Figure,
    Label,
    Paper,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    Sheet,
)
from compendium.message import Text, msg


@dataclass(frozen=True)
class BarredHeart:
    """A heart, struck through."""


class NoHeartsDisplay(TrickDisplay[NoHearts]):
    rests = {**TrickDisplay.rests, WENT_OUT: 700}
    pictures = Pictures(
        table=Script(4, "7C, 9C, 8C, AC, 7S, QS, JS, 9S, 7D, TD, 8D, 9D, 8S, AS, TS", seed=4),
        tile=CutOut(
            [
                card("QC", (80, 150), 112, -14),
                card("KH", (368, 150), 112, 14),
                Figure(BarredHeart(), Box(104, 16, 240, 240)),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.first"), "", Figure(BarredHeart(), Box(60, 98, 180, 180))),
            step("−5 · −20", "QS QD KH"),
            step(msg("name.rows"), "9S TS JS QS KS"),
        ],
    )

    def headline(self) -> Text:
        return msg(f"aim.{self.game.aim}")

    def status(self) -> Text:
        game = self.game
        return super().status() if game.playing else msg("deal-of", n=game.deal, of=game.deals)

    def plaque(self) -> list[Part]:
        """The five deals, with the present one lit."""
        cells = [Cell(msg(f"short.{aim}"), style="bold", lit=aim == self.game.aim) for aim in AIMS]
        return [Paper(Sheet(None, [Row(cells)], (0.8, 1.4, 1.25, 0.9, 1.15), "c"), self.places.plaque)]

    def picture(self) -> list[Part]:
        box, cost = self.places.picture, msg(f"cost.{self.game.aim}")
        return [Label(self.headline(), box.centre, cost, size=21, width=box.w, lit=True)]

    def badges(self) -> Mapping[str, Text]:
        return {card: -cost for card, cost in self.game.costs.items()}

    def trophies(self, seat: int) -> Sequence[str]:
        return self.game.penalty_cards(seat)

    def middle(self) -> list[Part]:
        game = self.game
        if game.aim != "rows":
            return super().middle()
        parts: list[Part] = []
        for suit, row in zip(SUIT_ORDER, self.places.ring.inset(14, -2).rows(4), strict=True):
            for rank, box in zip(ROW_ORDER, row.columns(8), strict=True):
                code = rank + suit
                laid = [code] if code in game.table[ROWS] else []
                mark = msg("rank", rank=rank) if game.fits(code) else ""
                if code in game.pack:
                    parts.append(Pile(f"row {code}", laid, box, 42, outline=None if laid else mark))
        return parts

    def sums(self) -> list[Row]:
        penalties = {seat: self.game.penalty_cards(seat) for seat in range(self.game.players)}
        return [line(msg("name", who=seat), cards=cards) for seat, cards in penalties.items() if cards]
