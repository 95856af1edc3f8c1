"""Liar's Poker: calls a claim that so many exchanges seldom reach, and lies by as little as it must."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from compendium.engine import (
    hand,
)
from compendium.games.cards.liars_poker import ACCEPT, CLAIMS, DONE, LIAR, PUT_DOWN, LiarsPoker, value
from compendium.games.cards.poker_hands import in_order
from compendium.games.packs import PACK_52
from compendium.message import msg
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[LiarsPoker]) -> Advice:
    game, moves, rng = situation.game, situation.moves, situation.rng
    held = game.table[hand(situation.seat)]
    if LIAR in moves:
        trials = [reached >= game.claim for reached in _usual_hands(game.exchanges)]
        percent = round(100 * sum(trials) / len(trials))
        doubts = percent < rng.uniform(8, 30) and not situation.slips()
        return Advice(LIAR if doubts else ACCEPT, msg("hint.odds", n=percent))
    if DONE in moves:
        odd = [code for code in _odd_cards([*held, *game.table[PUT_DOWN]]) if code in moves]
        return Advice(odd[0], msg("hint.odd")) if odd else Advice(DONE, msg("hint.keep"))
    if value(held) > game.claim:
        return Advice(moves[value(held) - game.claim - 1], msg("hint.truth"))
    return Advice(moves[min(rng.randrange(4), len(CLAIMS) - game.claim - 2)], msg("hint.bluff"))


def _odd_cards(cards: Sequence[str]) -> list[str]:
    counts = Counter(code[0] for code in cards)
    return [code for code in reversed(in_order(cards)) if counts[code[0]] == 1][:4]


@cache
def _usual_hands(exchanges: int) -> list[int]:
    rng = Random(exchanges)
    return [_after_exchanges(exchanges, rng) for _ in range(300)]


def _after_exchanges(exchanges: int, rng: Random) -> int:
    pack = rng.sample(PACK_52, min(len(PACK_52), 5 + 4 * exchanges))
    cards = [pack.pop() for _ in range(5)]
    while len(pack) >= 4 and exchanges:
        odd, exchanges = _odd_cards(cards), exchanges - 1
        cards = [pack.pop() if code in odd else code for code in cards]
    return value(cards)
