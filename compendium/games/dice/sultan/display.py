"""The table of Sultan."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, nothing, stills
from compendium.games.dice.display.purses import PursesDisplay
from compendium.games.dice.rules import TURN_ENDED, Faces
from compendium.games.dice.sultan.rules import MISSED_THE_THRONE, TOOK_THE_THRONE, Sultan
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Throne(Illustration):
    """A palace with a throne. The sultan sits on it in a turban, and the order hangs on a scroll."""

    sultan: int | None
    order: int
    scroll: Text


class SultanDisplay(PursesDisplay[Sultan]):
    legend = ((6,), (4,), (2,))
    pictures = stills(legend, "throw, throw, order 4, throw, throw", tile_top=50, dice=[3, 6, 4, 2])
    rests = {MISSED_THE_THRONE: 350, TOOK_THE_THRONE: 400, TURN_ENDED: 450}

    def illustration(self) -> Throne:
        return Throne(self.play(), self.game.sultan, self.game.order, msg("scroll"))

    def read(self, dice: Faces) -> Caption:
        if payment := self.game.payment:
            return Caption(msg(payment.kind), payment.tokens, row=2 if payment.kind == "reward" else 3)
        return nothing() if self.game.sultan is None else Caption(msg("new-sultan"), row=1)

    def needs(self) -> Msg:
        if self.game.sultan is None:
            return msg("needs.six")
        return msg("needs", face=self.game.order) if self.game.order else msg("needs.order")
