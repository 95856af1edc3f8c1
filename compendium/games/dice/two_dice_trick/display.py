"""The table of the two-dice trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.engine import Moment
from compendium.games.dice.display.conjuring import TrickDisplay, amaze_me, naming
from compendium.games.dice.display.figures import TrickIllustration
from compendium.games.dice.display.illustrated import stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.conjuring import WORKED_OUT, faces_of
from compendium.games.dice.two_dice_trick.rules import (
    ALL_SUMS,
    SUM_CORRECTED,
    SUM_SHOWN,
    SURPLUS,
    TwoDiceTrick,
    sums,
)
from compendium.layout import Cell, Sheet
from compendium.message import Text, msg


@dataclass(frozen=True)
class HatAndRods(TrickIllustration):
    """A stage with a magician, two dice under a top hat, and the sum laid out in rods and counters."""

    rods: Sequence[int]
    """The numbers to lay out in tens and ones: those added together, or those taken away if negative."""


def conjure(number: int) -> Cell:
    return naming(faces_of(number - SURPLUS, 2))


class TwoDiceTrickDisplay(TrickDisplay[TwoDiceTrick]):
    example = (6, 2)
    legend = ((6, 2), (6,))
    pictures = stills(
        legend, "throw, answer 12, answer 17, answer 85, answer 87", tile_top=50, dice=list(example)
    )
    mind_reading = amaze_me(steps=5, digits=2, answer=conjure)
    rests = {**TrickDisplay.rests, SUM_SHOWN: 900, SUM_CORRECTED: 1500, WORKED_OUT: 700}

    def illustration(self) -> HatAndRods:
        return HatAndRods(self.play(), self.act(), self.rods())

    def rods(self) -> Sequence[int]:
        game = self.game
        if game.told:
            return [game.told - SURPLUS] if game.step == ALL_SUMS else [game.told - SURPLUS, -SURPLUS]
        if not any(game.hidden):
            return []
        first, second = game.hidden
        double, plus_five, times_five, last = (result for _, result in sums(game.hidden))
        by_step = [[first, first], [double, 5], [plus_five] * 5, [times_five, second], [last]]
        return by_step[game.step]

    def chalk(self) -> Sequence[str]:
        game = self.game
        lines = []
        if any(game.hidden):
            for step, (question, result) in enumerate(sums(game.hidden)[: game.step + 1]):
                lines.append(f"{question} = {result if step < game.step else '?'}")
        if game.told:
            lines.append(f"{game.told} − {SURPLUS} = {game.told - SURPLUS if game.step == ALL_SUMS else '?'}")
        return lines

    def sheet(self, moment: Moment) -> Sheet | None:
        """The secret is explained after the first trick only."""
        is_first = self.game.round == 1 and self.game.turn == self.game.starter
        return super().sheet(moment) if is_first else None

    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        first, second = faces
        number = 10 * first + second
        return [
            (msg("reason.tens"), f"{first} × 2 × 5 = {10 * first}"),
            (msg("reason.surplus"), f"5 × 5 = {SURPLUS}"),
            (msg("reason.units"), f"{10 * first} + {SURPLUS} + {second} = {number + SURPLUS}"),
            (msg("reason.left"), f"{number + SURPLUS} − {SURPLUS} = {number}"),
        ]
