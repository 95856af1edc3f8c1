"""Finds default matches that end in a handful of moves, or before everyone has played or had a choice."""

import argparse
from random import Random
from statistics import median
from typing import NamedTuple

from compendium import catalogue
from compendium.catalogue import GameInfo
from tools.playing import uncopied_run

HANDFUL = 10
"""Fewer moves than this, without the opening throw."""


class Survey(NamedTuple):
    moves: float
    """The median. A match is left as soon as it has shown that it is not short."""
    someone_never_moved: int
    someone_never_chose: int
    """Counted where the matches had any choice."""


def survey(info: GameInfo, players: int, matches: int) -> Survey:
    options = {"first": "seat"} if "first" in info.options else {}
    lengths, movers, choosers = [], [], []
    for seed in range(matches):
        rng, run = Random(seed), uncopied_run(info.unbegun(players, options), seed)
        moves, moved, chose = 0, set[int](), set[int]()
        while run.ask and (moves < HANDFUL or len(chose if info.player else moved) < players):
            moves += 1
            moved.add(run.ask.seat)
            if len(run.ask.moves) > 1:
                chose.add(run.ask.seat)
            run.answer(rng.choice(run.ask.moves))
        lengths.append(moves)
        movers.append(len(moved))
        choosers.append(len(chose))
    never_chose = sum(count < players for count in choosers) if info.player and any(choosers) else 0
    return Survey(median(lengths), sum(count < players for count in movers), never_chose)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--matches", type=int, default=200)
    args = parser.parse_args()
    for info in [catalogue.get(game) for game in args.games] or catalogue.games():
        for players in info.players:
            found = survey(info, players, args.matches)
            if found.moves < HANDFUL or found.someone_never_moved or found.someone_never_chose:
                print(f"{info.id:20} for {players}: {found}", flush=True)


if __name__ == "__main__":
    main()
