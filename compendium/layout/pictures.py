"""A game's still pictures: its tile, the steps on its rules page, and a typical moment of play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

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
    """Other steps, for an option with this value. The first that fits is shown."""
    steps_by: Callable[[Mapping[str, str]], Sequence[CutOut]] | None = None
    """Makes the steps from the options, where several of them shape the same picture."""
    tile_with: Mapping[tuple[str, str], CutOut] = field(default_factory=dict)
    """Another tile, where a language starts with this value."""

    def under(self, option: str, value: str, changed: Mapping[int, CutOut]) -> "Pictures":
        """With those steps, counted from 1, that differ under a house rule."""
        steps = [changed.get(number, step) for number, step in enumerate(self.steps, 1)]
        return replace(self, steps_with={**self.steps_with, (option, value): steps})

    def steps_for(self, options: Mapping[str, str]) -> Sequence[CutOut]:
        if self.steps_by:
            return self.steps_by(options)
        return next((steps for rule, steps in self.steps_with.items() if rule in options.items()), self.steps)

    def tile_for(self, options: Mapping[str, str]) -> CutOut:
        return next((tile for rule, tile in self.tile_with.items() if rule in options.items()), self.tile)
