"""The figures that several dice games have."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.layout import Box
from compendium.message import Text


@dataclass(frozen=True)
class StateOfPlay:
    names: Sequence[Text]
    turn: int
    points: Sequence[int]
    dice: Sequence[int]


@dataclass(frozen=True)
class Illustration:
    """The base of a game's large picture."""

    play: StateOfPlay


@dataclass(frozen=True)
class HandsMade:
    hands: Sequence[Sequence[int]]
    values: Sequence[int | None]
    best: Sequence[int]
    """The seats whose hands lead."""
    sign: Text
    """The best hand so far, in words."""


@dataclass(frozen=True)
class HandsIllustration(Illustration):
    made: HandsMade


@dataclass(frozen=True)
class Act:
    """How far a conjuring trick has come."""

    magician: int
    helper: int | None
    faces: Sequence[int]
    """0 for a die that is out of sight."""
    told: int
    right: bool | None
    step: int


@dataclass(frozen=True)
class TrickIllustration(Illustration):
    act: Act


@dataclass(frozen=True)
class Shelf:
    """A maple shelf with a hollow for each die that is set aside."""

    title: Text
    slots: Sequence[Box]


@dataclass(frozen=True)
class SignTile:
    """A tile to press: a sign of arithmetic with what it would make, or a die."""

    on: bool
    sign: str = ""
    result: int | None = None
    face: int | None = None


@dataclass(frozen=True)
class StrengthMeter:
    """A bar of ten steps that shows the strength of a flick."""

    strength: int


@dataclass(frozen=True)
class Blackboard:
    """A few sums in chalk. The last line is the one in hand."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Cup:
    """An upturned dice cup. It rattles at each throw, and is tipped aside once its dice are seen."""

    aside: bool
    shakes: int
