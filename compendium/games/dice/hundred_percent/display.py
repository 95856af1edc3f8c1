"""The table of Hundred Per Cent."""

from dataclasses import dataclass, replace

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, added_up, stills
from compendium.games.dice.hundred_percent.rules import HundredPerCent
from compendium.games.dice.rules import Faces
from compendium.layout import Sheet


@dataclass(frozen=True)
class Dials(Illustration):
    """A pressure gauge for each player, whose needle climbs to 100 %."""


class HundredPerCentDisplay(IllustratedDisplay[HundredPerCent]):
    legend = ((5, 6), (6, 6), (1, 1))
    pictures = stills(legend, 22, players=4, tile_top=-8, seed=3)

    def illustration(self) -> Dials:
        return Dials(self.play())

    def read(self, dice: Faces) -> Caption:
        a, b = dice
        if a != b:
            return added_up(dice, row=1)
        if self.game.options.doubles == "doubled":
            return Caption(f"2 × {a + b} =", self.game.value(dice), row=2)
        return Caption(f"{a} × {b} =", self.game.value(dice), row=3 if a == 1 else 2)

    def legend_sheet(self) -> Sheet:
        """Two ones are an exception only where doubles are multiplied."""
        sheet = super().legend_sheet()
        return replace(sheet, rows=sheet.rows[:2]) if self.game.options.doubles == "doubled" else sheet
