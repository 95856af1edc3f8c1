"""The games' own pictures. A layout's `Figure("pig", ...)` is painted by `paint` in `pig.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from compendium.drawing.canvas import Canvas
from compendium.geometry import Box


@dataclass(frozen=True)
class Pose:
    """What a figure shows. Messages in the state arrive as translated text."""

    now: Mapping[str, Any]
    before: Mapping[str, Any]
    progress: float
    """How far the change from `before` to `now` has come, from 0 to 1."""

    def between(self, was: float, now: float) -> float:
        return was + (now - was) * self.progress


def painter(name: str) -> Callable[[Canvas, Box, Pose], None]:
    paint: Callable[[Canvas, Box, Pose], None] = import_module(f"{__name__}.{name}").paint
    return paint
