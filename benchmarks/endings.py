"""How matches end.

Random matches of every game, across its options and seat counts, must all end. With `--level`, computers
play the default rules at every seat count, and the matches that a safety limit ends are counted.
"""

import argparse
import time
from collections.abc import Callable, Mapping
from random import Random
from statistics import median
from typing import Any

from benchmarks.strength.arena import Computer, add_house_rules, play
from compendium import Match, catalogue, limits
from compendium.catalogue import GameInfo
from compendium.games.dice.four_two_one.rules import MOST_UNLOADING_ROUNDS
from compendium.games.dice.stomach.hands import PENALTIES
from compendium.record import LEVELS
from tools.playing import uncopied_run

FIRST_SEED = 100_000


def _told(key: str) -> Callable[[Match], bool]:
    return lambda match: any(event.message.key == key for event in match.events)


def _nobody_is_out(match: Match) -> bool:
    return all(score and score > 0 for score in match.game.scores())


def _of_game(test: Callable[[Any], bool]) -> Callable[[Match], bool]:
    return lambda match: test(match.game)


STOPPED_BY_LIMIT: Mapping[str, Callable[[Match], bool]] = {
    **{
        info.id: _of_game(lambda game: game.ending.key in ("end.quiet", "end.repetition"))
        for info in catalogue.games()
        if "boards" in info.families
    },
    "four-two-one": _of_game(lambda game: game.unloading == MOST_UNLOADING_ROUNDS),
    "freecell": _told("going-nowhere"),
    "gin-rummy": _of_game(lambda game: max(game.scores()) < game.target),
    "klondike": _told("going-nowhere"),
    "liar": _nobody_is_out,
    "rams": _nobody_is_out,
    "rummy": _told("nobody-out"),
    "six-piles": _told("out-of-moves"),
    "spider": _told("going-nowhere"),
    "stomach": _of_game(lambda game: any(max(penalties) < PENALTIES for penalties in game.set_results)),
    "swelling": _nobody_is_out,
}
"""The other games have no limit, or last a number of rounds that their table shows."""


def moves_to_the_end(info: GameInfo, seed: int) -> int:
    rng = Random(f"{info.id}/{seed}")
    options = {name: rng.choice(values) for name, values in info.options.items()}
    run = uncopied_run(info.unbegun(info.players[seed % len(info.players)], options), seed)
    for moves in range(limits.MOVES):
        if run.ask is None:
            return moves
        run.answer(rng.choice(run.ask.moves))
    raise SystemExit(f"{info.id} with seed {seed} and {options} has not ended after {limits.MOVES} moves")


def report_random(info: GameInfo, matches: int) -> None:
    started = time.process_time()
    lengths = [moves_to_the_end(info, seed) for seed in range(matches)]
    took = time.process_time() - started
    print(
        f"{info.id:22} all {matches} ended, the longest after {max(lengths)} moves; {took:.1f} s", flush=True
    )


def report_limits(info: GameInfo, matches: int, level: str, options: Mapping[str, str]) -> None:
    for players in info.players:
        played = [
            play(Match.new(info.id, players, options=options, seed=seed), [Computer(level)] * players)
            for seed in range(FIRST_SEED, FIRST_SEED + matches)
        ]
        stopped = sum(map(STOPPED_BY_LIMIT[info.id], played))
        unwon = sum(not match.result.winners for match in played if match.result)
        moves = median(len(match.played) for match in played)
        print(
            f"{info.id:18} for {players:2}: a limit ended {stopped} of {matches}; "
            f"{unwon} had no winner; median {moves:.0f} moves",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--matches", type=int, help="1,000 random ones, or 10 for each seat count at a level")
    parser.add_argument("--level", choices=LEVELS)
    add_house_rules(parser)
    args = parser.parse_args()
    for info in [catalogue.get(game) for game in args.games] or catalogue.games():
        if not args.level:
            report_random(info, args.matches or 1000)
        elif info.id in STOPPED_BY_LIMIT:
            report_limits(info, args.matches or 10, args.level, dict(args.option))


if __name__ == "__main__":
    main()
