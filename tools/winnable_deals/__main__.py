"""Tries deal 1, 2, 3 and so on until enough are won: python -m tools.winnable_deals [GAME...]"""

import argparse
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any

from tools.winnable_deals import freecell, klondike, lines, spider

SOLVERS: dict[str, Callable[[Any], list[str]]] = {
    "klondike": klondike.solve,
    "freecell": freecell.solve,
    "spider": spider.solve,
}
WANTED = {
    "klondike": {
        "draw=1 passes=3,unlimited": 400,
        "draw=1 passes=1": 60,
        "draw=3 passes=3,unlimited": 120,
        "draw=3 passes=1": 30,
    },
    "freecell": {"cells=4": 500, "cells=3": 100, "cells=2": 100},
    "spider": {"suits=1": 300, "suits=2": 100, "suits=4": 30},
}


def won(game: str, rules: str) -> Iterator[tuple[int, list[str]]]:
    for number in count(1):
        run = lines.dealt(game, lines.strictest(rules), number)
        line = SOLVERS[game](run.game)
        if line and lines.wins(run, line):
            yield number, line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(WANTED))
    for game in parser.parse_args().games or WANTED:
        found: lines.Lines = {}
        for rules, wanted in WANTED[game].items():
            started = time.process_time()
            found[rules] = dict(islice(won(game, rules), wanted))
            took = time.process_time() - started
            print(f"{game} {rules}: {wanted} of the first {max(found[rules])} ({took:.0f} s)", flush=True)
        lines.write(game, found)


if __name__ == "__main__":
    main()
