"""Fits the weights of Skat's odds to playouts of random hands: python -m tools.skat_weights"""

import json
from random import Random

from compendium.games.packs import PACK_32
from compendium.games.tricks.skat.player_calls import is_won
from compendium.games.tricks.skat.player_odds import (
    FEATURES,
    WEIGHTS,
    Odds,
    chance,
    discards,
    features,
    promise,
)
from compendium.games.tricks.skat.player_playout import pack_of
from compendium.games.tricks.skat.value import GAMES

HANDS, DEALS_A_HAND, RATE, SEED = 400_000, 3, 0.3, 1


def hopeful_hand(rng: Random) -> tuple[str, list[int]]:
    """A game, and the pack with the declarer's twelve cards first. Barely hopeful hands are thinned out."""
    while True:
        name = rng.choice(GAMES)
        cards = rng.sample(list(pack_of(name).value), len(PACK_32))
        if promise(name, sum(cards[:12])) >= rng.randrange(2):
            return name, cards


def fit(hands: int) -> list[float]:
    """Logistic regression, in which a weight's steps shrink as it gathers evidence."""
    rng, weights, evidence = Random(SEED), [0.0] * FEATURES, [RATE] * FEATURES
    odds = Odds(weights)
    for _ in range(hands):
        (name, cards), place = hopeful_hand(rng), rng.randrange(3)
        twelve, others = sum(cards[:12]), cards[12:]
        # Half of the discards are the best so far, and half are any, so that bad ones are known too.
        away = (
            odds.best(name, twelve, place)[1]
            if rng.randrange(2)
            else sum(rng.choice([*discards(name, twelve)]))
        )
        banked = sum(points for card, points in pack_of(name).value.items() if card & away)
        active = features(name, twelve ^ away, int(banked), place)
        for _ in range(DEALS_A_HAND):
            rng.shuffle(others)
            error = is_won(name, twelve ^ away, others, place) - chance(sum(weights[at] for at in active))
            for at in active:
                evidence[at] += error**2
                weights[at] += RATE * error / evidence[at] ** 0.5
    return weights


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps([round(weight, 2) for weight in fit(HANDS)]) + "\n", "utf-8")
