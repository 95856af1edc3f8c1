"""Plays seeded matches between any players, and turns what happens into figures."""

import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean, median, stdev

from compendium import Match
from compendium.players import Question

Player = Callable[[Match], str]


@dataclass(frozen=True)
class Plan:
    """Seeds are played until `count` is reached, or else until the CPU time is up."""

    first_seed: int
    seconds: float
    count: int | None
    effort: float
    options: Mapping[str, str]

    def seeds(self, least: int = 4) -> Iterator[int]:
        played, until = 0, time.process_time() + self.seconds
        while played < self.count if self.count else played < least or time.process_time() < until:
            yield self.first_seed + played
            played += 1


def add_house_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", type=lambda text: text.split("=")
    )


@dataclass
class Computer:
    """A level that notes the CPU time of each of its decisions."""

    level: str
    effort: float = 1
    times: list[float] = field(default_factory=list)

    def __call__(self, match: Match) -> str:
        started = time.process_time()
        move = replace(Question.about(match, self.level, match.seed), effort=self.effort).judgement().best
        self.times.append(time.process_time() - started)
        return move

    def __str__(self) -> str:
        return f"median thought {median(self.times):.2f} s, longest {max(self.times):.2f} s"


def dice_for(match: Match) -> Random:
    return Random(match.seed * 10_000 + len(match.played))


def at_random(match: Match) -> str:
    return dice_for(match).choice(match.legal_moves())


def play(match: Match, players: Sequence[Player], until: Callable[[Match], bool] = lambda _: False) -> Match:
    while match.ask and not until(match):
        moves = match.ask.moves
        match.play(moves[0] if len(moves) == 1 else players[match.ask.seat](match))
    return match


def share_of_win(match: Match, team: Sequence[int]) -> float:
    """In per cent. Joint winners split the win, and so do all in a draw."""
    assert match.result
    winners = match.result.winners or range(match.players)
    return 100 * sum(seat in winners for seat in team) / len(winners)


def figure(values: Sequence[float], digits: int = 1) -> str:
    """The mean with its 95% interval, by Student's t."""
    z, freedom = 1.96, len(values) - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return f"{fmean(values):.{digits}f} ± {t * stdev(values) / len(values) ** 0.5:.{digits}f}"


def points_from_both_seats(plan: Plan, points: Callable[[int, int], float]) -> str:
    """`points(seed, seat)` plays a game. A seed's two games are one sample, as they share their luck."""
    pairs = [(points(seed, 0), points(seed, 1)) for seed in plan.seeds(least=2)]
    games = [game for pair in pairs for game in pair]
    tally = f"{games.count(100)} won, {games.count(50)} drawn, {games.count(0)} lost"
    return f"{figure([fmean(pair) for pair in pairs])}% of the points ({tally})"


class EqualTime:
    """Gives a peer as many simulations as fit in the CPU time that our player takes for a decision."""

    def __init__(self, ours: Computer) -> None:
        self._ours, self._done = ours, 0
        self._times: list[float] = []

    def decide(self, search: Callable[[int], int]) -> int:
        spent, simulations = sum(self._times), 200
        if spent and self._ours.times:
            simulations = max(20, round(fmean(self._ours.times) * self._done / spent))
        started = time.process_time()
        action = search(simulations)
        self._times.append(time.process_time() - started)
        self._done += simulations
        return action

    def __str__(self) -> str:
        ours, theirs, each = fmean(self._ours.times), fmean(self._times), self._done // len(self._times)
        return f"per decision {1000 * ours:.0f} ms, the peer {1000 * theirs:.0f} ms ({each} simulations)"
