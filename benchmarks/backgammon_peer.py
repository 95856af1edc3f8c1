"""Compares backgammon with OpenSpiel in random games: all that each throw can lead to, and the result.

The peer plays two dice a move and a double in two, so the positions after whole turns are compared.
It also makes the last stone use both dice, which ours need not.
"""

import argparse
import sys
from collections import Counter
from random import Random
from typing import Any

import pyspiel

from compendium.games.race.backgammon import board
from compendium.games.race.backgammon.board import BAR, OFF, STONES, Side, Stones

_GAME = pyspiel.load_game("backgammon", {"scoring_type": "full_scoring"})


def side_of(state: Any, player: int) -> Side:
    """The peer's first player goes up from its point 0, and the other comes down."""
    points = [state.board(player, 24 - point if player == 0 else point - 1) for point in range(1, BAR)]
    bar, off = (round(number) for number in state.observation_tensor(player)[192:194])
    return (off, *points, bar)


def peers_turns(state: Any, player: int) -> dict[Stones, Any]:
    if state.current_player() != player:
        return {Stones(side_of(state, player), side_of(state, 1 - player)): state}
    return {
        stones: end
        for action in state.legal_actions()
        for stones, end in peers_turns(state.child(action), player).items()
    }


def our_turns(stones: Stones, dice: tuple[int, ...]) -> set[Stones]:
    """By the hops that the rules allow, one at a time."""
    ends, under_way = set(), {(stones, dice)}
    while under_way:
        hops = {now: board.legal_hops(*now).values() for now in under_way}
        ends |= {stones for stones, dice in under_way if not hops[stones, dice]}
        under_way = {
            (board.after(stones, hop), board.without(dice, hop.die))
            for stones, dice in under_way
            for hop in hops[stones, dice]
        }
    return ends


def compare(seed: int, counts: Counter[str]) -> None:
    state, rng, stones = _GAME.new_initial_state(), Random(seed), Stones(board.OPENING, board.OPENING)
    while not state.is_terminal():
        outcomes, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(outcomes, weights)[0])
        player = state.current_player()
        faces = [round(face) for face in state.observation_tensor(player)[198:200]]
        theirs, ours = peers_turns(state, player), our_turns(stones, board.dice_to_play(faces))
        only_ours = ours - theirs.keys()
        if not ours.issuperset(theirs) or any(end.mine[OFF] < STONES for end in only_ours):
            sys.exit(f"The plays of {faces} differ in {stones}")
        counts["last stones borne off with one die, where the peer must hit first"] += len(only_ours)
        stones = rng.choice(sorted(theirs))
        state, stones = theirs[stones], stones.turned()
        counts.update(throws=1, doubles=faces[0] == faces[1], plays=len(ours))
    worth = board.worth_of_win(stones.mine)
    if stones.theirs[OFF] != STONES or state.returns()[player] != worth:
        sys.exit(f"The result differs in {stones}")
    counts[f"games worth {worth}"] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    counts: Counter[str] = Counter()
    for seed in range(parser.parse_args().games):
        compare(seed, counts)
    print("No difference:", dict(counts))


if __name__ == "__main__":
    main()
