"""How Euchre looks: badges on the bowers, and each side's score on two overlapping cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from compendium.engine.script import dealt
from compendium.games.display.stills import card, fan, step
from compendium.games.tricks.deal import TURN_UP
from compendium.games.tricks.table import TrickTable
from compendium.games.unparted import named_figure
from compendium.layout import TILE, Box, Figure, Label, Layout, Part, Pictures, Pile, Script, Shot, Token
from compendium.message import SUIT_SIGNS, Text, msg

if TYPE_CHECKING:
    from compendium.games.tricks.euchre import Euchre  # noqa: F401


def markers(score: int, box: Box, red: bool) -> Figure:
    return named_figure("markers", box, {"score": score, "suit": "H" if red else "S"})


class EuchreTable(TrickTable["Euchre"]):
    def layout(self) -> Layout:
        return replace(super().layout(), choices=Box(150, 288, 604, 124))

    def badges(self) -> Mapping[str, Text]:
        return dict.fromkeys(self.game.ranking.trumps[:2], SUIT_SIGNS.get(self.game.trump or "", ""))

    def detail(self) -> Text | None:
        game = self.game
        return msg("goes-alone", who=game.maker) if game.out else super().detail()

    def advice(self) -> Text | None:
        game = self.game
        if game.maker is None and game.table[TURN_UP]:
            mine = self.sight.viewer == game.dealer
            return msg("you-take" if mine else "dealer-takes", who=game.dealer, card=game.turned)
        return None

    def picture(self) -> list[Part]:
        if len(self.sight.moves) > 5 and not self.game.playing:
            return []
        teams, box = self.game.teams(), self.places.picture
        parts: list[Part] = []
        for team, column in zip(
            teams, Box(box.x + 14, box.bottom - 130, box.w - 20, 128).columns(len(teams)), strict=True
        ):
            parts.append(
                markers(self.game.totals[team[0]], Box(column.cx - 30, column.y, 60, 104), team[0] == 0)
            )
            for index, seat in enumerate(team):
                parts.append(
                    Token(seat, (column.cx + 24 * index - 12 * (len(team) - 1), column.bottom - 10), 22)
                )
        return parts


class TableForThree(EuchreTable):
    def stock(self) -> list[Part]:
        spare = self.game.table["spare"]
        if not spare or self.game.playing:
            return [*super().stock(), Pile("spare", spare, Box(196, 250, 1, 1), 40, face_down=True)]
        return [
            *super().stock(),
            Pile("spare", spare, Box(40, 188, 180, 104), 70, "fan", face_down=True),
            Label(msg("spare.tag"), (130, 312), msg("spare.tag.more"), size=16, width=224),
        ]


_BOWERS = step(msg("trumps-are.H"), "JH JD AH KH QH", sign="H")
PICTURES = Pictures(
    table=Script(
        4,
        "order, 9C, KS, AS, 9S, TS, QH, 9H, TH",
        packs=[dealt("JH JD KS AD QC", "AS QH TC KD 9D", "9S 9H AC KC QD", "TS TH 9C JC QS", then="KH")],
        position={"scores": [7, 3, 7, 3], "deal": 5},
    ),
    tile=Shot(
        [
            card("JD", (112, 150), 150, -9),
            card("JH", (216, 140), 150, 6),
            markers(5, Box(318, 40, 110, 190), False),
        ],
        TILE,
    ),
    steps=[
        step(msg("move.order"), "", card("??", (112, 184), 112, -4), card("9H", (186, 184), 112, 7)),
        _BOWERS,
        step(msg("step.three"), "?? ?? ??"),
    ],
)
PICTURES_FOR_THREE = Pictures(
    table=Script(
        3,
        "order, 9C",
        packs=[dealt("JS JC AS KD TH", "AH QH TC QD 9D", "9S 9H 9C KC QC", then="AD TS QS")],
        position={"scores": [4, 6, 3], "deal": 4},
    ),
    tile=Shot(
        [
            card("JC", (100, 146), 140, -10),
            card("JS", (190, 140), 140, 4),
            fan("?? ??", Box(284, 70, 156, 150), 90),
            Label("+2", (362, 232), size=26),
        ],
        TILE,
    ),
    steps=[_BOWERS, step(msg("spare"), "?? ??"), step(msg("step.three"), "AS KS JS")],
)
