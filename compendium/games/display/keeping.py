"""What the tables have in common at which the box only keeps the score."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from compendium.engine import Game
from compendium.layout import Box, DealRow, Display, Paper, Sheet
from compendium.layout.score_sheet import score_sheet

G = TypeVar("G", bound=Game)
_ROW = 44


class KeepingDisplay(Display[G]):
    @abstractmethod
    def deal_rows(self) -> Sequence[DealRow]: ...

    def account(self) -> Sheet:
        return score_sheet(self.game, [replace(deal, sums=None) for deal in self.deal_rows()])

    def latest_rows(self, most: int) -> Paper:
        """The foot of the score sheet, at the top of the felt."""
        sheet = self.account()
        names, *deals, totals = sheet.rows
        rows = [names, *deals[-most:], totals]
        return Paper(replace(sheet, rows=rows), Box(24, 20, 856, 16 + _ROW * len(rows)))
