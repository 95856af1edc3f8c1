"""Compares chess with the `chess` package in random games: the moves, their notation and the endings."""

import argparse
import sys
from collections import Counter
from importlib import import_module
from random import Random
from typing import Any

from compendium import catalogue
from compendium.engine.luck import Luck
from compendium.engine.run import Run


def ending(board: Any) -> str | None:
    """By the peer, with each draw that could be claimed taken at once."""
    verdicts = {
        "end.mate": board.is_checkmate(),
        "end.stalemate": board.is_stalemate(),
        "end.material": board.is_insufficient_material(),
        "end.repetition": board.is_repetition(3),
        "end.quiet": board.halfmove_clock >= 100,
    }
    return next((key for key, holds in verdicts.items() if holds), None)


def compare(seed: int, counts: Counter[str]) -> None:
    info, board, rng = catalogue.get("chess"), import_module("chess").Board(), Random(seed)
    game: Any = info.load()(2, {}, 1)
    # As a guess, the game is not copied at every move.
    run, words = Run(Run.opening(game, game.start), Luck(seed), guess=game), info.words("en")
    while not (end := ending(board)):
        moves = sorted(run.ask.moves if run.ask else ())
        if moves != sorted(move.uci() for move in board.legal_moves):
            sys.exit(f"The moves differ in {board.fen()}")
        move = rng.choice(moves)
        written = board.san_and_push(board.parse_uci(move))
        run.answer(move)
        if words.say(run.take_events()[0].message.get("move")) != written:
            sys.exit(f"{written} is written differently before {board.fen()}")
        counts.update(positions=1, moves=len(moves))
    winners = [int(board.turn)] if end == "end.mate" else []
    if not game.result or game.ending.key != end or list(game.result.winners) != winners:
        sys.exit(f"The ending differs in {board.fen()}")
    counts[end] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    counts: Counter[str] = Counter()
    for seed in range(parser.parse_args().games):
        compare(seed, counts)
    print("No difference:", dict(counts))


if __name__ == "__main__":
    main()
