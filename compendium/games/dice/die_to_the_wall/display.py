"""The table of Die to the Wall."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.die_to_the_wall.rules import WALL, DieToTheWall
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.flicks import flick_stills, flicking_scene
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay
from compendium.games.dice.rules import ROUND_ENDED, TURN_ENDED
from compendium.layout import Box, Layout, Script
from compendium.message import msg


@dataclass(frozen=True)
class Yard(Illustration):
    """A floor with a lane for each seat, a brick wall, and a chalk line at the die to beat."""

    flicks: Sequence[tuple[int, int, int]]
    """The seat, the distance and the face."""
    throws: int
    best: int | None


class DieToTheWallDisplay(IllustratedDisplay[DieToTheWall]):
    pictures = flick_stills(
        Script(4, "flick 7, flick 8, flick 6", options={"first": "seat"}, dice=[4, 3, 2, 3, 4, 6, 3, 3, 5]),
        Box(336, 24, 544, 330.3),
        Box(360, 24, 520, 520),
    )
    rests = {TURN_ENDED: 300, ROUND_ENDED: 1600}

    def illustration(self) -> Yard:
        game = self.game
        return Yard(self.play(), game.flicking.lying, game.throws, game.to_beat())

    def caption(self) -> Caption:
        game = self.game
        if game.haul:
            return Caption(msg("haul", dice=game.haul, n=sum(game.haul)), row=1)
        if not game.flicking.lying:
            return Caption()
        gap = WALL - game.flicking.lying[-1].distance
        return Caption(msg("gap", n=gap) if gap > 0 else msg("hit"))

    def scene(self) -> Layout:
        return flicking_scene(self, self.game.flicking.strength, self.game.options.steady_hand)
