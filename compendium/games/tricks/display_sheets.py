"""The sheet of a deal, and the score sheet of the match."""

from collections.abc import Sequence

from compendium.games.keeping import Sum
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import signed
from compendium.layout import Cell, Row, Sheet
from compendium.message import Text, msg

_CARDS_IN_A_LINE = 11


def line(heading: Text, text: Text | None = None, cards: Sequence[str] = ()) -> Row:
    """A line of a deal's sheet."""
    return Row([Cell(heading, style="soft"), Cell(text, cards=cards)], height=1.5 if cards else 1)


def lines(sums: Sequence[Sum]) -> list[Row]:
    return [line(heading, text) if heading else Row([text]) for heading, text in sums]


def deal_sheet(game: TrickGame, sums: Sequence[Row]) -> Sheet:
    """What was hidden, how the deal was counted, what was awarded, and the new totals."""
    awards = [
        Row([_name(game.team(seat)), msg("earned", what=reason, gain=signed(points))])
        for (seat, reason), points in game.awards.items()
    ]
    return Sheet(
        game.verdict, [*_revealed(game), *sums, *awards, *_standing(game)], (1.6, 0.8, 1.1, 0.9), "l"
    )


def score_sheet(game: TrickGame) -> Sheet:
    teams = game.teams()
    deals = (Row([played, *(signed(gains[team[0]]) for team in teams)]) for played, gains in game.ledger)
    sums: list[Text] = [msg("total"), *(game.totals[team[0]] for team in teams)]
    totals = Row([Cell(text, style="bold") for text in sums], ruled=True, lit=True)
    rows = [Row(["", *map(_name, teams)]), *deals, totals]
    return Sheet(None, rows, (1.7, *[len(team) for team in teams]), "lc", grid=True)


def _revealed(game: TrickGame) -> list[Row]:
    rows = []
    for heading, pile in game.hidden_piles():
        cards = game.ranking.sorted(game.table[pile])
        for start in range(0, len(cards), _CARDS_IN_A_LINE):
            rows.append(line("" if start else heading, cards=cards[start : start + _CARDS_IN_A_LINE]))
    return rows


def _standing(game: TrickGame) -> list[Row]:
    heads = ("player-column", "tricks-column", "this-deal", "total")
    rows = [Row([Cell(msg(key), style="soft") for key in heads], ruled=True)]
    for team in game.teams():
        tricks, gained = game.taken(*team) if game.tricks else "", game.gained(team[0])
        total = Cell(game.totals[team[0]], style="bold")
        rows.append(Row([_name(team), tricks, signed(gained), total], lit=gained != 0))
    return rows


def _name(team: tuple[int, ...]) -> Cell:
    return Cell(msg("name", who=team), team[0])
