"""Ties each kind of figure or piece to the function that draws it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from pygame import Surface

from compendium.drawing.attire import worn
from compendium.drawing.canvas import Canvas
from compendium.drawing.contrast import rimmed
from compendium.drawing.kit import Art, art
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
Carver = Callable[[int, int, T], Surface]
"""Draws a piece from its width in pixels, its seat and its look."""
_PAINTERS: dict[type, Painter[Any]] = {}
_CARVERS: dict[type, Carver[Any]] = {}


def paints(kind: type[T]) -> Callable[[Painter[T]], Painter[T]]:
    def register(painter: Painter[T]) -> Painter[T]:
        _PAINTERS[kind] = painter
        return painter

    return register


def carves(kind: type[T]) -> Callable[[Carver[T]], Carver[T]]:
    def register(carver: Carver[T]) -> Carver[T]:
        _CARVERS[kind] = carver
        return carver

    return register


def painter_of(kind: type[T]) -> Painter[T]:
    if kind not in _PAINTERS:
        _import_art_beside(kind)
    return _PAINTERS[kind]


def piece_art(look: Hashable, seat: int) -> Art:
    if type(look) not in _CARVERS:
        _import_art_beside(type(look))
    return art(_piece, art(_CARVERS[type(look)], seat, look))


def _piece(width: int, carved: Art) -> Surface:
    return rimmed(width, carved) if worn().bold else carved.at(width)


def _import_art_beside(kind: type) -> None:
    import_module(kind.__module__.partition(".display")[0] + ".art")
