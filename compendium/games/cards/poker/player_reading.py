"""What the rivals at poker may hold. Only the sharp level reads the rivals' bets and draws."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise
from math import exp
from random import Random
from typing import NamedTuple

from compendium.engine import hand
from compendium.games.cards.poker.betting import BET, CALL, CHECK, RAISE, Betting
from compendium.games.cards.poker.rules import HAND_SIZE, Poker
from compendium.games.cards.poker_hands import Class, Strength, in_order, strength
from compendium.games.packs import JOKER, RANKS
from compendium.search.situation import Situation

_LIVES, _GRADES = 1200, 20
_STANDINGS = [(grade + 0.5) / _GRADES for grade in range(_GRADES)]
OWN_DRAWS = {"gentle": 4, "steady": 16, "sharp": 36}


class Holding(NamedTuple):
    """One kind of hand that a rival may have."""

    chance: float
    standing: float
    """How often it would beat one other hand, for all its owner knows."""
    beaten: Sequence[float]
    """For each way in which one's own hand may end: the chance that the rival has this kind and loses."""


Reading = dict[int, list[Holding]]
"""By rival."""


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


def likelihood(deed: str, size: int, standing: float, bold: float) -> float:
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


def in_draw_poker(situation: Situation[Poker]) -> Reading:
    game, seat, wild = situation.game, situation.seat, situation.game.options.joker == "wild"
    lives = _lives(tuple(game.pack), game.phases, game.most_exchanged, wild)
    exchanges, places = game.phases[game.phase :].count("exchange"), []
    for _ in range(OWN_DRAWS[situation.level] if exchanges else 1):
        cards, pack = list(game.table[hand(seat)]), situation.rng.sample(situation.knowledge.unseen, 10)
        for _ in range(exchanges):
            cards = _exchanged(cards, pack, game.most_exchanged)[0]
        places.append(bisect(lives, strength(cards, wild), key=lambda life: life.final))
    places.sort()

    def holdings(rival: int) -> list[Holding]:
        weights, bold = [1.0] * _LIVES, boldness(game.betting, rival)
        for phase, who, deed, size in game.deeds:
            if who == rival:
                if game.phases[phase] == "exchange":
                    odds = [1 if count == size else 0.02 for count in range(HAND_SIZE + 1)]
                else:
                    odds = [likelihood(deed, size, standing, bold) for standing in _STANDINGS]
                weights = [
                    weight * odds[life.phases[phase]] for weight, life in zip(weights, lives, strict=True)
                ]
        total, by_grade, below = sum(weights), [0.0] * _GRADES, []
        for start, end in pairwise([0, *places, _LIVES]):
            for place in range(start, end):
                by_grade[lives[place].phases[game.phase]] += weights[place] / total
            below.append(list(by_grade))
        return list(map(Holding, below.pop(), _STANDINGS, zip(*below, strict=True)))

    unread = [Holding(1, 0.5, [place / _LIVES for place in places])]
    rivals = (other for other in game.betting.still_in if other != seat)
    return {rival: holdings(rival) if situation.level == "sharp" else unread for rival in rivals}
