"""The sharp level by itself: its solo scores, its games of Skat, and its thinking time."""

from statistics import median

from benchmarks.strength.arena import Computer, Plan, figure, play
from compendium import Match
from compendium.engine import Moment
from compendium.engine.run import Run
from compendium.games.tricks.rules import DEAL_IS_SCORED
from compendium.games.tricks.skat.rules import Skat


def solo(game: str, plan: Plan, level: str = "sharp") -> None:
    options = {"rounds": "1"} if game == "bank" else plan.options
    wins, scores = [], []
    for seed in plan.seeds():
        match = play(Match.new(game, 1, options, seed), [Computer(level, plan.effort)])
        assert match.result
        wins.append(100 * bool(match.result.winners))
        scores.append(match.result.scores[0] or 0)
    won = "" if game in ("yams", "bank") else f", wins {figure(wins)}%"
    print(f"{game} {dict(options)}: {level} scores {figure(scores, 2)}{won} ({len(wins)})", flush=True)


def skat(game: str, plan: Plan) -> None:
    sharp, passed, won = Computer("sharp", plan.effort), [], []

    def note(run: Run, moment: Moment) -> None:
        rules = run.game
        assert isinstance(rules, Skat)
        if moment == DEAL_IS_SCORED and rules.ledger:
            passed.append(100 * (rules.declarer is None))
            if rules.declarer is not None:
                won.append(100 * (rules.totals[rules.declarer] > 0))

    for seed in plan.seeds():
        match = Match.new(game, options={**plan.options, "deals": "1", "ramsch": "off"}, seed=seed)
        while match.result is None:
            match.play(sharp(match), note)
    print(f"skat: declarers win {figure(won)}% ({len(won)}), all pass {figure(passed)}% ({len(passed)})")


def speed(game: str, plan: Plan) -> None:
    """Steady plays the matches, and at every few decisions sharp is timed too."""
    sharp, steady = Computer("sharp"), Computer("steady")

    def player(match: Match) -> str:
        if len(steady.times) % 7 == 0:
            sharp(match)
        return steady(match)

    for seed in plan.seeds(least=1):
        match = Match.new(game, options=plan.options, seed=seed)
        play(match, [player] * match.players, lambda match: len(match.played) > 150)
    times = sharp.times or [0]
    print(f"{game}: median {median(times):.3f} s, longest {max(times):.2f} s ({len(times)})", flush=True)
