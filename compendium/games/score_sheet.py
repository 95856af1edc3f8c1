"""The plainest account of a match: a line for each seat."""

from collections.abc import Sequence

from compendium.layout import Cell, Row, Sheet
from compendium.message import Text, msg


def score_sheet(title: Text | None, stories: Sequence[Text], scores: Sequence[int | None]) -> Sheet:
    rows = [
        Row([Cell(msg("name", who=seat), seat), story, Cell(score, style="bold")])
        for seat, (story, score) in enumerate(zip(stories, scores, strict=True))
    ]
    return Sheet(title, rows, (1.5, 3.6, 0.6), "llr")


def summed(gains: Sequence[int]) -> str:
    """Such as `5 − 2 + 3`."""
    return " + ".join(map(str, gains)).replace("+ -", "− ").replace("-", "−") or "–"
