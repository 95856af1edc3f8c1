"""The chance of winning a hand of poker. Only the sharp level reads the rivals' bets and draws."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations
from math import exp, prod
from random import Random
from typing import NamedTuple

from compendium.engine import hand
from compendium.games.cards.betting import BET, CALL, CHECK, RAISE, Betting
from compendium.games.cards.poker import HAND_SIZE, Poker
from compendium.games.cards.poker_hands import Class, Strength, in_order, strength
from compendium.games.cards.poker_variants import Stud
from compendium.games.packs import JOKER, RANKS
from compendium.players.situation import Situation

_LIVES, _GRADES = 1200, 20
_OWN_DRAWS = {"gentle": 4, "steady": 16, "sharp": 40}
_STUD_DEALS = {"gentle": 15, "steady": 50, "sharp": 300}


def unwanted(cards: Sequence[str], most: int) -> tuple[list[str], str]:
    """The cards to exchange, the worst first, and what the others are kept for."""
    kind = strength(cards).kind
    if kind >= Class.STRAIGHT and kind != Class.FOUR:
        return [], "made"
    counts = Counter(card[0] for card in cards)
    odd = [card for card in reversed(in_order(cards)) if card != JOKER and counts[card[0]] == 1]
    if kind == Class.HIGH_CARD:
        for four in combinations(sorted(cards), 4):
            places = [RANKS.index(card[0]) for card in four]
            if len({card[1] for card in four}) == 1 or max(places) - min(places) == 3:
                return [card for card in cards if card not in four], "one-short"
    if max(counts.values()) == 1:
        return odd[:-1][:most], "keep-high"
    return odd[:most], "keep-alike"


def boldness(betting: Betting, seat: int) -> float:
    """From 0 for a seat that bets as its cards deserve, to 1 for one that bets on anything."""
    habits = betting.habits[seat]
    return min(1, max(0, 4 * (habits[BET] + habits[RAISE]) / (habits.total() + 2) - 0.6))


def _likelihood(deed: str, size: int, standing: float, bold: float) -> float:
    """That a hand which beats this share of all hands is played so."""

    def above(share: float) -> float:
        return 1 / (1 + exp((share - standing) / 0.06))

    if deed in (BET, RAISE):
        anyway = (0.08 if deed == BET else 0.03) + 0.9 * bold**3
        return anyway + (1 - anyway) * above((0.68 if deed == BET else 0.8) + 0.02 * size)
    if deed == CHECK:
        return 1 - 0.8 * above(0.75)
    return (0.2 + 0.8 * above(0.45)) * (1 - 0.7 * above(0.87)) if deed == CALL else 1


class _Life(NamedTuple):
    """A hand from the deal to the showdown."""

    final: Strength
    phases: tuple[int, ...]
    """In a round of betting its grade among all hands, and in an exchange how many cards it takes."""


def _exchanged(cards: list[str], pack: list[str], most: int) -> tuple[list[str], int]:
    away = unwanted(cards, most)[0]
    return [pack.pop() if card in away else card for card in cards], len(away)


@cache
def _lives(pack: tuple[str, ...], phases: tuple[str, ...], most: int, wild: bool) -> list[_Life]:
    rng = Random(0)
    packs = [rng.sample(pack, 3 * HAND_SIZE) for _ in range(_LIVES)]
    hands = [[each.pop() for _ in range(HAND_SIZE)] for each in packs]
    notes, strengths = [], []
    for phase in phases[:-1]:
        if phase == "exchange":
            after = [_exchanged(cards, each, most) for cards, each in zip(hands, packs, strict=True)]
            hands = [cards for cards, _ in after]
            notes.append([count for _, count in after])
        else:
            strengths = [strength(cards, wild) for cards in hands]
            ranked = sorted(strengths)
            notes.append([(bisect(ranked, each) - 1) * _GRADES // _LIVES for each in strengths])
    return sorted(map(_Life, strengths, zip(*notes, strict=True)))


def in_draw_poker(situation: Situation[Poker]) -> float:
    game, seat, wild = situation.game, situation.seat, situation.game.options["joker"] == "wild"
    lives = _lives(tuple(game.pack), game.phases, game.most_exchanged, wild)

    def running_weights(rival: int) -> list[float]:
        weights, bold = [1.0] * len(lives), boldness(game.betting, rival)
        for phase, who, deed, size in game.deeds if situation.level == "sharp" else ():
            if who == rival:
                if game.phases[phase] == "exchange":
                    odds = [1 if count == size else 0.02 for count in range(HAND_SIZE + 1)]
                else:
                    odds = [
                        _likelihood(deed, size, (grade + 0.5) / _GRADES, bold) for grade in range(_GRADES)
                    ]
                weights = [
                    weight * odds[life.phases[phase]] for weight, life in zip(weights, lives, strict=True)
                ]
        return [0, *accumulate(weights)]

    rivals = [running_weights(other) for other in game.betting.still_in if other != seat]
    exchanges, chances = game.phases[game.phase :].count("exchange"), []
    for _ in range(_OWN_DRAWS[situation.level] if exchanges else 1):
        cards, pack = list(game.table[hand(seat)]), situation.rng.sample(situation.knowledge.unseen, 10)
        for _ in range(exchanges):
            cards = _exchanged(cards, pack, game.most_exchanged)[0]
        beaten = bisect(lives, strength(cards, wild), key=lambda life: life.final)
        chances.append(prod(weights[beaten] / weights[-1] for weights in rivals))
    return sum(chances) / len(chances)


def in_stud(situation: Situation[Stud]) -> float:
    game, seat, rng, unseen = situation.game, situation.seat, situation.rng, situation.knowledge.unseen
    rivals = [other for other in game.betting.still_in if other != seat]

    def weight(rival: int, hole: str) -> float:
        """The hole card tells in the betting when it makes a pair, or is high."""
        bold, up = boldness(game.betting, rival), game.up[rival]
        odds = (
            0.2
            if game.options["up-card"] == "chosen" and RANKS.index(hole[0]) < RANKS.index(up[0][0])
            else 1.0
        )
        for phase, who, deed, size in game.deeds:
            if who == rival:
                ranks = [RANKS.index(card[0]) for card in (hole, *up[: (phase + 1) // 2])]
                pairs = [rank for rank in ranks if ranks.count(rank) > 1]
                high = (
                    0.78 + max(pairs) / 60 if pairs else (max(ranks) / 12) ** 2 * (0.88 - 0.05 * len(ranks))
                )
                odds *= _likelihood(deed, size, high, bold)
        return odds

    deals = _STUD_DEALS[situation.level]
    holes = [
        rng.choices(
            unseen, [weight(rival, card) for card in unseen] if situation.level == "sharp" else None, k=deals
        )
        for rival in rivals
    ]
    mine, wins = list(game.table[hand(seat)]), 0
    more = HAND_SIZE - len(mine)
    for hidden in zip(*holes, strict=True):
        drawn = rng.sample(unseen, min(len(unseen), (more + 1) * (len(rivals) + 1)))
        pack = [card for card in drawn if card not in hidden]
        own = strength(mine + [pack.pop() for _ in range(more)])
        wins += all(
            own >= strength([hole, *game.up[rival], *(pack.pop() for _ in range(more))])
            for rival, hole in zip(rivals, hidden, strict=True)
        )
    return wins / deals
