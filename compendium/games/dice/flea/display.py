"""The table of Flea."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.flicks import flick_stills, flicking_scene
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay
from compendium.games.dice.flea.rules import BITE, Flea
from compendium.games.dice.rules import SCORED, Faces
from compendium.layout import Box, Layout, Script
from compendium.message import msg


@dataclass(frozen=True)
class FleaRoom(Illustration):
    """A table from the side with a finger at its edge, over a hopping track to 50."""

    flicks: Sequence[tuple[int, int, int]]
    """The seat, the distance and the face."""
    throws: int
    bites: Sequence[int]
    ready: bool
    """The finger is cocked."""


class FleaDisplay(IllustratedDisplay[Flea]):
    pictures = flick_stills(
        Script(
            3, "flick 5, flick 6", options={"first": "seat"}, position=[17, 26, 9], dice=[3, 4, 6, 3, 3, 5]
        ),
        Box(30, 24, 544, 330.3),
        Box(360, 24, 520, 520),
    )
    rests = {SCORED: 300}

    def illustration(self) -> FleaRoom:
        game = self.game
        ready = self.viewpoint.to_move is not None
        return FleaRoom(self.play(), game.flicking.lying, game.throws, game.bites, ready)

    def caption(self) -> Caption:
        return Caption(msg("flies")) if self.game.just_landed else super().caption()

    def read(self, dice: Faces) -> Caption:
        (face,) = dice
        points = self.game.points[self.game.thrower]
        if self.game.outcome == "lands":
            return Caption(msg("adds-up", a=points - face, b=face, n=points), row=1)
        if self.game.outcome == "bitten":
            return Caption(msg("bite", a=points + BITE, b=points))
        return Caption(msg(f"too.{self.game.outcome}"))

    def scene(self) -> Layout:
        return flicking_scene(self, self.game.flicking.strength, self.game.options.steady_hand)


class NaughtyFleaDisplay(FleaDisplay):
    pictures = flick_stills(
        Script(
            3, "flick 5, flick 4", options={"first": "seat"}, position=[17, 28, 9], dice=[3, 4, 4, 4, 4, 3]
        ),
        Box(190, 226, 520, 315.7),
        Box(280, 204, 340, 340),
    )
