"""Sharp against OpenSpiel's Monte Carlo tree search, in the games that fill a board."""

import pyspiel

from benchmarks.filling_peers import PEERS
from benchmarks.strength.arena import Computer, Plan, points_from_both_seats, share_of_win
from compendium import Match

_SIMULATIONS = 2000


def points(game: str, seed: int, seat: int, sharp: Computer) -> float:
    peer, match = PEERS[game], Match.new(game, seed=seed)
    theirs = peer.load()
    state, rollouts = theirs.new_initial_state(), pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(theirs, rollouts, 1.4, _SIMULATIONS, 1000, True, seed, False)
    while match.result is None:
        move = sharp(match) if match.to_move == seat else peer.notation(bot.step(state))
        state.apply_action(peer.actions(state)[move])
        match.play(move)
    return share_of_win(match, [seat])


def compare(game: str, plan: Plan) -> None:
    sharp = Computer("sharp", plan.effort)
    outcome = points_from_both_seats(plan, lambda seed, seat: points(game, seed, seat, sharp))
    print(f"{game}: {outcome}; {sharp}", flush=True)
