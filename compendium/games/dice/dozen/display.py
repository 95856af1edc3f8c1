"""The table of Dozen."""

from dataclasses import dataclass
from math import cos, pi, sin

from compendium.games.dice.display.illustrated import stills
from compendium.games.dice.ten.display import Banking, TenDisplay
from compendium.layout import Point


@dataclass(frozen=True)
class Parlour(Banking):
    """Players about a round table, with the banker's hat travelling from head to head."""


class DozenDisplay(TenDisplay):
    pictures = stills(
        TenDisplay.legend,
        "stake 1, stake 2, stake 3, throw, stake 3, stake 2",
        players=4,
        tile_top=84,
        dice=[6, 3, 1],
    )
    picture = Parlour
    chip_size = 30

    def place_of(self, bet: str, seat: int) -> Point:
        angle = 2 * pi * seat / self.game.players
        return 256 - 112 * cos(angle), 322 - 42 * sin(angle)
