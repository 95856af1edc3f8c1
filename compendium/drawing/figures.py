"""Ties each kind of figure to the function that paints it."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from compendium.drawing.canvas import Canvas
from compendium.geometry import Box
from compendium.message import Text

S = TypeVar("S", covariant=True)
T = TypeVar("T")


@dataclass(frozen=True)
class Pose(Generic[S]):
    """A figure on its way from one state to the next."""

    now: S
    before: S
    progress: float
    """From 0 to 1."""
    say: Callable[[Text], str]
    """Gives a text of the state in the reader's language."""

    def between(self, was: float, now: float) -> float:
        return was + (now - was) * self.progress

    def tween(self, number: Callable[[S], float]) -> float:
        """A number of the state on its way from what it was, starting and ending gently."""
        was, now = number(self.before), number(self.now)
        return float(was + (now - was) * self.progress * self.progress * (3 - 2 * self.progress))


Painter = Callable[[Canvas, Box, Pose[T]], None]
_PAINTERS: dict[type, Painter[Any]] = {}


def paints(kind: type[T]) -> Callable[[Painter[T]], Painter[T]]:
    def register(painter: Painter[T]) -> Painter[T]:
        _PAINTERS[kind] = painter
        return painter

    return register


def painter_of(kind: type[T]) -> Painter[T]:
    """It is in the `art` beside the `display` that defines the state, which is imported when first needed."""
    if kind not in _PAINTERS:
        import_module(kind.__module__.partition(".display")[0] + ".art")
    return _PAINTERS[kind]
