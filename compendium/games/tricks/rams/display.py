"""How Rams looks: each seat's tokens, the bowl, and the dead hand."""

from compendium.games.display.figures import Saucer
from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import TURN_UP
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.rams.rules import DEAD, Rams
from compendium.layout import TILE, Box, Chips, CutOut, Figure, Label, Part, Pictures, Pile, Script
from compendium.message import Text, msg


def _bowl(box: Box, count: int, caption: Text = "") -> list[Part]:
    return [Figure(Saucer(caption), box), Chips("bowl", count, box.at(0.5, 0.66), box.w * 0.2, counted=False)]


class RamsDisplay(TrickDisplay[Rams]):
    pictures = Pictures(
        table=Script(
            5,
            "fold, fold, keep, keep, keep, QC, KC, 9D, AS, 9S, 7D, TC",
            seed=4,
            position={"scores": [5, 3, 8, 4, 6], "deal": 3},
        ),
        tile=CutOut(
            [
                card("AC", (354, 112), 116, 14),
                *_bowl(Box(84, 78, 270, 181), 23),
                *(
                    Chips(f"flicked {i}", 1, at, 52, i, False)
                    for i, at in enumerate([(44, 150), (78, 84), (146, 58)])
                ),
            ],
            TILE,
        ),
        steps=[
            step(msg("dead-hand"), "?? ?? ?? ?? ??"),
            step(msg("step.trump"), "KH TS QS", sign="S"),
            step(msg("step.token"), "", *_bowl(Box(30, 104, 240, 160), 3)),
        ],
    )
    unit = "unit.tokens"

    def detail(self) -> Text:
        return msg("aim")

    def shelf(self, seat: int) -> list[Part]:
        box = self.shelf_of(seat)
        at = (
            box.x + min(168, box.w - 14) if self.game.playing and seat not in self.game.out else box.cx,
            box.bottom - 18,
        )
        return [*super().shelf(seat), Chips(f"tokens {seat}", self.game.totals[seat], at, 32, seat)]

    def picture(self) -> list[Part]:
        return _bowl(Box.around(self.places.picture.centre, 200, 134), self.game.bowl)

    def stock(self) -> list[Part]:
        """Nobody draws, so the dead hand takes the stock's place beside the turn-up."""
        game, ring = self.game, self.places.ring
        box = self.places.stock if game.playing else Box.around((ring.cx, ring.y + 76), 300, 120)
        width = min(80, box.h * 0.66)
        dead = Box(box.x, box.y, box.w - width - 14, box.h)
        parts: list[Part] = [
            Pile(DEAD, game.table[DEAD], dead, width, "stack" if game.playing else "row", face_down=True),
            Pile(TURN_UP, game.table[TURN_UP], Box(box.right - width, box.y, width, box.h), width, angle=5),
        ]
        if game.table[DEAD] and not game.playing:
            parts.append(Label(msg("dead-hand"), dead.centre))
        return parts
