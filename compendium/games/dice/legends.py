"""Legends that change with the options or the moment, in place of a game's fixed examples."""

from collections.abc import Sequence
from dataclasses import replace

from compendium.layout import Cell, Layout, Paper, Row, Sheet
from compendium.message import Text

Key = tuple[Text, Text]
"""A total or a few, and what it means."""


def with_legend(layout: Layout, title: Text, keys: Sequence[Key], lit: int = 0, share: float = 0.3) -> Layout:
    """`share` is how much of the width the totals take."""
    rows = [
        Row(
            [Cell(disc=totals) if isinstance(totals, int) else Cell(totals, style="bold"), meaning],
            number == lit,
        )
        for number, (totals, meaning) in enumerate(keys, 1)
    ]
    sheet = Sheet(title, rows, (share, 1 - share), "cl")
    parts = [replace(part, sheet=sheet) if isinstance(part, Paper) else part for part in layout.parts]
    return replace(layout, parts=parts)
