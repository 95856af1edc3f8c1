"""The table of Big Heart."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from compendium.games.dice.big_heart.rules import BigHeart
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import FACES
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Hearts(Illustration):
    """A heart of six parts for each player. A spare number floats over to the heart that gets it."""

    hearts: Sequence[Collection[int]]
    gift: tuple[int, int, int] | None
    """The latest number, if it was passed on: from whom, to whom, and which."""


class BigHeartDisplay(IllustratedDisplay[BigHeart]):
    legend = ((4,), (4, 4))
    pictures = stills(legend, 13, players=4, tile_top=-8, seed=6)
    unit = "unit.parts"

    def illustration(self) -> Hearts:
        game = self.game
        gift = None
        if game.taker is not None and game.taker != game.thrower:
            gift = (game.thrower, game.taker, game.dice[0])
        return Hearts(self.play(), game.hearts, gift)

    def read(self, dice: Faces) -> Caption:
        outcome = self.game.outcome()
        row = {"fills": 1, "gives": 2, "lost": 0}[outcome]
        return Caption(msg(f"sum.{outcome}", to=self.game.taker), dice[0], row)

    def needs(self) -> Msg:
        return msg("needs", faces=sorted(FACES - self.game.hearts[self.game.turn]))

    def story(self, seat: int) -> Text:
        given = self.game.gifts[seat]
        return msg("own-and-given", own=self.game.points[seat] - given, given=given)
