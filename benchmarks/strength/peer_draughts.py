"""International draughts against Scan 2.0 at depth 6, with its endgame tables and without its book."""

from random import Random

from benchmarks.strength.arena import Computer, Plan, points_from_both_seats, share_of_win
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
        outcome = points_from_both_seats(plan, lambda seed, seat: points(seed, seat, sharp, engine))
    print(f"draughts: {outcome}; {sharp}", flush=True)
