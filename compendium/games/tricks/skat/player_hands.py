"""What a hand of Skat is good for, by a count of its trumps, jacks and aces."""

from collections.abc import Sequence
from itertools import combinations
from math import exp

from compendium.games.packs import SUITS
from compendium.games.tricks.holdings import too_high
from compendium.games.tricks.skat.rules import SKAT, Skat
from compendium.games.tricks.skat.value import GAMES, JACKS, SUIT_GAMES, plain_worth

Plan = tuple[str, tuple[str, ...]]
"""A game, and the cards that have yet to be put away for it."""


def _winners(ranks: Sequence[str]) -> float:
    """The tricks that a side suit promises. A ten needs its ace, or at least a guard."""
    if "A" in ranks:
        return 1.9 if "T" in ranks else 1
    return 0.4 if "T" in ranks and len(ranks) > 1 else 0


def strength(cards: Sequence[str], game: str) -> float:
    """How far ten cards are above what a game needs."""
    if game == "null":
        return 0.5 - 1.5 * len(too_high(cards))
    suits = {suit: [card[0] for card in cards if card[1] == suit and card[0] != "J"] for suit in SUITS}
    jacks = [jack for jack in JACKS if jack in cards]
    trump = SUIT_GAMES.get(game)
    top_jacks = (0.3 if "JC" in jacks else 0) + (0.2 if "JS" in jacks else 0)
    sides = [ranks for suit, ranks in suits.items() if suit != trump]
    winners = sum(map(_winners, sides))
    if trump is None:
        long_suits = sum(0.5 * (len(ranks) - 3) for ranks in sides if "A" in ranks and len(ranks) > 3)
        return 1.5 * (1.3 * len(jacks) + top_jacks + winners + long_suits - 7) - (1 if len(jacks) < 2 else 0)
    trumps = suits[trump]
    tops = 0.5 * len({"A", "T"}.intersection(trumps))
    return 1.6 * len(jacks) + top_jacks + 1.2 * len(trumps) + tops + winners + 0.5 * sides.count([]) - 9.6


def plans(game: Skat, held: Sequence[str]) -> list[Plan]:
    """The declarer's ways to go on, the most promising first."""
    contract, skat = game.contract, () if game.contract.hand else game.table[SKAT]
    values = {name: plain_worth([*held, *skat], name, contract.hand, game.international) for name in GAMES}
    if values["null"] < contract.bid:
        del values["null"]

    def merit(plan: Plan) -> float:
        """The score to expect. A loss counts double, and only schneider can save an overbid game."""
        name, away = plan
        banked = game.points([*skat, *away]) / 25 if name != "null" else 0
        margin = (
            strength([c for c in held if c not in away], name)
            + banked
            - (4 if values[name] < contract.bid else 0)
        )
        return max(values[name], contract.bid) * (3 / (1 + exp(-0.95 - 1.1 * margin)) - 2)

    def spare(name: str) -> list[str]:
        plain = [card for card in held if card[0] != "J" and card[1] != SUIT_GAMES.get(name)]
        return plain if name != "null" and len(plain) >= 2 else [*held]

    every = [(name, away) for name in values for away in combinations(spare(name), len(held) - 10)]
    return sorted(every, key=merit, reverse=True)
