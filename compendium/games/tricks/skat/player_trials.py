"""The sharp level's bids and contracts in Skat, from playing its hand out against many deals."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from compendium.games.packs import PACK_32
from compendium.games.tricks.player.playout import Playout, Progress, pack_for
from compendium.games.tricks.ranking import ACE_TEN_POINTS, FOLLOW_SUIT
from compendium.games.tricks.skat.player_hands import Plan, plans, strength, worth
from compendium.games.tricks.skat.rules import SKAT, Skat
from compendium.games.tricks.skat.value import GAMES, SUIT_GAMES, ranking_of
from compendium.search.situation import Situation
from compendium.search.trials import try_against

_VALUES = tuple((card, ACE_TEN_POINTS.get(card[0], 0)) for card in PACK_32)
_DEALS, _PLAN_TRIES, _PLANS = 150, 1_500, 12
# A game is worth a bid if so many of its playouts are won. Real defenders do not see the cards, so it is low.
_WON_ENOUGH = 0.5
_HOPELESS = -3.6


@cache
def _playout(name: str) -> Playout:
    """The declarer is seat 0."""
    sides = {0: (0,), 1: (1, 2), 2: (1, 2)}
    return Playout(pack_for(ranking_of(name), _VALUES), sides, FOLLOW_SUIT, avoids=name == "null")


def _wins(name: str, ten: Sequence[str], others: Sequence[str], leader: int) -> bool:
    playout = _playout(name)
    hands = [playout.pack.bits(cards) for cards in (ten, others[:10], others[10:20])]
    outcome = playout.play(hands, Progress((0, 0, 0), (0, 0, 0), leader))
    return not outcome.tricks[0] if name == "null" else outcome.points[1] + outcome.points[2] < 60


def _best_ten(name: str, twelve: Sequence[str]) -> list[str]:
    """A quick discard: from short suits without an ace, and the highest there."""
    if name == "null":
        order, trump = "789TJQKA", None
    else:
        order, trump = "789QKTA", SUIT_GAMES.get(name)

    def spareness(card: str) -> float:
        if card[0] not in order or card[1] == trump:
            return -99
        suit = [other[0] for other in twelve if other[1] == card[1] and other[0] in order]
        if name == "null":
            return order.index(card[0]) - 2 * sum(order.index(rank) < order.index(card[0]) for rank in suit)
        top = "A" in suit and card[0] in "AT"
        return order.index(card[0]) / 3 - 2 * len(suit) - (2 if "A" in suit else 0) - (9 if top else 0)

    return sorted(twelve, key=spareness)[:10]


def _won_values(situation: Situation[Skat], name: str, hand: bool) -> list[int]:
    """The game's worth in each of many deals, 0 if lost. The deals are the same all through an auction."""
    game, held = situation.game, sorted(situation.game.held(situation.seat))
    rng, others = Random("".join(held)), [card for card in PACK_32 if card not in held]
    values = []
    for _ in range(max(24, situation.budget(_DEALS))):
        rng.shuffle(others)
        twelve = [*held, *others[20:]]
        won = _wins(
            name, held if hand else _best_ten(name, twelve), others, (game.eldest - situation.seat) % 3
        )
        values.append(worth(game, twelve, name, hand) if won else 0)
    return values


def _likely_games(situation: Situation[Skat]) -> list[str]:
    strengths = {name: strength(situation.game.held(situation.seat), name) for name in GAMES}
    return [n for n in sorted(GAMES, key=strengths.__getitem__)[-2:] if strengths[n] > _HOPELESS]


def limit(situation: Situation[Skat]) -> int:
    """The highest bid that enough deals are won at, without the skat making it an overbid."""
    ranked = [sorted(_won_values(situation, name, False), reverse=True) for name in _likely_games(situation)]
    return max((values[int(_WON_ENOUGH * len(values))] for values in ranked), default=0)


def plays_from_hand(situation: Situation[Skat]) -> bool:
    bid = situation.game.contract.bid

    def score(name: str, hand: bool) -> float:
        """A hand game must be clearly better, as the quick discard undervalues the skat."""
        values = _won_values(situation, name, hand)
        lost = -2 * max(bid, *values)
        return sum(value if value >= bid else lost for value in values) / len(values) - (5 if hand else 0)

    scores = [(score(name, hand), hand) for name in _likely_games(situation) for hand in (False, True)]
    return max(scores, default=(0, False))[1]


def best_plan(situation: Situation[Skat]) -> Plan:
    game, held = situation.game, situation.game.held(situation.seat)
    contract, others = game.contract, list(situation.knowledge.unseen)
    ranked = plans(game, held)
    # No one game may crowd out the others.
    varied = [plan for at, plan in enumerate(ranked[:60]) if sum(p[0] == plan[0] for p in ranked[:at]) < 6]

    def trial(tried: Sequence[Plan]) -> Iterator[float]:
        situation.rng.shuffle(others)
        twelve = [*held, *(others[20:] if contract.hand else game.table[SKAT])]
        for name, away in tried:
            value = worth(game, twelve, name, contract.hand)
            ten = [card for card in held if card not in away]
            won = value >= contract.bid and _wins(name, ten, others, (game.eldest - situation.seat) % 3)
            yield value if won else -2 * max(value, contract.bid)

    return try_against(ranked[0], varied[:_PLANS], trial, situation.budget(_PLAN_TRIES)).best
