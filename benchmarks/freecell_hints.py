"""Follows FreeCell's hints to the end of each deal: python -m benchmarks.freecell_hints"""

import argparse
import time
from random import Random
from statistics import fmean, median

from compendium import Match
from compendium.players import Question


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="from deal 1 to this one")
    parser.add_argument("--detour", type=int, default=0, help="random moves before the first hint")
    args = parser.parse_args()
    slowest, hints, lengths, lost, circles = [], [], [], {}, 0
    for number in range(1, args.deals + 1):
        match, rng = Match.new("freecell", seed=number), Random(number)
        while match.result is None and len(match.played) < args.detour:
            match.play(rng.choice(match.legal_moves()))
        times, seen, verdict = [], set(), "no move"
        while match.result is None and verdict != "hint.hopeless":
            started = time.process_time()
            advice = Question.about(match, "sharp", 0).answer()
            times.append(time.process_time() - started)
            match.play(advice.move)
            seen.add(match.view(0))
            verdict = advice.reason.key
        slowest.append(max(times, default=0))
        hints += times
        circles += len(seen) < len(times)
        if match.result and match.result.winners:
            lengths.append(len(match.played))
        else:
            lost[number] = verdict
    print(f"won {len(lengths)} of {args.deals} in a mean of {fmean(lengths):.0f} moves; lost {lost}")
    print(f"a position came twice in {circles}")
    for name, seconds in (("the slowest hint of each deal", slowest), ("all hints", hints)):
        print(f"{name}: median {median(seconds):.4f} s, longest {max(seconds):.2f} s ({len(seconds)})")


if __name__ == "__main__":
    main()
