"""The ways that moves take over a board, to be drawn before they are made."""

from collections.abc import Sequence
from random import Random

from compendium.engine import Game
from compendium.layout import Board, Point, Viewpoint
from compendium.match import Match

Way = tuple[Point, ...]


def ways_of(match: Match, moves: Sequence[str], near: int) -> list[Way]:
    """Each is the trail that its move would leave. A piece that is put on from outside has none."""
    if match.info.kind != "board" or match.ask is None:
        return []
    viewpoint, display = Viewpoint(match.ask.seat, near, None), match.info.display()

    def trails(game: Game) -> list[Way]:
        boards = (part for part in display.of(game, viewpoint).layout().parts if isinstance(part, Board))
        moved_on = (board for board in boards if len(board.trail) > 1 and board.trail[0] != board.supply)
        return [tuple(board.places[name] for name in board.trail) for board in moved_on]

    run, ways = match.knowledge().imagine(Random(0)), []
    for move in moves:
        before = trails(run.game)
        run.answer(move)
        ways += [way for way in trails(run.game) if way not in before]
    return ways
