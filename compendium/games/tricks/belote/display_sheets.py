"""The sheet of Belote's declarations."""

from collections.abc import Sequence

from compendium.games.display.sheets import name_cell
from compendium.games.tricks.belote.count import Declaration
from compendium.layout import Cell, Row, Sheet
from compendium.message import msg


def declared_sheet(declared: Sequence[tuple[int, Declaration]]) -> Sheet:
    rows = [
        Row([name_cell(seat), Cell(cards=each.cards), Cell(each.points, style="bold")], height=2.2)
        for seat, each in declared
    ]
    return Sheet(msg("sum.declared"), rows, (1.2, 2.4, 0.6), "llr", note=msg("declared.rule"))
