"""The table of Poker Dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import HandsDisplay
from compendium.games.dice.display.illustrated import PANEL, Caption, stills
from compendium.games.dice.display.purses import purse_story, with_pot_note
from compendium.games.dice.poker_dice.rules import KINDS, PokerDice, kind_of
from compendium.games.dice.rules import Faces
from compendium.layout import Chips, Part, Sheet
from compendium.message import Text, msg


@dataclass(frozen=True)
class Baize(HandsIllustration):
    """Green baize with every hand grouped and named, and the leading one lit."""

    kinds: Sequence[Text]
    """The name of each value."""


class PokerDiceDisplay(HandsDisplay[PokerDice]):
    legend = ((4, 4, 6, 3, 1), (2, 3, 4, 5, 6), (6, 6, 6, 6, 6))
    pictures = stills(legend, 3, players=4, tile_top=130, dice=[4, 4, 6, 3, 1, 5, 2, 5, 2, 5, 6, 6, 1, 1, 2])
    unit = "unit.tokens"

    def has_shelf(self) -> bool:
        return self.game.options.throws > 1

    def illustration(self) -> Baize:
        return Baize(self.play(), self.made(), [msg(f"kind.{kind}") for kind in KINDS])

    def read(self, dice: Faces) -> Caption:
        kind = kind_of(dice)
        return Caption(msg(f"kind.{kind}"), row={"pair": 1, "straight": 2, "poker": 3}.get(kind, 0))

    def props(self) -> list[Part]:
        return [Chips("pot", self.game.pot.tokens, (PANEL.cx, PANEL.y + 76), 46)]

    def story(self, seat: int) -> Text:
        return purse_story(self.game, seat)

    def account(self) -> Sheet:
        return with_pot_note(super().account(), self.game.pot)
