"""The table of Packets, where one click on the middle pile makes it hop."""

from compendium.games.display.seating import card_at
from compendium.games.display.stills import card, step
from compendium.games.patience.display_row import RowDisplay, allies_in_a_row
from compendium.layout import STEP, TILE, CutOut, Gesture, Pictures, Pile, Script
from compendium.message import msg


class PacketsDisplay(RowDisplay):
    pictures = Pictures(
        table=Script(
            1,
            "move 9S, deal, deal, deal, deal, deal",
            packs=[["7H", "9S", "KH", "TD", "JC", "8S", "AD", "8H"]],
        ),
        tile=CutOut(
            [
                Pile("thick", ["??"] * 4 + ["JH"], card_at((96, 168), 116), 116),
                card("AS", (206, 112), 116, -18),
                Pile("thin", ["??"] * 2 + ["KH"], card_at((358, 168), 116), 116),
            ],
            TILE,
        ),
        steps=[
            CutOut(allies_in_a_row("7H 9S KH", STEP, 86), STEP),
            step(msg("step.hop"), "9S KH"),
            step(msg("step.deal"), "9S KH ??"),
        ],
    )

    def gestures(self) -> list[Gesture]:
        return [Gesture(move, [move.split()[1]]) for move in self.game.leaps()]
