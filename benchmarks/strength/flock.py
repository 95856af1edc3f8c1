"""Wolves and Sheep: how often Sharp's flock, which has the harder side, beats Steady's wolves."""

from statistics import fmean, median

from benchmarks.strength.arena import Computer, Plan, figure, play, share_of_win
from compendium import Match


def measure(game: str, plan: Plan) -> None:
    flock, wolves = Computer("sharp", plan.effort), Computer("steady")
    matches = (
        play(Match.new(game, options=plan.options, seed=seed), [flock, wolves]) for seed in plan.seeds()
    )
    wins = [share_of_win(match, [0]) for match in matches]
    thought = f"median thought {median(flock.times):.3f} s, mean {fmean(flock.times):.3f} s"
    print(f"{game}: the flock wins {figure(wins)}% ({wins.count(100)} of {len(wins)}); {thought}", flush=True)
