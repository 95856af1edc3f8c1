"""How Skat looks: the table, and the sum of a deal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from compendium.engine.script import dealt
from compendium.games.display.stills import fan
from compendium.games.tricks.scoring import line
from compendium.games.tricks.skat_value import (
    BASES,
    LADDER,
    NULL_VALUES,
    SUIT_GAMES,
    Contract,
    Reckoning,
    matadors,
)
from compendium.games.tricks.table import TrickTable, heap
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    Label,
    Order,
    Paper,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    Sheet,
    Shot,
)
from compendium.message import SUIT_SIGNS, Msg, Text, msg

if TYPE_CHECKING:
    from compendium.games.tricks.skat import Skat  # noqa: F401


_SIGNS = {**SUIT_GAMES, "grand": "crown", "null": "close", "ramsch": "warning"}
_SUIT_SIGNS = {name: SUIT_SIGNS[suit] for name, suit in SUIT_GAMES.items()}

PICTURES = Pictures(
    table=Script(
        3,
        "pass, bid 18, pass, pick up, 7D, 8D, hearts, play, AC, 7C, TC, QH, 8H",
        position={"scores": [48, 0, 0], "deal": 2},
        packs=[
            dealt(
                "AC JS QH KC 8C 9S 8S AD KD 9D",
                "7C JD 8H 7H 9C TS QS 7S QD TD",
                "TC JC JH AH KH 9H AS KS 7D 8D",
            )
        ],
    ),
    tile=Shot(
        [
            Pile(
                card,
                [card],
                Box.around((104 + 80 * i, 178 + 7 * (i - 1.5) ** 2), 1, 1),
                176,
                angle=13 * i - 19.5,
            )
            for i, card in enumerate(["JD", "JH", "JS", "JC"])
        ],
        TILE,
    ),
    steps=[
        Shot(
            [
                Label("18?", (78, 46), style="bubble", size=26, seat=1),
                Label("20?", (222, 46), style="bubble", size=26, seat=2),
                fan("JC JH AD TD KD", Box(14, 110, 272, 170), 116),
            ],
            STEP,
        ),
        Shot(
            [
                Label(msg("trumps", game="hearts"), (150, 46), sign="H", size=22, width=280),
                fan("JC JS JH JD AH TH", Box(10, 110, 280, 170), 110),
            ],
            STEP,
        ),
        Shot(
            [fan("KS AS TS", Box(14, 30, 272, 170), 116), Label("4 + 11 + 10 = 25", (150, 254), size=24)],
            STEP,
        ),
    ],
)


def contract_name(contract: Contract) -> Msg:
    extras = {"hand": contract.hand, contract.announced: bool(contract.announced), "ouvert": contract.ouvert}
    name = msg(f"game.{contract.game}")
    for extra in (extra for extra, holds in extras.items() if holds):
        name = msg("with-extra", game=name, extra=extra)
    return name


class SkatTable(TrickTable["Skat"]):
    unit = "unit.score"

    def headline(self) -> Text:
        contract = self.game.contract
        if contract.game:
            return msg("trumps", game=contract.game)
        return msg("bid-stands", n=contract.bid) if contract.bid else msg("no-bid")

    def detail(self) -> Text:
        contract = self.game.contract
        if self.game.declarer is None:
            return msg("ramsch.aim") if contract.game else msg("auction.aim")
        detail = msg("declared", who=self.game.declarer, n=contract.bid)
        doubled = {2: "kontra", 4: "re"}.get(contract.doubling, "")
        extras = ("hand" * contract.hand, contract.announced, "ouvert" * contract.ouvert, doubled)
        for extra in filter(None, (*extras, contract.threatened)):
            detail = msg("dotted", a=detail, b=msg(f"extra.{extra}"))
        return detail

    def sign(self) -> str | None:
        return _SIGNS.get(self.game.contract.game)

    def roles(self, seat: int) -> list[Text]:
        game = self.game
        if game.declarer is None:
            return [msg(f"role.{('forehand', 'middlehand', 'rearhand')[(seat - game.eldest) % 3]}")]
        return [msg("role.declarer" if seat == game.declarer else "role.defender"), *super().roles(seat)]

    def picture(self) -> list[Part]:
        """The skat, and while there is something to decide what the viewer's hand is worth in each game."""
        game, viewer, skat = self.game, self.sight.viewer, self.game.table["skat"]
        deciding = viewer is not None and not game.contract.game and game.declarer in (None, viewer)
        if not deciding and not game.playing:
            return [Pile("skat", skat, Box.around((452, 200), 200, 130), 84, "row", face_down=True)]
        box = Box(666, 344, 216, 56)
        aside = heap("skat", skat, box, msg("cards", n=len(skat)), msg("skat")) if skat else []
        if self.put_down():
            aside[0] = Pile("skat", skat, Box(box.x, box.y, 44, box.h), 44, live=True)
        return [*aside, self._worths()] if deciding else aside

    def put_down(self) -> Sequence[str]:
        skat = self.game.table["skat"]
        return skat if len(skat) == 1 and self.sight.moves else ()

    def warnings(self) -> Mapping[str, Text]:
        bid = self.game.contract.bid
        worths = {name: self._worth(name) for name in BASES if name in self.sight.moves}
        return {name: msg("overbidding", worth=worth, n=bid) for name, worth in worths.items() if worth < bid}

    def _worth(self, name: str) -> int:
        """Of a plain win, by the cards that the viewer knows."""
        game = self.game
        known = [card for card in (*game.held(self.sight.near), *game.table["skat"]) if card != "??"]
        return BASES[name] * (abs(matadors(known, name, game.international)) + 1 + game.contract.hand)

    def _worths(self) -> Paper:
        game = self.game
        names = [_SUIT_SIGNS.get(name) or msg(f"move.{name}") for name in (*BASES, "null")]
        worths = [*map(self._worth, BASES), NULL_VALUES[game.contract.hand, False]]
        cells = [Cell(worth, style="bold" if worth >= game.contract.bid else "soft") for worth in worths]
        sheet = Sheet(None, [Row(names), Row(cells)], (1, 1, 1, 1, 1.4, 1.2), "c", note=msg("worth"))
        return Paper(sheet, Box(280, 160, 344, 110))

    def order(self) -> Order | None:
        game, moves = self.game, self.sight.moves
        values = [value for value in LADDER if value > game.contract.bid - ("hold" in moves)]
        bidding = moves and game.declarer is None and not game.playing and game.listener != game.bidder
        return Order(msg("limit"), values, values[0]) if bidding and values else None


def _line(key: str, text: Text) -> Row:
    return line(msg(key), text)


def _skat_line(skat: Sequence[str], text: Text | None = None) -> Row:
    return line(msg("skat.held"), text, skat)


def ramsch_sums(skat: Sequence[str], taker: int) -> list[Row]:
    return [_skat_line(skat, msg("skat.goes-to", who=taker)), _line("sum.rule", msg("ramsch.rule"))]


def _value_lines(contract: Contract, reckoning: Reckoning, points: int, tricks: int) -> list[Row]:
    if contract.game == "null":
        return [_line("sum.tricks", msg("tricks", n=tricks)), _line("sum.value", reckoning.worth)]
    tops = abs(reckoning.matadors)
    said = msg("with" if reckoning.matadors > 0 else "without", n=tops)
    for count, step in enumerate(reckoning.steps, tops + 1):
        said = msg("then", before=said, step=step, n=count)
    times = tops + len(reckoning.steps)
    value = msg("times", n=times, game=contract.game, base=BASES[contract.game], worth=reckoning.worth)
    return [
        _line("sum.points", msg("points-to", ours=points, theirs=120 - points, n=tricks)),
        _line("sum.count", said) if len(reckoning.steps) < 3 else Row([said]),
        _line("sum.value", value),
    ]


def _overbid_lines(contract: Contract, reckoning: Reckoning) -> list[Row]:
    rows = [_line("sum.overbid", msg("overbid", worth=reckoning.worth, n=contract.bid))]
    if reckoning.value > reckoning.worth:
        base, tops = BASES[contract.game], abs(reckoning.matadors)
        times = reckoning.value // base
        key = "raised.by-three" if reckoning.raised_by_three else "raised.to-bid"
        rows.append(_line("sum.raised", msg(key, tops=tops, n=times, base=base, value=reckoning.value)))
    return rows


def _multiplied(key: str, value: int, times: int) -> Row:
    return _line(key, msg("doubled", n=times, value=value, product=times * value))


def deal_sums(
    contract: Contract, reckoning: Reckoning, skat: Sequence[str], points: int, tricks: int
) -> list[Row]:
    """The sum as a player would say it."""
    rows = [_skat_line(skat), *_value_lines(contract, reckoning, points, tricks)]
    if reckoning.overbid:
        rows += _overbid_lines(contract, reckoning)
    if reckoning.score < 0:
        rows.append(_multiplied("sum.lost", reckoning.value, 2))
    if contract.doubling > 1:
        key = "move.kontra" if contract.doubling == 2 else "sum.re"
        rows.append(_multiplied(key, abs(reckoning.score) // contract.doubling, contract.doubling))
    return rows
