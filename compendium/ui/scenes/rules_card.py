"""Fits a game's card on one screen: as much as there is room for, in type as large as it can be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from compendium.book.at_the_table import Card, Section
from compendium.text.markup import Block
from compendium.ui.widgets.prose import Prose

_SIZES = (28, 25, 22, 20, 18, 17, 16, 15)
_COMFORTABLE = 18
_GUTTER = 36
_OUT_OF_SIGHT = 100_000


@dataclass(frozen=True)
class FittedCard:
    size: float
    columns: Sequence[Sequence[Block]]
    fits: bool

    def draw(self, prose: Prose, top: float) -> float:
        """Return the height."""
        views = prose.view.columns(2, _GUTTER)
        return max(
            replace(prose, view=view, size=self.size).blocks(column, top)
            for view, column in zip(views, self.columns, strict=True)
        )


def fit_card(prose: Prose, card: Card) -> FittedCard:
    """With enlarged text it may not fit, and then scrolls."""
    chosen = list(card.essential)
    for section in card.welcome:
        if _set(prose, [each for each in card.rules if each in (*chosen, section)], _COMFORTABLE).fits:
            chosen.append(section)
    for size in _SIZES:
        if (fitted := _set(prose, [each for each in card.rules if each in chosen], size)).fits:
            break
    return fitted


def _set(prose: Prose, sections: Sequence[Section], size: float) -> FittedCard:
    """In two columns as even as can be, with no heading parted from its text."""
    column = replace(prose, view=prose.view.columns(2, _GUTTER)[0], size=size)
    pieces = [
        piece for each in sections for piece in (each.blocks[:2], *([block] for block in each.body[1:]))
    ]
    heights = [column.blocks(piece, _OUT_OF_SIGHT) + (12 if len(piece) > 1 else 0) for piece in pieces]
    tallest, cut = min(
        (max(sum(heights[:cut]), sum(heights[cut:])), cut) for cut in range(1, len(pieces) + 1)
    )
    columns = [[block for piece in half for block in piece] for half in (pieces[:cut], pieces[cut:])]
    return FittedCard(size, columns, tallest <= prose.view.h)
