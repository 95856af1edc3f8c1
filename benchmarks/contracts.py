"""How often computer players make what they undertake, in the trick games that have a maker."""

import argparse

from compendium import Match, catalogue, suggest
from compendium.engine import Moment
from compendium.engine.run import Run
from compendium.games.tricks.rules import DEAL_IS_SCORED, TrickGame


def contracts(game: str, seed: int) -> list[bool]:
    """For each deal with a maker: whether the maker did better in it than every opponent."""
    match, made = Match.new(game, seed=seed), {}

    def watch(run: Run, moment: Moment) -> None:
        rules = run.game
        assert isinstance(rules, TrickGame)
        if moment == DEAL_IS_SCORED and rules.maker is not None and len(rules.ledger) == rules.deal:
            gains, side = rules.ledger[-1][1], rules.side(rules.maker)
            made[rules.deal] = all(
                gains[rules.maker] > gain for seat, gain in enumerate(gains) if seat not in side
            )

    while match.result is None:
        match.play(suggest(match, "steady", seed), watch)
    return list(made.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="*", default=[g.id for g in catalogue.games() if "tricks" in g.families]
    )
    parser.add_argument("--matches", type=int, default=40)
    args = parser.parse_args()
    for game in args.games:
        if made := [each for seed in range(args.matches) for each in contracts(game, 9000 + seed)]:
            print(f"{game}: {sum(made) / len(made):.0%} of {len(made)} contracts made", flush=True)


if __name__ == "__main__":
    main()
