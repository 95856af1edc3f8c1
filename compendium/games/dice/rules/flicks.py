"""Games in which the die is flicked, and the player chooses how hard."""

from typing import NamedTuple

from compendium.engine import Ask, Step, Throw
from compendium.games.dice.rules import DiceGame, DiceOptions
from compendium.games.dice.rules.throws import number_in
from compendium.message import msg

STRENGTHS = range(1, 11)
FLICKS = [f"flick {strength}" for strength in STRENGTHS]
_LANDED = "landed"


class FlickOptions(DiceOptions):
    steady_hand: bool


class Flick(NamedTuple):
    seat: int
    distance: int
    face: int


def distance(strength: int, luck: int) -> int:
    """`luck` is the total of two dice."""
    return max(0, 10 * strength + 4 * (luck - 7))


class Flicking:
    def __init__(self, game: DiceGame) -> None:
        self.game = game
        game.table.add_pile(_LANDED, None, holds="dice")
        self.strength = 0
        """Of the latest flick."""
        self.lying: list[Flick] = []
        """The dice that have not been picked up."""

    def flick(self) -> Step[Flick]:
        game = self.game
        move = yield Ask(game.turn, FLICKS, msg("ask.flick"), lambda _: msg("why.strength"))
        # Drawn as a secret, since nobody throws these dice and so nobody could enter them as real ones.
        *luck, face = yield Throw(3, game.turn, secret=True)
        game.table.gather()
        game.table.put(_LANDED, [str(face)])
        game.lay_out([face])
        self.strength = number_in(move)
        return Flick(game.turn, distance(self.strength, sum(luck)), face)
