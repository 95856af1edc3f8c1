"""How Euchre looks: badges on the bowers, and each side's score on two overlapping cards."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from compendium.engine.script import dealt
from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import TURN_UP
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.euchre.rules import Euchre
from compendium.layout import TILE, Box, CutOut, Figure, Layout, Part, Pictures, Script, Token
from compendium.message import SUIT_SIGNS, Text, msg


@dataclass(frozen=True)
class Markers:
    """A score shown by two overlapping cards."""

    score: int
    suit: str


def markers(score: int, box: Box, red: bool) -> Figure:
    return Figure(Markers(score, "H" if red else "S"), box)


BOWERS = step(msg("trumps-are.H"), "JH JD AH KH QH", sign="H")
PICTURES = Pictures(
    table=Script(
        4,
        "order, 9C, KS, AS, 9S, TS, QH, 9H, TH",
        packs=[dealt("JH JD KS AD QC", "AS QH TC KD 9D", "9S 9H AC KC QD", "TS TH 9C JC QS", then="KH")],
        position={"scores": [7, 3, 7, 3], "deal": 5},
    ),
    tile=CutOut(
        [
            card("JD", (112, 150), 150, -9),
            card("JH", (216, 140), 150, 6),
            markers(5, Box(318, 40, 110, 190), False),
        ],
        TILE,
    ),
    steps=[
        step(msg("move.order"), "", card("??", (112, 184), 112, -4), card("9H", (186, 184), 112, 7)),
        BOWERS,
        step(msg("step.three"), "?? ?? ??"),
    ],
)


class EuchreDisplay(TrickDisplay[Euchre]):
    pictures = PICTURES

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
            mine = self.viewpoint.viewer == game.dealer
            return msg("you-take" if mine else "dealer-takes", who=game.dealer, card=game.turned)
        return None

    def picture(self) -> list[Part]:
        if len(self.viewpoint.moves) > 5 and not self.game.playing:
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
