"""The three-dice trick: the tops and the bottoms, written as one number and divided, give the dice away."""

from itertools import product

from compendium.engine import Ask, Stage
from compendium.games.dice.rules import Faces, RoundsOptions
from compendium.games.dice.rules.conjuring import WORKED_OUT, ConjuringTrick, faces_of
from compendium.games.dice.rules.throws import as_number
from compendium.message import msg

ROWS = [as_number(faces) for faces in product(range(1, 7), repeat=3)]
_KEYS = ("write", "divide 37", "divide 3")


class ThreeDiceTrickOptions(RoundsOptions):
    hints: bool


def working(faces: Faces) -> tuple[int, int, int]:
    """The tops and then the bottoms as one number; that divided by 37; and that by 3."""
    long = as_number((*faces, *(7 - face for face in faces)))
    return long, long // 37, long // 111


class ThreeDiceTrick(ConjuringTrick):
    options: ThreeDiceTrickOptions
    dice_count = 3

    def work(self) -> Stage:
        """The helper works the calculator, so the number is always right."""
        for key in _KEYS:
            if self.helper is not None:
                yield Ask(self.helper, [key], msg(f"ask.key.{self.step}"), private=True)
            self.step += 1
        yield WORKED_OUT
        self.announce(working(self.hidden)[-1])
        return self.divine

    def divine(self) -> Stage:
        named = yield from self.ask_number(self.magician, ROWS, msg("ask.row"))
        self.tell("names", self.magician, dice=faces_of(named, 3))
        yield from self.unveil(right=named == as_number(self.hidden))
        return self.next_trick
