"""The score sheet that players would keep on paper: a row a deal, and running totals."""

from collections.abc import Sequence

from compendium.engine import Game
from compendium.layout.sheet import Cell, DealRow, Row, Sheet
from compendium.message import Text, msg


def spot_of(number: int) -> str:
    return f"deal {number}"


def score_sheet(game: Game, deals: Sequence[DealRow]) -> Sheet:
    """The names, a row for each deal, and the totals. A deal that has sums is a spot."""
    teams = game.teams()
    rows = [Row(["", *(Cell(msg("name", who=team), team[0], style="bold") for team in teams)])]
    for number, deal in enumerate(deals, 1):
        story = Cell(msg("numbered", n=number, what=deal.story), spot=spot_of(number) if deal.sums else None)
        rows.append(Row([story, *(_entry(deal.gains[team[0]], deal.totals[team[0]]) for team in teams)]))
    totals = deals[-1].totals if deals else game.scores()
    foot: list[Text] = [msg("total"), *(totals[team[0]] or 0 for team in teams)]
    rows.append(Row([Cell(text, style="bold") for text in foot], ruled=True, lit=True))
    stories = 3 if any(deal.story for deal in deals) else 0.7
    return Sheet(None, rows, (stories, *(len(team) for team in teams)), "lc", grid=True)


def _entry(gain: int | None, total: int) -> Cell:
    if not gain:
        return Cell(None if gain is None else total, style="soft")
    return Cell(msg("running-total", total=total, sign="+" if gain > 0 else "−", gain=abs(gain)), style="pen")
