"""Chess against Stockfish at an Elo of 1700 and a tenth of a second a move."""

from typing import Any

import chess
import chess.engine

from benchmarks.strength.arena import Computer, Plan, points_from_both_seats, share_of_win
from compendium import Match

_ELO, _SECONDS = 1700, 0.1


def points(seed: int, seat: int, sharp: Computer, stockfish: Any) -> float:
    match, board = Match.new("chess", seed=seed), chess.Board()
    while match.result is None:
        if match.to_move == seat:
            move = sharp(match)
        else:
            move = stockfish.play(board, chess.engine.Limit(time=_SECONDS), game=match).move.uci()
        board.push_uci(move)
        match.play(move)
    return share_of_win(match, [seat])


def compare(plan: Plan) -> None:
    sharp = Computer("sharp", plan.effort)
    with chess.engine.SimpleEngine.popen_uci("stockfish") as stockfish:
        stockfish.configure({"UCI_LimitStrength": True, "UCI_Elo": _ELO})
        outcome = points_from_both_seats(plan, lambda seed, seat: points(seed, seat, sharp, stockfish))
    print(f"chess: {outcome}; {sharp}", flush=True)
