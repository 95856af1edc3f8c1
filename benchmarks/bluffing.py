"""Fixed habits against the computer in the bluffing games, on the same luck with the habit in each seat.

Fails if a habit wins clearly more than its fair share, or if the computer never bluffs or never calls.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import mean, stdev

from compendium import Match, catalogue
from compendium.players import Question

Habit = Sequence[str]
"""Moves in order of preference. Where none of them is legal, the seat takes the steady computer's advice."""
Tally = defaultdict[str, list[bool]]
"""For "bluffs" and "calls", whether the computer did so each time that it could have."""

_DOUBTING: Mapping[str, Habit] = {"always challenge": ["liar"], "never challenge": ["believe", "accept"]}
_RAISES = [f"{word} {amount}" for amount in range(1, 7) for word in ("bet", "raise")]
_BETTING: Mapping[str, Habit] = {
    "always raise most": [*reversed(_RAISES), "call", "check"],
    "always raise least": [*_RAISES, "call", "check"],
    # Stomach has no check: its opener must bet.
    "always call": ["call", "check", "bet 2"],
    "always fold": ["fold", "check", "bet 2"],
}
HABITS = {
    "liar": _DOUBTING,
    "liars-poker": _DOUBTING,
    "poker": _BETTING,
    "three-round-poker": _BETTING,
    "stud-poker": _BETTING,
    "stomach": _BETTING,
}


def note(tally: Tally, moves: Sequence[str], move: str, reason: str) -> None:
    """A bluff is a claim or stake that the hint calls one; a call is any answer but believing or folding."""
    if len(moves) > 1 and ("liar" in moves or "fold" in moves):
        tally["calls"].append(move not in ("believe", "accept", "fold"))
    if move in _RAISES or reason in ("hint.truth", "hint.bluff"):
        tally["bluffs"].append(reason == "hint.bluff")


def share_of_win(game: str, players: int, seat: int, habit: Habit, seed: int, tally: Tally) -> float:
    """Joint winners split the win, so the shares of all seats add up to 1."""
    match = Match.new(game, players, seed=seed)
    while match.result is None:
        moves, own_turn = match.legal_moves(), match.to_move == seat
        move = next((move for move in habit if move in moves), None) if own_turn else None
        if move is None:
            move, reason = Question.about(match, "steady", seed).answer()
            if not own_turn:
                note(tally, moves, move, reason.key)
        match.play(move)
    winners = match.result.winners or range(players)
    return (seat in winners) / len(winners)


def holds_against(game: str, players: int, name: str, matches: int, first_seed: int) -> tuple[bool, Tally]:
    tally: Tally = defaultdict(list)
    habit, started = HABITS[game][name], time.process_time()
    shares = [
        share_of_win(game, players, n % players, habit, first_seed + n // players, tally)
        for n in range(matches)
    ]
    margin = 1.96 * stdev(shares) / len(shares) ** 0.5
    figures = f"{mean(shares):.0%} ± {margin:.0%}, fair {1 / players:.0%}"
    deeds = ", ".join(f"{deed} {mean(done):.0%} of {len(done)}" for deed, done in sorted(tally.items()))
    seconds = time.process_time() - started
    print(f"{game}, {players} seats, {name}: {figures}; computer {deeds} ({seconds:.0f} s)", flush=True)
    return mean(shares) - margin <= 1 / players, tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(HABITS))
    parser.add_argument("--habit", default="", help="only the habits whose names contain this")
    parser.add_argument("--players", type=int, help="instead of the game's usual number")
    parser.add_argument("--matches", type=int, default=120)
    parser.add_argument("--seed", type=int, default=5000)
    args = parser.parse_args()
    faults = []
    for game in args.games:
        players, seen = args.players or catalogue.get(game).usual_players, set()
        names = [name for name in HABITS[game] if args.habit in name]
        for name in names:
            holds, tally = holds_against(game, players, name, args.matches, args.seed)
            seen |= {deed for deed, done in tally.items() if any(done)}
            if not holds:
                faults.append(f"{game}: {name} beats the computer")
        if not args.habit:
            faults += [
                f"{game}: the computer never {deed}" for deed in ("bluffs", "calls") if deed not in seen
            ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
