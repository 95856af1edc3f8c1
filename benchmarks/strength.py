"""A computer level against random play: the same luck is played with the computer in each seat (or pair)."""

import argparse
import time
from random import Random
from statistics import mean, stdev

from compendium import Match, catalogue, suggest


def share_of_win(game: str, players: int, seat: int, level: str | None, seed: int) -> float:
    """1 for a win, shared or not, and a half for a draw. With no level the seat plays at random too."""
    match, rng = Match.new(game, players, seed=seed), Random(seed)
    team = getattr(match.game, "team", lambda seat: [seat])(seat)
    while match.result is None:
        thinks = level and match.to_move in team
        match.play(suggest(match, level, seed) if level and thinks else rng.choice(match.legal_moves()))
    return 0.5 if match.result.outcome == "drawn" else seat in match.result.winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[info.id for info in catalogue.games() if info.player])
    parser.add_argument("--level", default="steady")
    parser.add_argument("--matches", type=int, default=120)
    args = parser.parse_args()
    for game in args.games:
        players, started = catalogue.get(game).usual_players, time.process_time()
        trials = [(game, players, n % players, 5000 + n // players) for n in range(args.matches)]
        shares = [share_of_win(g, p, seat, args.level, seed) for g, p, seat, seed in trials]
        chance = mean(share_of_win(g, p, seat, None, seed) for g, p, seat, seed in trials)
        margin = 1.96 * stdev(shares) / len(shares) ** 0.5
        seconds = time.process_time() - started
        figures = f"{mean(shares):.0%} ± {margin:.0%}; random play {chance:.0%}"
        print(f"{game}, {players} seats: {figures} ({seconds:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
