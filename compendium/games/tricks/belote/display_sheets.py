"""The sheets of Belote: the declarations, and the sum of a deal."""

from collections.abc import Sequence

from compendium.games.display.sheets import name_cell
from compendium.games.tricks.belote.count import Declaration
from compendium.games.tricks.belote.rules import Belote
from compendium.games.tricks.display import dotted
from compendium.games.tricks.display_sheets import line
from compendium.layout import Cell, Row, Sheet
from compendium.message import msg


def declared_sheet(declared: Sequence[tuple[int, Declaration]]) -> Sheet:
    rows = [
        Row([name_cell(seat), Cell(cards=each.cards), Cell(each.points, style="bold")], height=2.2)
        for seat, each in declared
    ]
    return Sheet(msg("sum.declared"), rows, (1.2, 2.4, 0.6), "llr", note=msg("declared.rule"))


def deal_sums(game: Belote) -> list[Row]:
    counts, settled = game.counts(), game.settlement()

    def versus(figures: Sequence[int]) -> str:
        return " : ".join(map(str, figures))

    parts = {
        "cards": [count.cards for count in counts],
        "capot": [count.capot for count in counts],
        "declared": [count.declared for count in counts],
        "belotes": [count.belotes for count in counts],
    }
    rows = [line(msg(f"sum.{name}"), versus(figures)) for name, figures in parts.items() if any(figures)]
    if len(rows) > 1:
        rows.append(line(msg("total"), versus([count.total for count in counts])))
    multiplier, doubling = game.factors()
    if multiplier * doubling > 1:
        times = msg("contract-times", what=game.contract_name(), n=multiplier)
        rows.append(
            line(
                msg("sum.times"), dotted([times, msg("winners-times", n=doubling)]) if doubling > 1 else times
            )
        )
    if settled.waiting:
        rows.append(line(msg("sum.waiting"), settled.waiting))
    return rows
