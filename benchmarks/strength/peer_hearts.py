"""Hearts against OpenSpiel's information-set MCTS: two seats each, and every deal from both sides."""

from statistics import fmean

import pyspiel

from benchmarks.strength.arena import Computer, Plan, figure
from benchmarks.trick_peers import HEARTS_PASSES
from compendium import Match
from compendium.engine import hand

_GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
_SIMULATIONS = 2000
# The weight of exploring, for returns that run from 0 to 26.
_EXPLORATION = 10


def penalties(seed: int, ours: int, sharp: Computer) -> list[int]:
    deal = seed % len(HEARTS_PASSES)
    match = Match.new("hearts", position={"scores": [0] * 4, "deal": deal + 1}, seed=seed)
    state = _GAME.new_initial_state()

    def tell(name: str) -> None:
        state.apply_action(next(a for a in state.legal_actions() if state.action_to_string(a) == name))

    tell(HEARTS_PASSES[deal])
    for place in range(52):
        tell(match.game.table[hand(place % 4)][place // 4])
    bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), _EXPLORATION, _SIMULATIONS)
    while not state.is_terminal():
        card, *others = match.legal_moves()
        # The peer crashes if it searches while cards are on their way to it, so Sharp passes for all four.
        is_passing = HEARTS_PASSES[deal] != "No Pass" and len(match.history) < 12
        if others and (is_passing or state.current_player() % 2 == ours):
            card = sharp(match)
        elif others:
            card = state.action_to_string(bot.step(state))
        tell(card)
        match.play(card)
    return [score or 0 for score in match.view(None).scores]


def compare(plan: Plan) -> None:
    sharp, ours, theirs = Computer("sharp", plan.effort), [], []
    for seed in plan.seeds(least=2):
        even, odd = (penalties(seed, side, sharp) for side in (0, 1))
        ours.append(fmean(even[0::2] + odd[1::2]))
        theirs.append(fmean(even[1::2] + odd[0::2]))
    gaps = [peer - own for own, peer in zip(ours, theirs, strict=True)]
    print(
        f"hearts: mean penalty {fmean(ours):.2f} against {fmean(theirs):.2f}, lower by {figure(gaps, 2)} "
        f"({len(gaps)} deals × 2); {sharp}",
        flush=True,
    )
