"""Compares the games that fill a board with OpenSpiel in random games: turn, moves, scores and result."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from random import Random
from string import ascii_lowercase
from typing import Any

from compendium import catalogue
from tools.playing import uncopied_run


@dataclass(frozen=True)
class Peer:
    name: str
    notation: Callable[[int], str]
    """Our move for the peer's action."""
    scores: Callable[[Any], list[int]] | None = None

    def load(self) -> Any:
        return import_module("pyspiel").load_game(self.name)

    def actions(self, state: Any) -> dict[str, int]:
        return {self.notation(action): action for action in state.legal_actions()}


def _square(number: int, size: int) -> str:
    return f"{ascii_lowercase[number % size]}{number // size + 1}"


def _line(action: int) -> str:
    """The peer lists the lines across, row by row, and then those up."""
    if action < 30:
        dot = action // 5 * 6 + action % 5
        return f"{_square(dot, 6)}-{_square(dot + 1, 6)}"
    return f"{_square(action - 30, 6)}-{_square(action - 24, 6)}"


def _discs(state: Any) -> list[int]:
    cells = str(state).partition("\n")[2].split()
    return [cells.count("x"), cells.count("o")]


def _stores(state: Any) -> list[int]:
    """The peer leaves the last seeds in their pits."""
    seeds = [int(count) for count in state.observation_tensor(0)[:14]]
    if state.is_terminal():
        return [sum(seeds[1:8]), sum(seeds[8:]) + seeds[0]]
    return [seeds[7], seeds[0]]


PEERS = {
    "four-in-a-row": Peer("connect_four", lambda action: str(action + 1)),
    "gomoku": Peer("gomoku", lambda action: _square(action, 15)),
    "reversi": Peer("othello", lambda action: "pass" if action == 64 else _square(action, 8), _discs),
    "kalah": Peer("mancala", lambda action: str(action % 7), _stores),
    "dots-and-boxes": Peer(
        "dots_and_boxes(num_rows=5,num_cols=5)", _line, lambda state: [str(state).count(n) for n in "12"]
    ),
}


def compare(game_id: str, seed: int) -> int:
    """Return the number of positions."""
    info, peer, rng = catalogue.get(game_id), PEERS[game_id], Random(seed)
    game, state = info.unbegun(2, {}), peer.load().new_initial_state()
    run = uncopied_run(game, seed)
    while not state.is_terminal():
        actions = peer.actions(state)
        if not run.ask or (run.ask.seat, set(run.ask.moves)) != (state.current_player(), set(actions)):
            sys.exit(f"{game_id}: the turn or the moves differ in\n{state}")
        move = rng.choice(run.ask.moves)
        run.answer(move)
        state.apply_action(actions[move])
        if peer.scores and peer.scores(state) != list(game.scores()):
            sys.exit(f"{game_id}: the scores differ in\n{state}")
    winners = tuple(seat for seat, gain in enumerate(state.returns()) if gain > 0)
    if not game.result or game.result.winners != winners:
        sys.exit(f"{game_id}: the result differs in\n{state}")
    return len(state.history())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(PEERS), metavar="GAME")
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    for game_id in args.ids:
        positions = sum(compare(game_id, seed) for seed in range(args.games))
        print(f"{game_id}: no difference in {args.games} games of {positions} positions", flush=True)


if __name__ == "__main__":
    main()
