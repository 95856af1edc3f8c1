"""A game's still pictures: its tile, the steps on its rules page, and a typical moment of play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from compendium.engine.script import Script
from compendium.geometry import Box
from compendium.layout.parts import Part

TILE = Box(0, 0, 448, 272)
STEP = Box(0, 0, 300, 300)


@dataclass(frozen=True)
class CutOut:
    """A cut-out of a scripted match's table, or of a few parts laid out for the purpose."""

    subject: Script | Sequence[Part]
    box: Box
    """Shaped like `TILE` or `STEP`."""
    tilt: float = 0


@dataclass(frozen=True)
class Pictures:
    table: Script
    tile: CutOut
    steps: Sequence[CutOut]
    """One for each numbered step of the rules in short."""
    steps_with: Mapping[tuple[str, str], Sequence[CutOut]] = field(default_factory=dict)
    """Other steps, for an option with this value."""

    def steps_for(self, options: Mapping[str, str]) -> Sequence[CutOut]:
        return next(
            (self.steps_with[rule] for rule in options.items() if rule in self.steps_with), self.steps
        )
