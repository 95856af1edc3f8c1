"""Sedma's table: the trick grows on a checked cloth, and leans towards whoever holds it."""

from collections.abc import Mapping, Sequence

from compendium.games.display.figures import Tablecloth
from compendium.games.display.sheets import dotted
from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import TRICK
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.sedma.killing import POINTS
from compendium.games.tricks.sedma.rules import Sedma
from compendium.layout import TILE, Box, CutOut, Figure, Label, Part, Pictures, Pile, Row, Script, Token
from compendium.message import Text, msg

_CLOTH = Tablecloth("red")
_LEAN = 5


class SedmaDisplay(TrickDisplay[Sedma]):
    pictures = Pictures(
        table=Script(
            2,
            "AH, 7C, AS, AD",
            position={
                "hands": [["AH", "AS", "7D", "KD"], ["7C", "AD", "9S", "JH"]],
                "tricks": [0, 0],
                "stock": ["8H", "QS", "TC", "9D", "KH", "JS", "8S", "QD"],
            },
        ),
        tile=CutOut(
            [
                Figure(_CLOTH, Box(14, 14, 420, 244)),
                card("AS", (112, 150), 120, -16),
                card("TD", (196, 138), 120, -4),
                card("7H", (306, 138), 148, 10),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.kill"), "KS KH 7D"),
            step(msg("step.go-on"), "AH 7C AS"),
            step("10 + 10", "AD TH"),
        ],
    )

    def headline(self) -> Text:
        return msg("aim")

    def detail(self) -> Text:
        return msg("aim.more")

    def status(self) -> Text:
        return msg("deal-of", n=self.game.deal, of=self.game.deals)

    def badges(self) -> Mapping[str, Text]:
        return {code: POINTS[code[0]] for code in self.game.pack if code[0] in POINTS}

    def trophies(self, seat: int) -> Sequence[str]:
        return [code for code in self.game.captured(*self.game.side(seat)) if code[0] in POINTS]

    def middle(self) -> list[Part]:
        """A fan, with each player's marker under their card. The card that holds it stands out."""
        game, places, trick = self.game, self.places, self.game.table[TRICK]
        ring = places.ring
        parts: list[Part] = [Figure(_CLOTH, ring)]
        if not trick:
            return parts
        holding = game.ranking.winner(trick)
        x, y = self.fan_of(game.holder()).centre
        towards = _LEAN * (x - ring.cx) / ring.w, _LEAN * (y - ring.cy) / ring.h
        apart = min(places.card * 0.62, (ring.w - places.card - 50) / max(1, len(trick) - 1))
        for index, (seat, code) in enumerate(zip(game.trick_seats, trick, strict=True)):
            across = (index - (len(trick) - 1) / 2) * apart
            at = ring.cx + across + 2 * towards[0], ring.cy - 12 + across**2 / 1400 + towards[1]
            box = Box.around((at[0], at[1] - (14 if index == holding else 0)), 1, 1)
            angle = round(across / 16 + towards[0])
            parts.append(Pile(f"played {index}", [code], box, places.card, angle=angle, badges=self.badges()))
            parts.append(Token(seat, (at[0], ring.bottom - 20), 32 if index == holding else min(22, apart)))
        return parts

    def picture(self) -> list[Part]:
        game, box = self.game, self.places.picture
        if not game.trick_seats:
            return []
        worth = msg("trick-worth", n=game.points(game.table[TRICK]))
        holder = msg("holds", who=game.holder())
        return [Label(holder, box.centre, worth, seat=game.holder(), size=19, width=box.w)]

    def sums(self) -> list[Row]:
        game = self.game
        if game.trick_seats:
            return [line(msg("played.burnt"), cards=game.table[TRICK][-4:])]
        rows = []
        for team in game.teams():
            said: list[Text] = [msg("card-points", n=game.deal_points(team))]
            if game.tricks[-1].winner in team:
                said.append(msg("with-last-trick"))
            rows.append(line(msg("name", who=team), dotted(said), self.trophies(team[0])))
        return rows
