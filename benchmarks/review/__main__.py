"""Plants blunders in Sharp's games, has an independent referee confirm them, and asks the review."""

import argparse
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from math import inf

from benchmarks.review.planting import Referee, Sample, measure
from benchmarks.review.playouts import Playouts
from benchmarks.strength.arena import add_house_rules

_ENGINES = ("chess", "backgammon", "four-in-a-row", "draughts")


def _referee(game: str, sample: Sample) -> AbstractContextManager[Referee]:
    """An outside engine where there is one. It is imported late, as it needs `.[peers]`."""
    if game not in _ENGINES:
        return nullcontext(Playouts(game, sample))
    module = import_module(f"benchmarks.review.referee_{game.replace('-', '_')}")
    opened: AbstractContextManager[Referee] = module.referee()
    return opened


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review", description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--count", type=int, default=10, help="of matches, or of first deals")
    parser.add_argument("--plant", type=float, default=0.5, help="at this share of the decisions")
    parser.add_argument("--seed", type=int, default=100_000, help="the first; tuning uses those below")
    parser.add_argument("--whole", action="store_true", help="judge by the match, not by the round")
    parser.add_argument("--moves", type=int, default=inf, help="only so many of each match")
    add_house_rules(parser)
    parser.add_argument("--show", action="store_true", help="print each blunder missed and each false alarm")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.count)
    sample = Sample(seeds, args.plant, dict(args.option), args.whole, args.show, args.moves)
    for game in args.games:
        with _referee(game, sample) as referee:
            print(f"{game}: {measure(game, sample, referee)}", flush=True)


if __name__ == "__main__":
    main()
