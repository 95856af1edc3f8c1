"""How Bridge Belote looks: as Belote, with the ladder of contracts during the auction."""

from dataclasses import replace

from compendium.games.display.sheets import dotted
from compendium.games.display.stills import fan, step
from compendium.games.tricks.belote.display import FOUR_HANDS, SIDE_OF_FOUR, BeloteDisplay, with_declaring
from compendium.games.tricks.belote_bridge.rules import CONTRACTS, BridgeBelote
from compendium.layout import STEP, TILE, Box, Cell, CutOut, Layout, Paper, Part, Row, Script, Sheet
from compendium.message import Text, msg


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


PICTURES = with_declaring(
    table=Script(
        4,
        "hearts, spades, pass, no trumps",
        packs=[FOUR_HANDS],
        position={"scores": [840, 1122] * 2, "deal": 5},
    ),
    tile=CutOut(
        [
            Paper(ladder({"hearts": 0, "all trumps": 1}), Box(16, 14, 216, 244)),
            fan("JS JD JC", Box(236, 50, 206, 180), 120),
        ],
        TILE,
    ),
    steps=[
        CutOut([Paper(ladder({"hearts": 0, "spades": 1}), Box(24, 20, 252, 260))], STEP),
        step(msg("move.all-trumps"), "JS 9S JD 9D"),
    ],
)


class BridgeBeloteDisplay(BeloteDisplay[BridgeBelote]):
    pictures = PICTURES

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
        return super().picture() if game.playing else [Paper(ladder(game.bidders), SIDE_OF_FOUR)]
