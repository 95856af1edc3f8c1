"""The table of 421."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import HandsDisplay
from compendium.games.dice.display.illustrated import PANEL, Caption, stills
from compendium.games.dice.display.purses import pot_heap, purse_parts, with_pot_note, won_and_paid
from compendium.games.dice.four_two_one.rules import FourTwoOne, ladder, number_of
from compendium.games.dice.rules import Faces
from compendium.layout import Part, Sheet
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Cafe(HandsIllustration):
    """A café: the ladder of hands is chalked on its menu board, and the pool lies on a round green tray."""

    rungs: Sequence[tuple[str, int]]
    """The hands that are worth more than one token, with their values."""
    numbers: Sequence[str]
    """Each seat's hand."""
    pool: int
    rest: Text
    """The heading of all the other hands."""


class FourTwoOneDisplay(HandsDisplay[FourTwoOne]):
    legend = ((4, 2, 1), (2, 2, 1))
    pictures = stills(
        legend, 2, tile_top=0, dice=[6, 5, 4, 4, 2, 1], position=[3, 0, 7], options={"loading-throws": "1"}
    )
    unit = "unit.tokens"

    def illustration(self) -> Cafe:
        game = self.game
        rungs = [
            (number, rung.tokens) for number, rung in ladder(game.options.ranking).items() if rung.tokens > 1
        ]
        numbers = [number_of(hand) for hand in game.hands.made]
        return Cafe(self.play(), self.made(), rungs, numbers, game.pool.tokens, msg("rest"))

    def read(self, dice: Faces) -> Caption:
        number = number_of(dice)
        return Caption(f"{number} =", self.game.value(dice), row={"421": 1, "221": 2}.get(number, 0))

    def props(self) -> list[Part]:
        return [*purse_parts(self.game), pot_heap(self.game.pool, (PANEL.x + 428, PANEL.y + 356))]

    def needs(self) -> Msg:
        return msg("needs.unload" if self.game.unloading else "needs")

    def story(self, seat: int) -> Msg:
        took, gave = won_and_paid(self.game, seat)
        return msg("took-and-gave", took=took, gave=gave)

    def account(self) -> Sheet:
        return with_pot_note(super().account(), self.game.pool)
