"""What the games' sheets and lists of players are made of."""

from collections.abc import Iterable, Sequence
from functools import reduce

from compendium.layout import Cell, Row, SeatNote, Sheet
from compendium.message import Text, msg


def name_cell(seat: int) -> Cell:
    return Cell(msg("name", who=seat), seat)


def column_heads(*names: str) -> Row:
    """The words `column.<name>`, after a blank over the players' names."""
    return Row(["", *(Cell(msg(f"column.{name}"), style="soft") for name in names)])


def score_notes(scores: Iterable[int], unit: str) -> list[SeatNote]:
    """`unit` is the key of a plural message."""
    return [SeatNote(score=score, unit=msg(unit, n=score)) for score in scores]


def score_sheet(title: Text | None, stories: Sequence[Text], scores: Sequence[int | None]) -> Sheet:
    """The plainest account of a match: a line for each seat."""
    rows = [
        Row([name_cell(seat), story, Cell(score, style="bold")])
        for seat, (story, score) in enumerate(zip(stories, scores, strict=True))
    ]
    return Sheet(title, rows, (1.5, 3.6, 0.6), "llr")


def summed(gains: Sequence[int]) -> str:
    """Such as `5 − 2 + 3`."""
    return " + ".join(map(str, gains)).replace("+ -", "− ").replace("-", "−") or "–"


def dotted(texts: Sequence[Text]) -> Text:
    """In one line, with dots between them."""
    return reduce(lambda a, b: msg("dotted", a=a, b=b), texts)
