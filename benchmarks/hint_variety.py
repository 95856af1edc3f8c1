"""How often the commonest sentence comes up among the card hints of each trick game."""

import argparse
from collections import Counter
from dataclasses import replace

from compendium import Match, catalogue
from compendium.games.tricks.rules import TrickGame
from compendium.players import Question


def sentences(game: str, players: int, hints: int, effort: float, seed: int) -> Counter[str]:
    """Sharp plays whole matches. A sentence is a message's key, whatever its arguments."""
    keys: Counter[str] = Counter()
    while True:
        match, seed = Match.new(game, players, seed=seed), seed + 1
        while match.ask:
            rules, moves = match.game, match.ask.moves
            assert isinstance(rules, TrickGame)
            advice = replace(Question.about(match, "sharp", 0), effort=effort).answer()
            if rules.playing and len(moves) > 1:
                keys[advice.reason.key] += 1
            if keys.total() == hints:
                return keys
            match.play(advice.move)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hint_variety", description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--hints", type=int, default=400, help="for each game")
    parser.add_argument("--effort", type=float, default=0.05)
    parser.add_argument("--seed", type=int, default=100_000, help="the first; tuning uses those below")
    args = parser.parse_args()
    every = [info.id for info in catalogue.games() if info.family_folder == "tricks"]
    for game in args.games or every:
        keys = sentences(game, catalogue.get(game).usual_players, args.hints, args.effort, args.seed)
        commonest = ", ".join(f"{key} {100 * n / args.hints:.0f}%" for key, n in keys.most_common(3))
        print(f"{game}: {len(keys)} sentences; {commonest}", flush=True)


if __name__ == "__main__":
    main()
