"""Each level against the next below it, on the same luck with the stronger one in every seat in turn."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from benchmarks.strength.arena import Computer, Plan, Player, at_random, figure, play, share_of_win
from compendium import Match, catalogue
from compendium.games.cards.gin_rummy.rules import GinRummy
from compendium.games.cards.rummy.rules import Rummy
from compendium.games.tricks.rules import TrickGame

# Whole matches of these are long and lucky, so the lead in points says more for the same time.
_BY_POINTS = ("tricks", "sedma", "hearts", "zoliky", "poker", "rummy", "good_riddance", "yams", "cameroon")


def first_deal_is_over(match: Match) -> bool:
    game = match.game
    if isinstance(game, TrickGame):
        # No Hearts has five kinds of deal, and Imperial scores too seldom.
        return bool(game.ledger) and match.info.id not in ("no-hearts", "imperial")
    return bool(game.results) if isinstance(game, Rummy) else isinstance(game, GinRummy) and game.deal > 1


def lead(match: Match, team: Sequence[int]) -> float:
    game = match.game
    booked = isinstance(game, TrickGame) and first_deal_is_over(match)
    scores = [score or 0 for score in (game.ledger[0][1] if booked else game.scores())]  # type: ignore[attr-defined]
    ahead = scores[team[0]] - fmean(score for seat, score in enumerate(scores) if seat not in team)
    return -ahead if game.lowest_wins else ahead


def duel(game: str, one: Player, other: Player, plan: Plan) -> str:
    by_points, results, sides = catalogue.get(game).hints in _BY_POINTS, [], []
    for seed in plan.seeds():
        sides, outcomes = Match.new(game, options=plan.options, seed=seed).game.teams(), []
        for team in sides:
            match = Match.new(game, options=plan.options, seed=seed)
            players = [one if seat in team else other for seat in range(match.players)]
            play(match, players, first_deal_is_over)
            outcomes.append((lead if by_points else share_of_win)(match, team))
        results.append(fmean(outcomes))
    measure = (
        f"lead {figure(results, 2)}" if by_points else f"wins {figure(results)}% of fair {100 // len(sides)}"
    )
    return f"{measure} ({len(results)} × {len(sides)})"


def compare(game: str, plan: Plan, pair: Sequence[str] = ()) -> None:
    """Where no levels are offered, the computer's best is held against random play."""
    for stronger, weaker in (
        [pair] if pair else pairwise([*reversed(catalogue.get(game).levels or ["sharp"]), "random"])
    ):
        one, other = (
            at_random if name == "random" else Computer(name, plan.effort) for name in (stronger, weaker)
        )
        print(f"{game}: {stronger} against {weaker}: {duel(game, one, other, plan)}", flush=True)
