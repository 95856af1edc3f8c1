"""Poker: draw by the book, guess the chance of winning by dealing out the rest, and bluff now and then."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from compendium.engine import hand
from compendium.games.cards.betting import ANTE, BET, CALL, CHECK, FOLD, RAISE, Betting
from compendium.games.cards.poker import DONE, HAND_SIZE, Poker
from compendium.games.cards.poker_hands import Class, Strength, in_order, strength
from compendium.games.cards.poker_table import PUT_DOWN
from compendium.games.cards.poker_variants import Stud
from compendium.games.packs import JOKER, RANKS
from compendium.message import msg
from compendium.players.situation import Advice, Situation

P = TypeVar("P", bound=Poker)
DEALS = {"gentle": 30, "steady": 120, "sharp": 300}
_BLUFFS = 0.12


def advise(situation: Situation[Poker]) -> Advice:
    if isinstance(situation.game, Stud):
        from compendium.players import stud

        return stud.advise(situation)  # type: ignore[arg-type]
    return _exchange(situation) if DONE in situation.moves else bet(situation, _chance_of_winning(situation))


def _exchange(situation: Situation[Poker]) -> Advice:
    game = situation.game
    cards = [*game.table[hand(situation.seat)], *game.table[PUT_DOWN]]
    unwanted, reason = _unwanted(cards, game.most_exchanged)
    left = [card for card in unwanted if card in situation.moves]
    if not left:
        return Advice(DONE, msg("hint.enough" if unwanted else "hint.made"))
    if game.table[PUT_DOWN] and situation.slips():
        return Advice(DONE, msg("hint.will-do"))
    return Advice(left[0], msg(f"hint.{reason}"))


def _unwanted(cards: Sequence[str], most: int) -> tuple[list[str], str]:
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


def bet(situation: Situation[P], unopposed_chance: float) -> Advice:
    """`unopposed_chance` is that of winning against hands of which the betting has told nothing."""
    game, seat, rng = situation.game, situation.seat, situation.rng
    betting, rivals = game.betting, len(game.betting.still_in) - 1
    cost, raises = betting.cost_of_call(seat), [move for move in situation.moves if move[-1].isdigit()]
    chance = unopposed_chance ** (1 + _menace(betting, seat))
    edge = (chance - 1 / (rivals + 1)) * (rivals + 1) / rivals
    if situation.slips():
        return Advice(CALL if cost else CHECK, msg("hint.see"))
    if raises and edge > (0.3 if cost else 0.1) and rng.random() > 0.1:
        size = min(len(raises) - 1, int(edge * 4 + rng.random()))
        return Advice(raises[size], msg("hint.strong"))
    if raises and not cost and edge < 0 and rng.random() < _BLUFFS * 2 / rivals:
        return Advice(rng.choice(raises[-2:]), msg("hint.bluff"))
    if not cost:
        return Advice(CHECK, msg("hint.free"))
    at_stake = sum(min(paid, betting.paid[seat] + cost) for paid in betting.paid) + cost
    if chance * at_stake >= cost:
        return Advice(CALL, msg("hint.worth-it", n=cost, pot=at_stake))
    return Advice(FOLD, msg("hint.too-dear"))


def _menace(betting: Betting, seat: int) -> float:
    """From 0 to 1: a large stake means a good hand, unless its owner bets on anything."""

    def shown_by(rival: int) -> float:
        habits = betting.habits[rival]
        boldness = (habits[BET] + habits[RAISE]) / (habits.total() + 2)
        return min(1, (betting.paid[rival] - ANTE) / 15) * min(1, max(0, 1.6 - 4 * boldness))

    return max(shown_by(rival) for rival in betting.still_in if rival != seat)


def _chance_of_winning(situation: Situation[Poker]) -> float:
    """Against hands dealt at random and improved by one exchange."""
    game, rng = situation.game, situation.rng
    mine, wild = list(game.table[hand(situation.seat)]), game.options["joker"] == "wild"
    seen = {card for name in game.table for card in game.table.known(name, situation.seat)}
    unseen = [card for card in game.pack if card not in seen]

    def improved(cards: list[str]) -> Strength:
        unwanted, _ = _unwanted(cards, game.most_exchanged)
        fresh = [card for card in rng.sample(unseen, 2 * HAND_SIZE) if card not in cards]
        return strength([card for card in cards if card not in unwanted] + fresh[: len(unwanted)], wild)

    deals, will_draw = DEALS[situation.level], "exchange" in game.phases[game.phase :]
    theirs = [improved(rng.sample(unseen, HAND_SIZE)) for _ in range(deals)]
    outcomes = [improved(mine) for _ in range(deals // 4)] if will_draw else [strength(mine, wild)]
    rivals = len(game.betting.still_in) - 1
    return sum((sum(own >= other for other in theirs) / deals) ** rivals for own in outcomes) / len(outcomes)
