"""The sheet of a deal of Rummy, and that of the match."""

from compendium.engine import hand
from compendium.games.cards.rummy.rules import Rummy
from compendium.games.display.sheets import name_cell
from compendium.games.packs import ACE_LOW, JOKER, by_rank
from compendium.layout import Cell, Row, Sheet
from compendium.message import msg

_DEALS_LISTED = 8


def deal_sheet(game: Rummy) -> Sheet:
    """What each player was left with."""
    titles = (msg("column.left"), msg("column.points"), msg("total"))
    rows = [Row(["", *(Cell(title, style="soft") for title in titles)], height=0.7)]
    for seat, points in enumerate(game.results[-1]):
        cards = by_rank(game.table[hand(seat)], ACE_LOW)
        left = Cell(cards=cards) if cards else Cell(msg("stroke" if game.just_opened else "went-out"))
        name, total = name_cell(seat), Cell(game.totals[seat], style="bold")
        rows.append(Row([name, left, Cell(points, style="pen"), total], lit=not cards, height=1.2))
    return Sheet(
        msg("deal-over", n=game.deal_number),
        rows,
        (2, 4, 1, 1.1),
        "llr",
        note=msg("values", joker=game.hand_value([JOKER])),
    )


def match_sheet(game: Rummy) -> Sheet:
    seats = range(game.players)
    rows = [Row(["", *(name_cell(seat) for seat in seats)])]
    earlier = max(0, len(game.results) - _DEALS_LISTED)
    if earlier:
        sums = (sum(points[seat] for points in game.results[: earlier + 1]) for seat in seats)
        rows.append(Row([f"1–{earlier + 1}", *(Cell(points, style="pen") for points in sums)]))
    for number, result in list(enumerate(game.results, 1))[earlier + 1 if earlier else 0 :]:
        rows.append(Row([msg("deal", n=number), *(Cell(points, style="pen") for points in result)]))
    totals = (Cell(total, style="bold") for total in game.totals)
    rows.append(Row([Cell(msg("total"), style="bold"), *totals], ruled=True))
    return Sheet(msg("score-sheet"), rows, (0.8, *(1 for _ in seats)), "lc", note=msg("lowest-wins"))
