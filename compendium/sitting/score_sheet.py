"""The rows of a match's score sheet."""

from collections.abc import Sequence

from compendium.engine import Moment
from compendium.engine.run import Run
from compendium.layout import DealRow, Viewpoint
from compendium.match import Match

_BYSTANDER = Viewpoint(None, 0, None)


def deal_rows(match: Match) -> Sequence[DealRow]:
    """Each deal as everyone saw it when it was scored."""
    display = match.info.display()
    if (kept := display.of(match.game, _BYSTANDER).deal_rows()) is not None:
        return kept
    rows: list[DealRow] = []

    def watch(run: Run, moment: Moment) -> None:
        # Blanking a copy at every moment would be slow, and a story tells only what all have seen.
        if (story := display(run.game, _BYSTANDER).deal_story(moment)) is None:
            return
        seen = display.of(run.game, _BYSTANDER)
        before = rows[-1].totals if rows else match.opening_scores
        totals = [score or 0 for score in run.game.scores()]
        gains = [total - (earlier or 0) for total, earlier in zip(totals, before, strict=True)]
        rows.append(DealRow(story, gains, totals, seen.sheet(moment)))

    match.retrace(watch)
    return rows
