"""The poker table, with a track that shows which round it is."""

from collections.abc import Sequence
from dataclasses import replace

from compendium.games.cards.poker.display import PokerDisplay
from compendium.games.cards.three_round_poker.rules import ThreeRoundPoker
from compendium.games.display.stills import fan
from compendium.layout import TILE, Box, CutOut, Label, Layout, Part, Pictures


def _track(phases: Sequence[str], now: int, box: Box) -> list[Part]:
    """The betting rounds by number, with a pair of arrows for each exchange between them."""
    places = box.columns(len(phases))
    return [
        Label(
            n // 2 + 1 if phase == "betting" else "",
            place.centre,
            sign=None if phase == "betting" else "turn",
            size=box.h * 0.5,
            lit=n == now,
        )
        for n, (phase, place) in enumerate(zip(phases, places, strict=True))
    ]


class ThreeRoundPokerDisplay(PokerDisplay):
    pictures = Pictures(
        table=PokerDisplay.pictures.table,
        tile=CutOut(
            [
                *_track(ThreeRoundPoker.phases[:-1], 2, Box(34, 12, 380, 64)),
                fan("8C 8D 8S QH QC", Box(30, 96, 388, 200), 136),
            ],
            TILE,
        ),
        steps=PokerDisplay.pictures.steps,
    )

    def layout(self) -> Layout:
        game = self.game
        usual = super().layout()
        return replace(
            usual, parts=[*usual.parts, *_track(game.phases[:-1], game.phase, Box(30, 384, 230, 28))]
        )
