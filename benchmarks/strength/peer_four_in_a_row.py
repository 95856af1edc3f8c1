"""Four in a Row: how often Sharp keeps the result that the perfect solver `bitbully` gives a position."""

from importlib import import_module
from random import Random

from benchmarks.strength.arena import Computer, Plan, figure
from compendium import Match

_OPENING = 7


def _opened(seed: int) -> Match:
    """Seven random discs that have not ended the game."""
    rng = Random(seed)
    while True:
        match = Match.new("four-in-a-row", seed=seed)
        while match.result is None and len(match.played) < _OPENING:
            match.play(rng.choice(match.legal_moves()))
        if match.result is None:
            return match


def compare(plan: Plan) -> None:
    """Sharp plays both sides."""
    bitbully, sharp = import_module("bitbully"), Computer("sharp", plan.effort)
    solver = bitbully.BitBully()
    kept: list[float] = []
    kept_where_it_matters: list[float] = []
    for seed in plan.seeds():
        match = _opened(seed)
        while match.result is None:
            board = bitbully.Board.from_moves([int(move) - 1 for move in match.history])
            scores = solver.score_all_moves(board)
            results = {str(column + 1): (score > 0) - (score < 0) for column, score in scores.items()}
            move = sharp(match)
            kept.append(100 * (results[move] == max(results.values())))
            if len(set(results.values())) > 1:
                kept_where_it_matters.append(kept[-1])
            match.play(move)
    print(
        f"four-in-a-row: keeps the result in {figure(kept)}% of {len(kept)} moves, and in "
        f"{figure(kept_where_it_matters)}% of the {len(kept_where_it_matters)} in which it could be lost; "
        f"{sharp}",
        flush=True,
    )
