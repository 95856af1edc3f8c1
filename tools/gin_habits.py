"""Fits the weights of Sharp's habits in Gin Rummy, by nudging them all at random.

In each round one side has every weight nudged one way, and its rival the other way. They play the same deals
from both seats, and the weights move a little towards the side that scored more.
"""

import json
from random import Random

from compendium import Match
from compendium.games.cards.gin_rummy.player import judge
from compendium.games.cards.gin_rummy.player_habits import FITTED, Weights
from compendium.games.cards.gin_rummy.rules import GinRummy
from compendium.search.situation import Situation

# Round guesses to begin with. By the leaflet's rules all cards but one must be melded, so cards count most.
_FIRST_GUESSES: dict[str, Weights] = {
    "standard": {
        "per_card": 2,
        "hope": 0.13,
        "hope_a_turn": -0.008,
        "hope_per_point": 0.1,
        "room": 6,
        "danger": 6,
        "danger_a_turn": 0.5,
        "fresh": 10,
    },
    "leaflet": {
        "per_card": 30,
        "hope": 0.2,
        "hope_a_turn": -0.005,
        "hope_per_point": -0.05,
        "last_card": 3,
        "danger": 30,
        "danger_a_turn": 2.5,
        "fresh": 25,
        "fresh_a_turn": 1.5,
    },
}
_ROUNDS, _DEALS = 200, 8
# As shares of each first guess; the step is for each point of the average lead.
_NUDGE, _STEP = 0.4, 0.001


def _lead(rules: str, seed: int, sides: tuple[Weights, Weights]) -> int:
    """Of the first seat, after one deal."""
    match, rng = Match.new("gin-rummy", options={"rules": rules}, seed=seed), Random(seed)
    while match.ask and not match.game.whole_rounds():
        seat, moves, game = match.ask.seat, match.ask.moves, match.game
        assert isinstance(game, GinRummy)
        situation = Situation(game, seat, moves, "sharp", rng, match.knowledge())
        match.play(moves[0] if len(moves) == 1 else judge(situation, sides[seat]).best)
    first, second = match.game.scores()
    return (first or 0) - (second or 0)


def fit(rules: str) -> Weights:
    rng, guesses = Random(rules), _FIRST_GUESSES[rules]
    weights = dict(guesses)
    for number in range(_ROUNDS):
        way = {name: rng.choice((-1, 1)) * guess for name, guess in guesses.items()}
        up, down = ({name: weights[name] + sign * _NUDGE * way[name] for name in way} for sign in (1, -1))
        seeds = range(number * _DEALS, (number + 1) * _DEALS)
        lead = sum(_lead(rules, seed, (up, down)) - _lead(rules, seed, (down, up)) for seed in seeds)
        weights = {name: weights[name] + _STEP * lead / (2 * _DEALS) * way[name] for name in way}
    return {name: float(f"{weight:.3g}") for name, weight in weights.items()}


def main() -> None:
    FITTED.write_text(json.dumps({rules: fit(rules) for rules in _FIRST_GUESSES}, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
