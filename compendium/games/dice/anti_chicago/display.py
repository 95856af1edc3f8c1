"""The table of Anti-Chicago."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from compendium.games.dice.anti_chicago.rules import AntiChicago
from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import MarksDisplay
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.rules import Faces
from compendium.message import Msg, msg


@dataclass(frozen=True)
class SkyAndSea(HandsIllustration):
    """High, and the hands rise as balloons; low, and they dive as submarines."""

    worths: Sequence[int]
    """Of the six faces."""
    call: Literal["high", "low"] | None


class AntiChicagoDisplay(MarksDisplay[AntiChicago]):
    legend = ((1, 6), (1, 2))
    pictures = stills(
        legend,
        "throw, call high, keep 1, stop, throw, stop, throw",
        tile_top=150,
        dice=[1, 4, 2, 6, 3, 6, 6, 2, 1, 1, 5],
    )

    def illustration(self) -> SkyAndSea:
        return SkyAndSea(
            self.play(), self.made(), [self.game.worth(face) for face in range(1, 7)], self.game.call
        )

    def read(self, dice: Faces) -> Caption:
        worths = sorted(map(self.game.worth, dice), reverse=True)
        return added_up(worths, row={None: 0, "high": 1, "low": 2}[self.game.call])

    def sign(self) -> Msg:
        return super().sign() if self.game.call else msg("aim")
