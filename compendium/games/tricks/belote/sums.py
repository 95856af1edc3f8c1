"""The sum of a deal of Belote."""

from collections.abc import Sequence

from compendium.games.keeping import Sum
from compendium.games.tricks.belote.count import Count
from compendium.games.tricks.belote.rules import Belote
from compendium.message import msg


def _versus(figures: Sequence[int]) -> str:
    return " : ".join(map(str, figures))


def deal_sums(game: Belote, counts: Sequence[Count]) -> list[Sum]:
    parts = {
        "cards": [count.cards for count in counts],
        "capot": [count.capot for count in counts],
        "declared": [count.declared for count in counts],
        "belotes": [count.belotes for count in counts],
    }
    sums: list[Sum] = [
        (msg(f"sum.{name}"), _versus(figures)) for name, figures in parts.items() if any(figures)
    ]
    if len(sums) > 1:
        sums.append((msg("total"), _versus([count.total for count in counts])))
    multiplier, doubling = game.factors()
    if multiplier * doubling > 1:
        times = msg("contract-times", what=game.contract_name(), n=multiplier)
        again = msg("dotted", a=times, b=msg("winners-times", n=doubling))
        sums.append((msg("sum.times"), again if doubling > 1 else times))
    if waiting := game.settlement(counts).waiting:
        sums.append((msg("sum.waiting"), waiting))
    return sums
