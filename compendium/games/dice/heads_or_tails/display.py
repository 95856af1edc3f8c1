"""The table of Heads or Tails."""

from dataclasses import dataclass, replace

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL, Caption, IllustratedDisplay, added_up, stills
from compendium.games.dice.heads_or_tails.rules import HeadsOrTails, turned, value
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import number_in, subsets
from compendium.layout import Action, Box, Dice, Figure, Gesture, Layout, Part
from compendium.message import msg

CONFIRM = "confirm"
_NEEDLE = Box(PANEL.x, PANEL.y + 30, PANEL.w, 250)
_COINS = Box(PANEL.x + 30, PANEL.y + 300, PANEL.w - 60, 136)


@dataclass(frozen=True)
class Booth(Illustration):
    """A striped booth for the coins and the needle, and who is ahead."""


@dataclass(frozen=True)
class Needle:
    """A scale from 3 to 18 with 13, 14 and 15 marked, and a needle at the total."""

    total: int


@dataclass(frozen=True)
class Coin:
    """A die set in a coin, which spins when it is turned over. The small die is what lies underneath."""

    face: int
    turned: bool


class HeadsOrTailsDisplay(IllustratedDisplay[HeadsOrTails]):
    legend = ((1, 6), (4, 5, 6), (6, 6, 4))
    pictures = stills(
        legend, "throw", tile_top=116, dice=[3, 2, 1], position=[28, 43, 29], picked=["coin 1", "coin 2"]
    )

    def is_choosing(self) -> bool:
        return len(self.viewpoint.moves) > 1

    def as_turned(self) -> Faces:
        """The dice as the clicks so far would leave them."""
        return turned(self.game.dice, [number_in(spot) for spot in self.viewpoint.picked])

    def illustration(self) -> Booth:
        return Booth(self.play())

    def read(self, dice: Faces) -> Caption:
        if self.game.is_final:
            return added_up(dice, row=2 if value(dice) else 3)
        return added_up(self.as_turned()) if self.is_choosing() else Caption()

    def open_dice(self) -> Dice:
        tray = super().open_dice()
        return replace(tray, faces=self.as_turned()) if self.is_choosing() else tray

    def props(self) -> list[Part]:
        dice = self.as_turned()
        parts: list[Part] = [Figure(Needle(sum(dice)), _NEEDLE, duration=350)]
        for at, box in enumerate(_COINS.columns(3, 22)):
            name = f"coin {at}"
            coin = Coin(dice[at] if dice else 0, turned=name in self.viewpoint.picked)
            parts.append(Figure(coin, box, duration=350, spot=name if dice else None, key=name))
        return parts

    def scene(self) -> Layout:
        if not self.is_choosing():
            return super().scene()
        gestures = [
            Gesture(self.game.flipping(places), [*(f"coin {at}" for at in places), CONFIRM], any_order=True)
            for places in subsets(3)
        ]
        confirm = Action(CONFIRM, msg("confirm", n=value(self.as_turned())), "tick")
        return replace(super().scene(), gestures=gestures, actions=[confirm])
