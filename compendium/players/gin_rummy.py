"""Gin Rummy: lower the deadwood, keep cards that could yet meld, and go down as soon as it may."""

from collections.abc import Sequence
from itertools import combinations

from compendium.engine import hand
from compendium.games.cards.gin_hands import arrangements, count
from compendium.games.cards.gin_rummy import BIG_GIN, TAKE, GinRummy
from compendium.games.cards.gin_table import DISCARDS
from compendium.games.packs import ACE_LOW, PACK_52, SUITS
from compendium.message import msg
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[GinRummy]) -> Advice:
    game, moves = situation.game, situation.moves
    held = list(game.table[hand(situation.seat)])
    if BIG_GIN in moves:
        return Advice(BIG_GIN, msg("hint.go-down"))
    if TAKE in moves:
        top = game.table[DISCARDS][-1]
        melded = min(len(way.odd) for way in arrangements([*held, top])) <= min(
            len(way.odd) for way in arrangements(held)
        )
        if melded and not situation.slips():
            return Advice(TAKE, msg("hint.take"))
        return Advice(next(move for move in moves if move != TAKE), msg("hint.leave"))
    burdens = _burdens(game, held)
    if knocks := [move for move in moves if move.startswith("knock")]:
        return Advice(min(knocks, key=lambda move: burdens[move[-2:]]), msg("hint.go-down"))
    return Advice(min(moves, key=lambda move: burdens.get(move, 999)), msg("hint.discard"))


def _burdens(game: GinRummy, held: list[str]) -> dict[str, float]:
    """For each card that could be odd: how bad the hand is without it."""
    unseen = set(PACK_52) - {*held, *game.table[DISCARDS]}

    def burden(odd: Sequence[str]) -> float:
        outs = {out for pair in combinations(odd, 2) for out in _completing(*pair)} & unseen
        return count(odd, game.standard) + 6 * len(odd) * (not game.standard) - 3 * len(outs)

    burdens: dict[str, float] = {}
    for way in arrangements(held):
        for code in way.odd:
            burdens[code] = min(burdens.get(code, 999), burden([other for other in way.odd if other != code]))
    return burdens


def _completing(a: str, b: str) -> list[str]:
    if a[0] == b[0]:
        return [a[0] + suit for suit in SUITS]
    low, high = sorted(ACE_LOW.index(code[0]) for code in (a, b))
    places = {1: (low - 1, high + 1), 2: (low + 1,)}.get(high - low, ()) if a[1] == b[1] else ()
    return [ACE_LOW[place] + a[1] for place in places if 0 <= place < 13]
