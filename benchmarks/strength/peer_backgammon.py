"""Single games of backgammon against GNU Backgammon at 0-ply."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from subprocess import PIPE, Popen

from benchmarks.strength.arena import Computer, Plan, points_from_both_seats, share_of_win
from compendium import Match
from compendium.games.race.backgammon import board
from compendium.games.race.backgammon.board import BAR, OFF, Hop, Stones
from compendium.games.race.backgammon.rules import Backgammon

_POINTS = {board.point_name(point): point for point in range(OFF, BAR + 1)}
_SET_UP = ("set player 0 human", "set player 1 human", "set display off", "new match 1")


class Gnubg:
    def __init__(self, process: Popen[str], plies: int) -> None:
        self._process = process
        self._ask(*_SET_UP, f"set evaluation chequerplay evaluation plies {plies}")

    def _ask(self, *commands: str) -> str:
        assert self._process.stdin and self._process.stdout
        # The last command only marks the end of the answer.
        print(*commands, "show rng", sep="\n", file=self._process.stdin, flush=True)
        answer = ""
        while "generator" not in (line := self._process.stdout.readline()):
            answer += line
        return answer

    def _set_up(self, stones: Stones) -> None:
        mine, theirs = stones
        points = [mine[point] - theirs[board.facing(point)] for point in range(1, BAR)]
        self._ask("set turn 1", f"set board simple {' '.join(map(str, [mine[BAR], *points, theirs[BAR]]))}")

    def chance(self, stones: Stones) -> float:
        """Of the side that is about to throw, at the deepest ply that it looks at."""
        self._set_up(stones)
        return float(re.findall(r"(?:static|\d ply): +([\d.]+)", self._ask("eval"))[-1])

    def play(self, stones: Stones, dice: tuple[int, ...]) -> tuple[Hop, ...]:
        mine, theirs = stones
        self._set_up(stones)
        hint = self._ask(f"set dice {dice[0]} {dice[1]}", "hint 1")
        best = re.search(r"1\. Cube\w+ 0-ply +(.*?) +(?:Eq|MWC)", hint)
        assert best, hint
        for route, times in re.findall(r"([\w/*]+)(?:\((\d)\))?", best[1]):
            stops = [_POINTS[name.rstrip("*")] for name in route.split("/")]
            for _ in range(int(times or 1)):
                for start, end in pairwise(stops):
                    stones = board.after(stones, Hop(start, start - end))
        return board.plays(Stones(mine, theirs), dice)[stones]


@contextmanager
def running(plies: int) -> Iterator[Gnubg]:
    with Popen(["gnubg", "--tty", "--quiet", "--no-rc"], stdin=PIPE, stdout=PIPE, text=True) as process:
        try:
            yield Gnubg(process, plies)
        finally:
            process.kill()


def won(seed: int, seat: int, sharp: Computer, gnubg: Gnubg) -> float:
    match = Match.new("backgammon", seed=seed)
    while match.result is None:
        game = match.game
        assert isinstance(game, Backgammon)
        if match.to_move != seat and game.unplayed:
            for hop in gnubg.play(game.stones, game.unplayed):
                match.play(hop.move)
        else:
            moves = match.legal_moves()
            match.play(moves[0] if len(moves) == 1 else sharp(match))
    return share_of_win(match, [seat])


def compare(plan: Plan) -> None:
    sharp = Computer("sharp", plan.effort)
    with running(plies=0) as gnubg:
        outcome = points_from_both_seats(plan, lambda seed, seat: won(seed, seat, sharp, gnubg))
    print(f"backgammon: {outcome}; {sharp}", flush=True)
