"""How Belote looks: the two orders of the cards, and the tug of war for points."""

from collections.abc import Sequence
from typing import TypeVar

from compendium.engine import Moment
from compendium.engine.script import dealt
from compendium.games.display.sheets import dotted
from compendium.games.display.stills import card, gauge, step
from compendium.games.tricks.belote.count import LAST_TRICK, TRUMP_RANKS
from compendium.games.tricks.belote.display_sheets import declared_sheet
from compendium.games.tricks.belote.rules import DECLARED, Belote
from compendium.games.tricks.belote.sums import deal_sums
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import lines
from compendium.games.tricks.ranking import ACE_TEN
from compendium.layout import TILE, Box, Cell, CutOut, Label, Paper, Part, Pictures, Row, Script, Sheet
from compendium.message import Text, msg

B = TypeVar("B", bound=Belote, covariant=True)
SIDE_OF_FOUR = Box(660, 222, 230, 178)


FOUR_HANDS = dealt("JH 9H AS KS 7D", "AD TD 8C 7C QS", "TS 8S KH QC 9D", "AC KC 7H KD JD", then="QH")
_TRUMP_ORDER = step(msg("step.order"), "JH 9H AH TH KH", sign="H")
_DECLARING = step(msg("step.declare"), "KS QS JS TS")
_BELOTE = step(msg("belote"), "KH QH", sign="H")


def with_declaring(table: Script, tile: CutOut, steps: Sequence[CutOut]) -> Pictures:
    """The last step is a declaration, or a belote where there are none."""
    return Pictures(table, tile, [*steps, _DECLARING], {("declarations", "off"): [*steps, _BELOTE]})


PICTURES = with_declaring(
    table=Script(
        4,
        "take, JH, 7C, AH, 7H, 9H, 8C, TH, 7S, 8H, 9S, KH, JC, 8S, JS",
        packs=[FOUR_HANDS],
        options={"declarations": "off"},
        position={"scores": [212, 274] * 2, "deal": 5},
    ),
    tile=CutOut(
        [
            card("KH", (150, 150), 160, -8),
            card("QH", (296, 150), 160, 8),
            Label("Belote!", (224, 232), size=30),
        ],
        TILE,
    ),
    steps=[
        step(msg("move.take"), "", card("??", (112, 184), 112, -4), card("JH", (186, 184), 112, 7)),
        _TRUMP_ORDER,
    ],
)
PICTURES_FOR_FEW = with_declaring(
    table=Script(
        3,
        "take, JC, 8C, QC, 9C, KC, 8S, AH, 8H, JH, KS",
        packs=[dealt("JC 9C AS KS 7C AH", "AD TD 8C 7D QS 8H", "TS 8S KH QC 9D JD", then="AC")],
        options={"declarations": "off"},
        position={"scores": [150, 96, 121], "deal": 4},
    ),
    tile=CutOut(
        [
            card("7C", (110, 140), 140, -8),
            card("JC", (338, 140), 140, 8),
            Label("", (224, 136), sign="turn", size=44, width=76),
        ],
        TILE,
    ),
    steps=[step(msg("step.swap"), "7C ?? JC"), _TRUMP_ORDER],
)


class BeloteDisplay(TrickDisplay[B]):
    rests = {**TrickDisplay.rests, DECLARED: 0}
    pictures = PICTURES

    def picture(self) -> list[Part]:
        game = self.game
        box = {2: Box(652, 130, 236, 190), 3: Box(662, 228, 228, 176), 4: SIDE_OF_FOUR}[game.players]
        if not game.playing:
            return [Paper(self._orders(), Box(box.x, box.y, box.w, 112))]
        counts, teams = game.counts(), game.teams()
        points = [(team[0], count.total) for team, count in zip(teams, counts, strict=True)]
        in_tricks = game.card_factor() * (game.points(game.pack) + LAST_TRICK)
        total = in_tricks + sum(count.total - count.cards for count in counts)
        bars = Box(box.x, box.y + 118, box.w, 58) if game.players != 3 else Box(box.x, box.y + 100, box.w, 78)
        chart = Box(box.x, box.y, box.w, bars.y - box.y - 6)
        return [
            Paper(self._orders(), chart),
            gauge(bars, points, total, total / 2 if game.players == 4 else None),
        ]

    def _orders(self) -> Sheet:
        rows = []
        for kind, ranks in (("trumps", TRUMP_RANKS), ("others", ACE_TEN)):
            order = msg("order", **dict(zip("abcdefgh", ranks, strict=True)))
            rows += [
                Row([Cell(msg(f"order.{kind}"), style="soft")]),
                Row([Cell(order, style="bold")], height=1.1),
            ]
        return Sheet(None, rows, align="c")

    def detail(self) -> Text | None:
        usual = super().detail()
        return dotted([usual, msg("waiting", n=self.game.waiting)]) if usual and self.game.waiting else usual

    def advice(self) -> Text | None:
        game = self.game
        takes = game.maker is None and game.players == 4
        return msg("taker-gets", card=game.turned) if takes else None

    def sums(self) -> list[Row]:
        return lines(deal_sums(self.game, self.game.counts()))

    def sheet(self, moment: Moment) -> Sheet | None:
        return declared_sheet(self.game.declared) if moment == DECLARED else super().sheet(moment)


class BeloteForTwoOrThreeDisplay(BeloteDisplay[Belote]):
    pictures = PICTURES_FOR_FEW
