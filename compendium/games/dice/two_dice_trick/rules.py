"""The two-dice trick: (2a + 5) * 5 + b is 10a + b + 25."""

from collections.abc import Sequence

from compendium.engine import Ask, Moment, Stage, Step
from compendium.games.dice.rules import Faces, RoundsOptions
from compendium.games.dice.rules.conjuring import WORKED_OUT, ConjuringTrick
from compendium.games.dice.rules.throws import number_in
from compendium.message import msg

ANSWERS = range(100)
SURPLUS = 25
ALL_SUMS = 5
"""The helper's four and the magician's one."""
SUM_SHOWN = Moment("sum shown")
SUM_CORRECTED = Moment("sum corrected")


class TwoDiceTrickOptions(RoundsOptions):
    show_sums: bool


def sums(faces: Faces) -> list[tuple[str, int]]:
    """The helper's four sums, and their results."""
    first, second = faces
    double = 2 * first
    plus_five = double + 5
    times_five = plus_five * 5
    return [
        (f"{first} × 2", double),
        (f"{double} + 5", plus_five),
        (f"{plus_five} × 5", times_five),
        (f"{times_five} + {second}", times_five + second),
    ]


class TwoDiceTrick(ConjuringTrick):
    """The seat on turn throws, and its left-hand neighbour is the magician."""

    options: TwoDiceTrickOptions
    dice_count = 2

    @property
    def magician(self) -> int:
        return self.left_of(self.turn)

    @property
    def helper(self) -> int:
        return self.turn

    def work(self) -> Stage:
        worked = sums(self.hidden)
        if self.options.show_sums:
            for _ in worked:
                yield SUM_SHOWN
                self.step += 1
            yield WORKED_OUT
        else:
            faultless = yield from self.ask_sums(worked)
            yield WORKED_OUT
            if faultless:
                self.gain(self.helper, 1)
            self.tell("sums-right" if faultless else "sums-wrong", self.helper)
        _, last_result = worked[-1]
        self.announce(last_result)
        return self.divine

    def ask_sums(self, worked: Sequence[tuple[str, int]]) -> Step[bool]:
        faultless = True
        for question, result in worked:
            said = yield from self.ask_number(
                self.helper, ANSWERS, msg("ask.sum", sum=question), private=True
            )
            self.step += 1
            if said != result:
                faultless = False
                self.whisper("corrected", self.helper, sum=question, n=result)
                yield SUM_CORRECTED
        return faultless

    def divine(self) -> Stage:
        sum_is_right = True
        if not self.options.show_sums:
            sum_is_right = yield from self.ask_to_subtract()
        self.step = ALL_SUMS
        named = []
        for which in ("first", "second"):
            move = yield Ask(self.magician, [f"{which} {face}" for face in range(1, 7)], msg(f"ask.{which}"))
            named.append(number_in(move))
        self.tell("names", self.magician, dice=named)
        yield from self.unveil(right=sum_is_right and tuple(named) == self.hidden)
        return self.next_trick

    def ask_to_subtract(self) -> Step[bool]:
        question = f"{self.told} − {SURPLUS}"
        rest = self.told - SURPLUS
        said = yield from self.ask_number(self.magician, ANSWERS, msg("ask.sum", sum=question))
        if said != rest:
            self.tell("corrected", self.magician, sum=question, n=rest)
        return said == rest
