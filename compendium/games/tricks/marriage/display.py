"""How Marriage looks: the latest couple stands in a garland."""

from collections.abc import Mapping
from dataclasses import dataclass

from compendium.games.display.stills import step
from compendium.games.tricks.deal import won
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_table import heap
from compendium.games.tricks.marriage.rules import Marriage
from compendium.layout import TILE, Box, CutOut, Figure, Label, Part, Pictures, Script
from compendium.message import Text, msg


@dataclass(frozen=True)
class Garland:
    suit: str
    weddings: int
    letters: Text


def _garland(box: Box, suit: str, weddings: int = 1) -> Figure:
    return Figure(Garland(suit, weddings, msg("court-letters")), box, 700)


class MarriageDisplay(TrickDisplay[Marriage]):
    pictures = Pictures(
        table=Script(
            2, "8S, QS, QD, 7D, 9S, TS, 8C, KC, KD, 9H, JC", seed=4, position={"scores": [71, 79], "deal": 2}
        ),
        tile=CutOut([_garland(Box(58, 6, 332, 272), "H")], TILE),
        steps=[
            step("11 · 10 · 4 · 3 · 2", "AS TS KS QS JS"),
            step("20 / 40", "", _garland(Box(26, 82, 248, 203), "D")),
            step(msg("step.follow"), "TC AC"),
        ],
    )

    def detail(self) -> Text:
        return msg("played-to", n=self.game.target) if self.game.to_draw() else msg("must-follow")

    def badges(self) -> Mapping[str, Text]:
        game, near = self.game, self.viewpoint.near
        return {card: game.dowry(card[1]) for card in game.held(near) if game.spouse(near, card)}

    def shelf(self, seat: int) -> list[Part]:
        game = self.game
        points, tricks = msg("points", n=game.points(game.captured(seat))), msg("tricks", n=game.taken(seat))
        return heap(won(seat), game.table[won(seat)], self.shelf_of(seat), points, tricks)

    def picture(self) -> list[Part]:
        game, box = self.game, self.places.picture
        seat, suit = game.marriages[-1] if game.marriages else (None, "")
        words = msg("married", n=game.dowry(suit)) if suit else msg("no-marriage")
        return [
            _garland(Box(box.x, box.y + 16, box.w, box.w * 0.82), suit, len(game.marriages)),
            Label(words, (box.cx, box.y + 236), style="plaque" if suit else "felt", seat=seat, width=box.w),
        ]
