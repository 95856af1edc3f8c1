"""Rummy's pictures, and its gauge towards opening."""

from collections.abc import Sequence

from compendium.engine import HIDDEN
from compendium.games.cards.melds import Meld, best_melds, meld_value, melds_in
from compendium.games.cards.rummy.display_table import MeldsDisplay, gauge
from compendium.games.cards.rummy.rules import Rummy
from compendium.games.display.seating import card_at
from compendium.games.packs import JOKER
from compendium.layout import STEP, TILE, Box, CutOut, Label, Part, Pictures, Pile, Script
from compendium.message import msg


def _row(cards: str, box: Box, width: float) -> Pile:
    return Pile(cards, cards.split(), box, width, "row")


class RummyDisplay(MeldsDisplay[Rummy]):
    pictures = Pictures(
        table=Script(
            3,
            "draw",
            position={
                "hands": [["7H", "8H", "9H", "QC", "QS", "2D", "9S"], ["3C", "8D"], ["AD", "4S", "JS", "TC"]],
                "melds": [["KC", "KD", "KS"], ["9D", "TD", "X", "QD"], ["6C", "6H", "6S"]],
                "opened": [1, 2],
                "discards": ["4C", "2S"],
                "stock": ["QH"],
            },
            picked=["QC", "QH", "QS"],
        ),
        tile=CutOut(
            [
                Pile("set", ["7C", "7H", "7S"], Box(258, 64, 176, 160), 104, "fan", angle=8),
                Pile("run", ["TD", "JD", "QD", JOKER], Box(16, 44, 246, 170), 116, "fan", angle=-6),
            ],
            TILE,
        ),
        steps=[
            CutOut(
                [Pile(code, [code], card_at((x, 150), 116), 116) for code, x in ((HIDDEN, 82), ("7H", 218))],
                STEP,
            ),
            CutOut(
                [
                    _row("KC KD KS", Box(24, 14, 170, 132), 90),
                    _row("6H 7H 8H 9H", Box(72, 154, 206, 132), 90),
                ],
                STEP,
            ),
            CutOut(
                [
                    Pile("kept", ["5S", "5H", "9D"], Box(14, 156, 170, 130), 84, "fan"),
                    Label("", (122, 92), style="felt", sign="arrow", size=44),
                    Pile("heap", ["JS", "4H"], card_at((222, 92), 100), 100, angle=-5),
                    Pile("out", ["2C"], card_at((226, 98), 100), 100, angle=9),
                ],
                STEP,
            ),
        ],
    )

    def best_melds(self, cards: Sequence[str]) -> Sequence[Meld]:
        return best_melds(cards)

    def worth_as_meld(self, cards: Sequence[str]) -> int:
        return max((meld_value(meld) for meld in melds_in(cards) if len(meld) == len(cards)), default=0)

    def towards_opening(self, cards: Sequence[str]) -> Part:
        game = self.game
        laid = [game.half_open] if game.half_open and game.turn == self.viewpoint.near else []
        melds = melds_in(cards)
        choices = [laid, *([*laid, meld] for meld in melds)]
        choices += [[a, b] for a in melds for b in melds if set(a).isdisjoint(b)]
        best = max(choices, key=lambda choice: (game.opens(*choice), sum(map(meld_value, choice))))
        points, enough = sum(map(meld_value, best)), game.opens(*best)
        words = msg("gauge.seven") if enough and points < game.minimum else f"{points} / {game.minimum}"
        title = msg("gauge.enough" if enough else "gauge")
        return gauge(title, words, game.minimum if enough else points, game.minimum)
