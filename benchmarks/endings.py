"""Plays random matches of every game, across its options and seat counts, and fails if one does not end."""

import argparse
import time
from random import Random

from compendium import catalogue, limits
from compendium.catalogue import GameInfo
from compendium.engine.luck import Luck
from compendium.engine.run import Run


def moves_to_the_end(info: GameInfo, seed: int) -> int:
    rng, rules = Random(f"{info.id}/{seed}"), info.load()
    options = {name: rng.choice(values) for name, values in info.options.items()}
    game = rules(info.players[seed % len(info.players)], options, rules.latest_revision)
    run = Run(Run.opening(game, game.start), Luck(seed), guess=game)
    for moves in range(limits.MOVES):
        if run.ask is None:
            return moves
        run.answer(rng.choice(run.ask.moves))
    raise SystemExit(f"{info.id} with seed {seed} and {options} has not ended after {limits.MOVES} moves")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--matches", type=int, default=1000)
    args = parser.parse_args()
    for info in [catalogue.get(game) for game in args.games] or catalogue.games():
        started = time.process_time()
        lengths = [moves_to_the_end(info, seed) for seed in range(args.matches)]
        took = time.process_time() - started
        print(
            f"{info.id:22} all {len(lengths)} ended, the longest after {max(lengths)} moves; {took:.1f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
