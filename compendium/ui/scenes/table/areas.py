"""Where the felt, the turn strip, the players and the tools lie in the window."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from compendium.geometry import Box
from compendium.ui.controls import Controls

_TOOL_PITCH = 88
_NARROWEST_SIDE, _WIDEST_SIDE = 264, 420
_MOST_GROWTH = 1.5
"""Beyond this the margins have no more to give, and the felt must not shrink."""


@dataclass(frozen=True)
class Areas:
    felt: Box
    strip: Box
    players: Box
    """A column beside the felt, or a bar above it if that has the whole window."""
    tools: Box
    laid_out: Box
    """The felt as the game's layout knows it."""
    shape: Literal["column", "bar", "large"] = "column"

    @classmethod
    def with_column(cls, ui: Controls, laid_out: Box) -> "Areas":
        """Larger text gets a taller strip and a wider column out of the margins."""
        window, gain = ui.box, 24 * (min(ui.canvas.growth, _MOST_GROWTH) - 1)
        margin, width = 20 - gain, window.w - 376
        column = Box(window.w - 340 - 1.5 * gain, margin, 320 + 2.5 * gain, window.h - 2 * margin)
        return cls(
            Box(margin, margin, width, window.h - 140),
            Box(margin, window.h - 104 - 1.5 * gain, width, 84 + 2.5 * gain),
            column._replace(h=column.h - 100),
            Box(column.x, column.bottom - 84, column.w, 84),
            laid_out,
        )

    @classmethod
    def in_whole_window(cls, ui: Controls, laid_out: Box, tools: int) -> "Areas":
        window, gain = ui.box, 12 * (min(ui.canvas.growth, _MOST_GROWTH) - 1)
        felt = Box(12, 42, window.w - 24, window.h - 140)
        width = tools * (_TOOL_PITCH + gain) - 8
        row = Box(felt.x, felt.bottom + 7 - gain / 2, felt.w, 84 + 1.4 * gain)
        return cls(
            felt,
            row._replace(w=row.w - width - 12),
            Box(felt.x + 8, 4, felt.w - 16, 34),
            Box(row.right - width, row.cy - 42, width, 84),
            laid_out,
            "bar",
        )

    @classmethod
    def large(cls, ui: Controls, laid_out: Box, players: int) -> "Areas":
        """The table is as high as the window, and all else lies on the cloth to its right."""
        window = ui.box.inset(6)
        spare = window.w - window.h * laid_out.w / laid_out.h - 12
        width = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, spare))
        side = Box(window.right - width - 4, window.y + 4, width, window.h - 8)
        seats = side._replace(h=44 + min(290, players * (36 + 28 * ui.canvas.growth)))
        tools = Box(side.x, side.bottom - 104, side.w, 104)
        strip = Box(side.x, seats.bottom + 14, side.w, tools.y - seats.bottom - 22)
        return cls(window._replace(w=side.x - 8 - window.x), strip, seats, tools, laid_out, "large")

    @cached_property
    def zoom(self) -> float:
        """A wide table is drawn smaller beside a column, and a large one as large as it can be."""
        fitting = round(min(self.felt.w / self.laid_out.w, self.felt.h / self.laid_out.h), 2)
        return fitting if self.shape == "large" else min(1, fitting)

    @cached_property
    def table(self) -> Box:
        """The layout's own felt, in the middle of one that may be larger."""
        return Box.around(self.felt.centre, self.laid_out.w * self.zoom, self.laid_out.h * self.zoom)

    def placed(self, box: Box) -> Box:
        """Where a box of the layout is in the window."""
        return Box(*(length * self.zoom for length in box)).moved(self.table.x, self.table.y)
