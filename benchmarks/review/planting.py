"""Sharp plays every seat. Beside its moves, the review is shown random ones, which a referee judges too."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple, Protocol

from benchmarks.strength.arena import Computer
from compendium import Match
from compendium.players.review import Decision


class Sample(NamedTuple):
    seeds: range
    planted_share: float
    options: Mapping[str, str]
    whole: bool
    """Or else only the first round or deal, in a game that has them."""
    show: bool
    most_moves: float = inf

    def goes_on(self, match: Match) -> bool:
        if match.ask is None or len(match.played) >= self.most_moves:
            return False
        return self.whole or not match.game.whole_rounds()


class Ruling(NamedTuple):
    is_blunder: bool
    is_mistake: bool | None = None
    """None where the referee is too rough to tell."""


class Referee(Protocol):
    def rule(self, match: Match, move: str, sharps: str) -> Ruling:
        """On making this move instead of Sharp's. The match is left as it is."""


@dataclass
class Tally:
    own: int = 0
    own_remarked: int = 0
    planted: int = 0
    blunders: int = 0
    found: int = 0
    called_costly: int = 0
    confirmed: int = 0

    def __str__(self) -> str:
        text = f"remarks on {_share(self.own_remarked, self.own)} of Sharp's moves; "
        text += f"finds {_share(self.found, self.blunders)} of the blunders among {self.planted} planted"
        if self.called_costly:
            text += f"; {_share(self.confirmed, self.called_costly)} of its costly moves are mistakes"
        return text


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({100 * part / whole:.1f}%)" if whole else "0/0"


def measure(game: str, sample: Sample, referee: Referee) -> str:
    tally, sharp, glances = Tally(), Computer("sharp"), []
    for seed in sample.seeds:
        match, rng = Match.new(game, options=sample.options, seed=seed), Random(seed)
        while sample.goes_on(match):
            assert match.ask is not None
            moves = match.ask.moves
            if len(moves) == 1:
                match.play(moves[0])
                continue
            move = sharp(match)
            decision = Decision.about(match, move)
            started = time.process_time()
            glance = decision.glance()
            fault = decision.fault(glance)
            glances.append(time.process_time() - started)
            tally.own += 1
            if fault:
                tally.own_remarked += 1
                _show(sample, match, f"Sharp's {move} is blamed for {fault.better.move} ({fault.weight:.1f})")
            if rng.random() < sample.planted_share:
                planted = replace(decision, played=rng.choice([other for other in moves if other != move]))
                ruling, is_remarked = referee.rule(match, planted.played, move), bool(planted.fault(glance))
                _count(tally, ruling, is_remarked)
                if ruling.is_blunder and not is_remarked:
                    _show(sample, match, f"missed {planted.played} for {move}: {dict(glance.values)}")
            match.play(move)
    return f"{tally}; {1000 * fmean(glances):.0f} ms a move"


def _count(tally: Tally, ruling: Ruling, is_remarked: bool) -> None:
    tally.planted += 1
    if ruling.is_blunder:
        tally.blunders += 1
    if ruling.is_blunder and is_remarked:
        tally.found += 1
    if is_remarked and ruling.is_mistake is not None:
        tally.called_costly += 1
    if is_remarked and ruling.is_mistake:
        tally.confirmed += 1


def _show(sample: Sample, match: Match, what: str) -> None:
    if sample.show:
        print(f"  seed {match.seed}, move {len(match.played)}: {what}", flush=True)
