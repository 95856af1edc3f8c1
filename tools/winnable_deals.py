"""Finds patience deals that can be won: python -m tools.winnable_deals [GAME...]

The game's own player tries deal 1, 2, 3 and so on without seeing a hidden card. Those that it wins
are kept: their numbers for the box, and their moves for the tests.
"""

import argparse
import lzma
import time
from collections.abc import Iterator, Mapping
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from compendium import Match
from compendium.catalogue import deals
from compendium.players import Question

LINES = Path(__file__).resolve().parents[1] / "tests" / "games" / "patience" / "lines"
_LONGEST_LINE = 220
_GIVING_UP = ("hint.dead-end", "hint.hopeless", "hint.unknown")


class Wanted(NamedTuple):
    deals: int
    level: str


# A line that wins under the first of an option's values also does under the others.
WANTED = {
    "klondike": {
        "draw=1 passes=3,unlimited": Wanted(500, "sharp"),
        "draw=1 passes=1": Wanted(100, "sharp"),
        "draw=3 passes=3,unlimited": Wanted(200, "sharp"),
        "draw=3 passes=1": Wanted(30, "sharp"),
    },
    "freecell": {
        "cells=4": Wanted(500, "sharp"),
        "cells=3": Wanted(100, "sharp"),
        "cells=2": Wanted(100, "sharp"),
    },
    "spider": {"suits=1": Wanted(300, "steady"), "suits=2": Wanted(60, "sharp")},
}


def strictest(rules: str) -> dict[str, str]:
    return {name: values[0] for name, values in deals.conditions(rules).items()}


def wins(game: str, options: Mapping[str, str], level: str) -> Iterator[Match]:
    for number in count(1):
        match = Match.new(game, options=options, seed=number)
        while match.result is None and len(match.played) < _LONGEST_LINE:
            advice = Question.about(match, level, 0).answer()
            if advice.reason.key in _GIVING_UP:
                break
            match.play(advice.move)
        if match.result and match.result.winners:
            yield match


def read_lines(game: str) -> dict[str, dict[int, str]]:
    """By house rules and deal, the moves with commas between."""
    return msgspec.json.decode(lzma.decompress(_path(game).read_bytes()), type=dict[str, dict[int, str]])


def write(game: str, lines: Mapping[str, Mapping[int, str]]) -> None:
    LINES.mkdir(exist_ok=True)
    _path(game).write_bytes(lzma.compress(msgspec.json.encode(lines)))
    table = msgspec.json.decode(deals.TABLE.read_bytes())
    table[game] = {rules: list(won) for rules, won in lines.items()}
    rows = (f'"{each}": {msgspec.json.encode(table[each]).decode()}' for each in sorted(table))
    deals.TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def _path(game: str) -> Path:
    return LINES / f"{game}.json.xz"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(WANTED))
    for game in parser.parse_args().games or WANTED:
        lines = {}
        for rules, wanted in WANTED[game].items():
            started = time.process_time()
            won = islice(wins(game, strictest(rules), wanted.level), wanted.deals)
            lines[rules] = {match.seed: ",".join(match.history) for match in won}
            took = time.process_time() - started
            print(
                f"{game} {rules}: {wanted.deals} of the first {max(lines[rules])} ({took:.0f} s)", flush=True
            )
        write(game, lines)


if __name__ == "__main__":
    main()
