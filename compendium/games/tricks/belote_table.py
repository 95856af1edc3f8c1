"""How the Belotes look: the two orders of the cards, the tug of war for points, the ladder of contracts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from compendium.engine.script import dealt
from compendium.games.display.sheets import name_cell
from compendium.games.display.stills import card, fan, gauge, step
from compendium.games.tricks.belote_count import CONTRACTS, TRUMP_RANKS, Count, Declaration, Settlement
from compendium.games.tricks.ranking import ACE_TEN
from compendium.games.tricks.scoring import line
from compendium.games.tricks.table import TrickTable, dotted
from compendium.layout import TILE, Box, Cell, Label, Layout, Paper, Part, Pictures, Row, Script, Sheet, Shot
from compendium.message import Text, msg

if TYPE_CHECKING:
    from compendium.games.tricks.belote import Belote
    from compendium.games.tricks.belote_bridge import BridgeBelote  # noqa: F401

B = TypeVar("B", bound="Belote")
_SIDE_OF_FOUR = Box(660, 222, 230, 178)


class BeloteTable(TrickTable[B]):
    def picture(self) -> list[Part]:
        game = self.game
        box = {2: Box(652, 130, 236, 190), 3: Box(662, 228, 228, 176), 4: _SIDE_OF_FOUR}[game.players]
        if not game.playing:
            return [Paper(self._orders(), Box(box.x, box.y, box.w, 112))]
        counts, teams = game.counts(), game.teams()
        points = [(team[0], count.total) for team, count in zip(teams, counts, strict=True)]
        rest = game.points(game.pack) + 10 + sum(count.total - count.cards for count in counts)
        total = max(rest + (130 if game.points(game.pack) == 120 else 0), sum(n for _, n in points))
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


class BridgeTable(BeloteTable["BridgeBelote"]):
    def layout(self) -> Layout:
        return replace(super().layout(), choices=Box(20, 288, 634, 124))

    def headline(self) -> Text:
        game = self.game
        if not game.contract:
            return super().headline()
        return msg("contract-times", what=game.contract_name(), n=game.multiplier)

    def detail(self) -> Text | None:
        usual, doubling = super().detail(), self.game.doubling
        return dotted([usual, msg(f"doubled.{doubling}")]) if usual and doubling > 1 else usual

    def picture(self) -> list[Part]:
        game = self.game
        return super().picture() if game.playing else [Paper(ladder(game.bidders), _SIDE_OF_FOUR)]


def ladder(bidders: dict[str, int]) -> Sheet:
    top = max(bidders, key=CONTRACTS.index, default=None)
    rows = [
        Row(
            [msg(f"move.{name.replace(' ', '-')}"), f"×{place}", Cell(seat=bidders.get(name))],
            lit=name == top,
        )
        for place, name in enumerate(CONTRACTS, 1)
    ]
    return Sheet(None, rows[::-1], (3.4, 1, 1), "lc")


def declared_sheet(declared: Sequence[tuple[int, Declaration]]) -> Sheet:
    rows = [
        Row([name_cell(seat), Cell(cards=each.cards), Cell(each.points, style="bold")], height=2.2)
        for seat, each in declared
    ]
    return Sheet(msg("sum.declared"), rows, (1.2, 2.4, 0.6), "llr", note=msg("declared.rule"))


def deal_sums(game: Belote, counts: Sequence[Count], settled: Settlement) -> list[Row]:
    def versus(figures: Sequence[int]) -> str:
        return " : ".join(map(str, figures))

    parts = {
        "cards": [count.cards for count in counts],
        "capot": [count.capot for count in counts],
        "declared": [count.declared for count in counts],
        "belotes": [count.belotes for count in counts],
    }
    rows = [line(msg(f"sum.{name}"), versus(figures)) for name, figures in parts.items() if any(figures)]
    if len(rows) > 1:
        rows.append(line(msg("total"), versus([count.total for count in counts])))
    multiplier, doubling = game.factors()
    if multiplier * doubling > 1:
        times = msg("contract-times", what=game.contract_name(), n=multiplier)
        rows.append(
            line(
                msg("sum.times"), dotted([times, msg("winners-times", n=doubling)]) if doubling > 1 else times
            )
        )
    if settled.waiting:
        rows.append(line(msg("sum.waiting"), settled.waiting))
    return rows


_FOUR_HANDS = dealt("JH 9H AS KS 7D", "AD TD 8C 7C QS", "TS 8S KH QC 9D", "AC KC 7H KD JD", then="QH")
_TRUMP_ORDER = step(msg("step.order"), "JH 9H AH TH KH", sign="H")
_DECLARING = step(msg("step.declare"), "KS QS JS TS")
PICTURES = Pictures(
    table=Script(
        4,
        "take, JH, 7C, AH, 7H, 9H, 8C, TH, 7S, 8H, 9S, KH, JC, 8S, JS",
        packs=[_FOUR_HANDS],
        options={"declarations": "off"},
        position={"scores": [212, 274] * 2, "deal": 5},
    ),
    tile=Shot(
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
        _DECLARING,
    ],
)
PICTURES_FOR_FEW = Pictures(
    table=Script(
        3,
        "take, JC, 8C, QC, 9C, KC, 8S, AH, 8H, JH, KS",
        packs=[dealt("JC 9C AS KS 7C AH", "AD TD 8C 7D QS 8H", "TS 8S KH QC 9D JD", then="AC")],
        options={"declarations": "off"},
        position={"scores": [150, 96, 121], "deal": 4},
    ),
    tile=Shot(
        [
            card("7C", (110, 140), 140, -8),
            card("JC", (338, 140), 140, 8),
            Label("", (224, 136), sign="turn", size=44, width=76),
        ],
        TILE,
    ),
    steps=[step(msg("step.swap"), "7C ?? JC"), _TRUMP_ORDER, _DECLARING],
)
PICTURES_FOR_BRIDGE = Pictures(
    table=Script(
        4,
        "hearts, spades, pass, no trumps",
        packs=[_FOUR_HANDS],
        position={"scores": [840, 1122] * 2, "deal": 5},
    ),
    tile=Shot(
        [
            Paper(ladder({"hearts": 0, "all trumps": 1}), Box(16, 14, 216, 244)),
            fan("JS JD JC", Box(236, 50, 206, 180), 120),
        ],
        TILE,
    ),
    steps=[
        Shot([Paper(ladder({"hearts": 0, "spades": 1}), Box(24, 20, 252, 260))], Box(0, 0, 300, 300)),
        step(msg("move.all-trumps"), "JS 9S JD 9D"),
        _DECLARING,
    ],
)
