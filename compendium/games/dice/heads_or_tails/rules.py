"""Heads or Tails: turn dice over to make 13, 14 or 15."""

from collections.abc import Container, Iterable

from compendium.engine import Ask, Stage
from compendium.games.dice.rules import SCORED, DiceGame, Faces, RoundsOptions
from compendium.games.dice.rules.throws import subsets
from compendium.message import msg

SCORING = (13, 14, 15)


def turned(dice: Faces, places: Container[int]) -> Faces:
    return tuple(7 - face if at in places else face for at, face in enumerate(dice))


def value(dice: Faces) -> int:
    return sum(dice) if sum(dice) in SCORING else 0


class HeadsOrTails(DiceGame):
    options: RoundsOptions
    dice_count = 3

    def prepare(self) -> None:
        super().prepare()
        self.is_final = False
        """The dice lie as they count."""

    def flipping(self, places: Iterable[int]) -> str:
        """The move that turns these dice over."""
        faces = sorted((str(self.dice[at]) for at in places), reverse=True)
        return f"flip {' '.join(faces) or 'none'}"

    def flips(self) -> dict[str, Faces]:
        """What each move leaves lying."""
        return {self.flipping(places): turned(self.dice, places) for places in subsets(3)}

    def begin(self) -> Stage:
        self.dice = ()
        self.is_final = False
        yield from self.throw(3)
        self.tell("throws", self.turn, dice=self.dice)
        flips = self.flips()
        if any(map(value, flips.values())):
            move = yield Ask(self.turn, [*flips], msg("ask.flip"), lambda _: msg("why.flip"))
            self.dice = flips[move]
        self.is_final = True
        self.gain(self.turn, value(self.dice))
        self.tell("makes" if value(self.dice) else "misses", self.turn, n=sum(self.dice))
        yield SCORED
        return self.end_turn
