"""The pokers: draw by the book, bet on the chance of winning, and bluff now and then."""

from typing import Any

from compendium.engine import hand
from compendium.games.cards.betting import ANTE, CALL, CHECK, FOLD, Betting
from compendium.games.cards.poker import DONE, Poker
from compendium.games.cards.poker_table import PUT_DOWN
from compendium.games.cards.poker_variants import Stud
from compendium.message import msg
from compendium.players.poker_reading import boldness, in_draw_poker, in_stud, unwanted
from compendium.players.situation import Advice, Situation

_BLUFFS = 0.12


def advise(situation: Situation[Any]) -> Advice:
    if not isinstance(situation.game, Stud):
        return _exchange(situation) if DONE in situation.moves else _bet(situation, in_draw_poker(situation))
    if situation.game.phase == 0:
        return Advice(situation.moves[-1], msg("hint.hide"))
    return _bet(situation, in_stud(situation))


def _exchange(situation: Situation[Poker]) -> Advice:
    game = situation.game
    cards = [*game.table[hand(situation.seat)], *game.table[PUT_DOWN]]
    away, reason = unwanted(cards, game.most_exchanged)
    left = [card for card in away if card in situation.moves]
    if not left:
        return Advice(DONE, msg("hint.enough" if away else "hint.made"))
    if game.table[PUT_DOWN] and situation.slips():
        return Advice(DONE, msg("hint.will-do"))
    return Advice(left[0], msg(f"hint.{reason}"))


def _bet(situation: Situation[Poker], chance: float) -> Advice:
    game, seat, rng = situation.game, situation.seat, situation.rng
    betting, rivals = game.betting, len(game.betting.still_in) - 1
    cost, raises = betting.cost_of_call(seat), [move for move in situation.moves if move[-1].isdigit()]
    if situation.level == "steady":
        chance **= 1 + _menace(betting, seat)
    edge = (chance - 1 / (rivals + 1)) * (rivals + 1) / rivals
    if situation.slips():
        return Advice(CALL if cost else CHECK, msg("hint.see"))
    if raises and edge > (0.3 if cost else 0.1) and rng.random() > 0.1:
        size = min(len(raises) - 1, int(edge * (7 if situation.level == "sharp" else 4) + rng.random()))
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

    rivals = (rival for rival in betting.still_in if rival != seat)
    return max(min(1, (betting.paid[rival] - ANTE) / 15) * (1 - boldness(betting, rival)) for rival in rivals)
