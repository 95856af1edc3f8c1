"""Chess against Stockfish at an Elo of 1700 and a tenth of a second a move."""

from statistics import median
from typing import Any

import chess
import chess.engine

from benchmarks.strength.arena import Computer, Plan, figure, share_of_win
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
        games = [points(seed, seat, sharp, stockfish) for seed in plan.seeds() for seat in (0, 1)]
    tally = f"{games.count(100)} won, {games.count(50)} drawn, {games.count(0)} lost"
    thought = f"median thought {median(sharp.times):.2f} s, longest {max(sharp.times):.2f} s"
    print(f"chess: {figure(games)}% of the points ({tally}); {thought}", flush=True)
