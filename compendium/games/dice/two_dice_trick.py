"""The two-dice trick: (2a + 5) * 5 + b is 10a + b + 25."""

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine import Ask, Beat, Stage
from compendium.games.dice.conjuring import ConjuringTrick, Faces, faces_of, naming, number_in
from compendium.games.dice.pictured import stills
from compendium.layout import Cell, Wonder
from compendium.message import Text, msg

ANSWERS = range(100)
SURPLUS = 25


def sums(faces: Faces) -> list[tuple[str, int]]:
    """The thrower's four sums, and their results."""
    first, second = faces
    double, plus, times = 2 * first, 2 * first + 5, 10 * first + SURPLUS
    questions = f"{first} × 2", f"{double} + 5", f"{plus} × 5", f"{times} + {second}"
    return list(zip(questions, (double, plus, times, times + second), strict=True))


def conjure(number: int) -> Cell:
    return naming(faces_of(number - SURPLUS, 2))


class TwoDiceTrick(ConjuringTrick):
    """The seat on turn throws, and its left-hand neighbour is the magician."""

    figure, legend, example = "theatre", ((6, 2), (6,)), (6, 2)
    wonder = Wonder(msg("wonder"), [msg(f"wonder.{number}") for number in range(1, 6)], 2, conjure)
    pictures = stills(
        legend, "throw, answer 12, answer 17, answer 85, answer 87", tile_top=50, dice=list(example)
    )

    @property
    def magician(self) -> int:
        return self.left_of(self.turn)

    @property
    def helper(self) -> int:
        return self.turn

    @property
    def sums_shown(self) -> bool:
        return self.options["show-sums"] == "on"

    def work(self) -> Stage:
        worked, faultless = sums(self.hidden), True
        for self.step, (question, result) in enumerate(worked):
            if self.sums_shown:
                yield Beat(900)
            elif result != (
                yield from self.ask_number(self.helper, ANSWERS, msg("ask.sum", sum=question), True)
            ):
                faultless = False
                self.whisper("corrected", self.helper, sum=question, n=result)
                self.step += 1
                yield Beat(1500)
        self.step = len(worked)
        yield Beat(700)
        if not self.sums_shown:
            self.gain(self.helper, faultless)
            self.tell("sums-right" if faultless else "sums-wrong", self.helper)
        self.announce(worked[-1][1])
        return self.divine

    def divine(self) -> Stage:
        seat, rest, right = self.magician, self.told - SURPLUS, True
        question = f"{self.told} − {SURPLUS}"
        if not self.sums_shown and rest != (
            yield from self.ask_number(seat, ANSWERS, msg("ask.sum", sum=question))
        ):
            right = False
            self.tell("corrected", seat, sum=question, n=rest)
        self.step, named = 5, []
        for which in ("first", "second"):
            move = yield Ask(seat, [f"{which} {face}" for face in range(1, 7)], msg(f"ask.{which}"))
            named.append(number_in(move))
        self.tell("names", seat, dice=named)
        is_first = self.round == 1 and self.turn == self.starter
        return (yield from self.unveil(right and tuple(named) == self.hidden, is_first))

    def chalk(self) -> Sequence[Text]:
        lines = []
        if self.dice_of(None):
            lines = [
                f"{q} = {result if n < self.step else '?'}" for n, (q, result) in enumerate(sums(self.hidden))
            ]
            lines = lines[: self.step + 1]
        if self.told:
            lines.append(f"{self.told} − {SURPLUS} = {self.told - SURPLUS if self.step == 5 else '?'}")
        return lines

    def rods(self) -> Sequence[int]:
        """The numbers to lay out in tens and ones: those added together, or those taken away if negative."""
        if self.told:
            return [self.told - SURPLUS] if self.step == 5 else [self.told - SURPLUS, -SURPLUS]
        if not self.dice_of(None):
            return []
        (first, second), results = self.hidden, [result for _, result in sums(self.hidden)]
        return [[first] * 2, [results[0], 5], [results[1]] * 5, [results[2], second], results[3:]][self.step]

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "rods": self.rods()}

    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        first, second = faces
        number = 10 * first + second
        return [
            (msg("reason.tens"), f"{first} × 2 × 5 = {10 * first}"),
            (msg("reason.surplus"), f"5 × 5 = {SURPLUS}"),
            (msg("reason.units"), f"{10 * first} + {SURPLUS} + {second} = {number + SURPLUS}"),
            (msg("reason.left"), f"{number + SURPLUS} − {SURPLUS} = {number}"),
        ]
