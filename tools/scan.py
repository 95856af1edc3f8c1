"""Talks to Scan 2.0, an engine for international draughts. `SCAN` names the program, in its own folder."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import IO, NamedTuple

from compendium.games.boards.draughts.player_bits import BITS, GRID, Board, Turn, after, turns

# By the numbers that Scan gives the squares, less one.
_SQUARES = [BITS[square] for square in sorted(BITS, key=lambda square: (-GRID.rank(square), square))]
TELLS_FROM = 12
"""The least depth at which Scan tells its score and its line."""


class Thought(NamedTuple):
    turn: Turn
    score: int
    """For the mover, where a man is about 100."""
    line: list[Board]
    """The position, and the next few that it expects."""


def _written(board: Board) -> str:
    own, other = "wb"[board.mover], "bw"[board.mover]
    letters = ((bit, own if bit & board.own else other if bit & board.other else "e") for bit in _SQUARES)
    return own + "".join(letter.upper() if bit & board.kings else letter for bit, letter in letters)


def _step(before: Board, then: Board) -> str:
    ends = before.own & ~then.other, then.other & ~before.own
    return "-".join(str(_SQUARES.index(bit) + 1) for bit in ends)


def _read(move: str) -> Turn:
    start, end, *taken = (_SQUARES[int(number) - 1] for number in re.split("[-x]", move))
    return start ^ end, sum(taken)


def _followed(board: Board, moves: Sequence[str]) -> list[Board]:
    """A line names only the ends of a capture, so it is followed as far as that is enough."""
    line = [board]
    for way, _ in map(_read, moves):
        fitting = [turn for turn in turns(line[-1]) if turn[0] == way]
        if len(fitting) != 1:
            break
        line.append(after(line[-1], fitting[0]))
    return line


class Scan:
    def __init__(self, orders: IO[str], answers: IO[str]) -> None:
        self._orders, self._answers = orders, answers
        self._ask(["set book false", "set threads 1", "set tt-size 18", "init"], "ready")

    def _ask(self, orders: Sequence[str], last_word: str) -> list[list[str]]:
        print(*orders, sep="\n", file=self._orders, flush=True)
        said = []
        for line in self._answers:
            said.append(line.split())
            if line.startswith("error"):
                break
            if line.startswith(last_word):
                return said
        raise RuntimeError(f"Scan answered {orders} with {said}")

    def forget(self) -> None:
        self._ask(["new", "ping"], "pong")

    def think(self, boards: Sequence[Board], depth: int) -> Thought:
        """About the last of these positions, to which kings have stepped from the first."""
        steps = [f"move {_step(*pair)}" for pair in pairwise(boards)]
        said = self._ask([f"pos {_written(boards[0])}", *steps, f"depth {depth}", "analyse"], "move")
        reports = [words for words in said if words[:1] == ["info"]]
        score, moves = (int(reports[-1][3]), reports[-1][7:]) if reports else (0, [])
        return Thought(_read(said[-1][1]), score, _followed(boards[-1], moves))


@contextmanager
def started() -> Iterator[Scan]:
    if "SCAN" not in os.environ:
        raise SystemExit("Set SCAN to the path of Scan 2.0, with scan.ini and data/ beside it.")
    program, pipe = Path(os.environ["SCAN"]).resolve(), subprocess.PIPE
    with subprocess.Popen(
        [program, "hub"], cwd=program.parent, stdin=pipe, stdout=pipe, text=True
    ) as process:
        assert process.stdin and process.stdout
        yield Scan(process.stdin, process.stdout)
