"""The figures that more than one family puts on its table."""

from dataclasses import dataclass
from typing import Literal

from compendium.message import Text


@dataclass(frozen=True)
class Mat:
    """A darker field on the felt with a thin gold edge, for cards to be laid out on."""


@dataclass(frozen=True)
class Tablecloth:
    """A checked one."""

    colour: Literal["blue", "red"]


@dataclass(frozen=True)
class Ring:
    """A thin oval stitched on the felt, where cards are played."""


@dataclass(frozen=True)
class Saucer:
    """A turned wooden saucer for a heap of tokens."""

    caption: Text = ""


@dataclass(frozen=True)
class Hat:
    """A cavalier's hat with a plume, or a black top hat."""

    kind: Literal["plumed", "top"]


@dataclass(frozen=True)
class Gauge:
    """Points taken so far, as bars with a mark. Two sides pull from the opposite ends of one bar."""

    points: tuple[tuple[int, int], ...]
    """Each bar's seat and its points."""
    total: int
    mark: float | None
