"""Mill with flying against OpenSpiel's Monte Carlo tree search, which also proves wins and losses."""

from typing import Any

import pyspiel

from benchmarks.board_peers import MILL, peers_mill_turns
from benchmarks.strength.arena import Computer, EqualTime, Plan, points_from_both_seats, share_of_win
from compendium import Match

_GAME = pyspiel.load_game("nine_mens_morris")


def points(seed: int, seat: int, sharp: Computer, clock: EqualTime) -> float:
    match, state = Match.new("mill", options={"flying": "on"}, seed=seed), _GAME.new_initial_state()

    def search(simulations: int) -> Any:
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed + len(match.played))
        return pyspiel.MCTSBot(_GAME, rollouts, 1.4, simulations, 200, True, seed, False).step(state)

    while match.result is None:
        if state.is_terminal():
            # The peer calls a draw at its 200th turn.
            return 50
        turns = {MILL.notation(move): after for move, after in peers_mill_turns(state).items()}
        if match.to_move == seat:
            move = sharp(match)
            state = turns[move]
        else:
            while state.current_player() == 1 - seat:
                state.apply_action(clock.decide(search))
            move = next(move for move, after in turns.items() if after.history() == state.history())
        match.play(move)
    return share_of_win(match, [seat])


def compare(plan: Plan) -> None:
    sharp = Computer("sharp", plan.effort)
    clock = EqualTime(sharp)
    outcome = points_from_both_seats(plan, lambda seed, seat: points(seed, seat, sharp, clock))
    print(f"mill: {outcome}; {clock}", flush=True)
