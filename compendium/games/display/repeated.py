"""How a match of several short games is shown."""

from dataclasses import replace

from compendium.games.display.sheets import score_sheet, summed
from compendium.games.repeated import Repetition
from compendium.layout import Layout, Sheet
from compendium.message import msg

GAME_REST = 2000


def with_repetition(single: Layout, repetition: Repetition) -> Layout:
    """The table of one game, with the number of the game and the points of the match."""
    if repetition.is_single:
        return single
    notes = [
        replace(note, score=score, unit=msg("unit.points", n=score))
        for note, score in zip(single.seats, repetition.scores(), strict=True)
    ]
    return replace(single, status=msg("game-of", n=repetition.number, of=repetition.games), seats=notes)


def rivals_beaten(repetition: Repetition) -> Sheet:
    stories = [summed(beaten) for beaten in repetition.beaten]
    return score_sheet(msg("rivals-beaten"), stories, repetition.scores())
