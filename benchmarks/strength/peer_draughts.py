"""International draughts against Scan 2.0 at depth 6, with its endgame tables and without its book."""

from random import Random
from statistics import median

from benchmarks.strength.arena import Computer, Plan, figure, share_of_win
from compendium import Match
from compendium.games.boards.draughts.player_bits import after, board_of, captures, turn_of
from compendium.games.boards.draughts.rules import Draughts
from tools import scan

_DEPTH, _OPENING = 6, 6


def _opened(seed: int) -> Match:
    """After a few random moves that offer nothing."""
    match, rng = Match.new("draughts", options={"rules": "international"}, seed=seed), Random(seed)
    for _ in range(_OPENING):
        game = match.game
        assert isinstance(game, Draughts)
        boards = {text: after(board_of(game.position), turn_of(move)) for text, move in game.legal().items()}
        match.play(
            rng.choice([text for text, board in boards.items() if not captures(*board[:3])] or [*boards])
        )
    return match


def _scans_move(match: Match, engine: scan.Scan) -> str:
    game = match.game
    assert isinstance(game, Draughts)
    thought = engine.think([*map(board_of, (*game.since_progress, game.position))], _DEPTH)
    return next(text for text, move in game.legal().items() if turn_of(move) == thought.turn)


def points(seed: int, seat: int, sharp: Computer, engine: scan.Scan) -> float:
    match = _opened(seed)
    engine.forget()
    while match.ask:
        if len(match.ask.moves) == 1:
            match.play(match.ask.moves[0])
        else:
            match.play(sharp(match) if match.to_move == seat else _scans_move(match, engine))
    return share_of_win(match, [seat])


def compare(plan: Plan) -> None:
    sharp = Computer("sharp", plan.effort)
    with scan.started() as engine:
        games = [points(seed, seat, sharp, engine) for seed in plan.seeds() for seat in (0, 1)]
    tally = f"{games.count(100)} won, {games.count(50)} drawn, {games.count(0)} lost"
    thought = f"median thought {median(sharp.times):.2f} s, longest {max(sharp.times):.2f} s"
    print(f"draughts: {figure(games)}% of the points ({tally}); {thought}", flush=True)
