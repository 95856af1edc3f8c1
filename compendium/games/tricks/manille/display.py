"""How Manille looks: crowns on the tens, and the points against par."""

from collections.abc import Mapping

from compendium.engine.script import dealt
from compendium.games.display.stills import card, gauge, step
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.manille.rules import PAR, Manille
from compendium.layout import TILE, Box, CutOut, Label, Part, Pictures, Row, Script
from compendium.message import Text, msg


class ManilleDisplay(TrickDisplay[Manille]):
    pictures = Pictures(
        table=Script(
            4,
            "spades, TH, 7H, AH, KH, TD, 7D, KD, 8D, 7C, KC, AC, TC, JH",
            packs=[
                dealt(
                    "TH TD 7C 9H TS QS JD 9D",
                    "7H 7D KC AD QD 7S 8S JC",
                    "AH KD AC QH 8H 9S QC 9C",
                    "KH 8D 8C JH AS KS JS TC",
                )
            ],
            position={"scores": [18, 11] * 2, "deal": 5},
        ),
        tile=CutOut(
            [
                *(
                    card(code, (104 + 120 * i, 176), 136, 8 * i - 8)
                    for i, code in enumerate(("TC", "TH", "TS"))
                ),
                *(Label("", (96 + 128 * i, 50), sign="crown", size=36, width=66, lit=True) for i in range(3)),
            ],
            TILE,
        ),
        steps=[
            step(msg("trumps-are.S"), "TS AS 9S TH 7D", sign="S"),
            step("5  4  3  2  1", "TH AH KH QH JH"),
            step("42 − 34 = 8", "", gauge(Box(20, 150, 260, 70), [(0, 42), (1, 26)], 68, 34)),
        ],
    )

    def badges(self) -> Mapping[str, Text]:
        return {f"T{suit}": "crown" for suit in SUIT_MOVES.values()}

    def picture(self) -> list[Part]:
        game, box = self.game, self.places.picture
        if not game.playing:
            return []
        points, par = [(team[0], game.count(team)) for team in game.teams()], PAR[game.players]
        bars = Box(box.x, box.y + 32, box.w, 84 if game.players == 3 else 62)
        title = Label(msg("par", n=par), (box.cx, box.y + 12), style="felt", width=box.w)
        return [title, gauge(bars, points, 2 * par, par)]

    def sums(self) -> list[Row]:
        game, rows = self.game, []
        for team in game.teams():
            cards, tricks = game.points(game.captured(*team)), game.taken(*team)
            rows.append(line(msg("name", who=team), msg("sum", cards=cards, n=tricks, all=cards + tricks)))
        return rows
