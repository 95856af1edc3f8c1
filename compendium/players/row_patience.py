"""Alliance and Packets."""

from compendium.engine import (
    Game,
)
from compendium.games.patience.alliance import RowPatience
from compendium.message import msg
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[Game]) -> Advice:
    return _shortest_row(situation)


def _shortest_row(situation: Situation[Game]) -> Advice:
    def left_after(line: tuple[str, ...], depth: int) -> int:
        run = situation.imagine(0)
        game = run.game
        assert isinstance(game, RowPatience)
        played = len(game.results[situation.seat])
        for move in line:
            run.answer(move)
        if len(game.results[situation.seat]) > played:
            return game.results[situation.seat][-1]
        return min(
            (left_after((*line, move), depth - 1) for move in game.leaps() if depth), default=game.left()
        )

    return Advice(min(situation.moves, key=lambda move: left_after((move,), 3)), msg("hint.shortest"))
