"""Mouche: stays in when the likely share of the pot outweighs the risk of paying."""

from collections.abc import Sequence
from math import prod

from compendium.games.tricks.family import STOCK
from compendium.games.tricks.mouche import Mouche
from compendium.message import msg
from compendium.players.plain_tricks import play_for_tricks
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import (
    chances,
    decide,
    exchange,
    spare_cards,
)

# The chance that a fresh card takes a trick, times the number of players.
_FRESH = 0.8


def advise(situation: Situation[Mouche]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: Mouche, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return play_for_tricks(game, seat, moves)
    if "fold" not in moves:
        return exchange(game, seat, moves)
    held, staying = game.held(seat), len(game.in_play(0))
    if len({card[1] for card in held}) == 1:
        return Advice("keep", msg("hint.mouche"))
    spare = spare_cards(game, seat)[: len(game.table[STOCK])]
    odds = chances(game, held, game.ranking, staying - 1) | dict.fromkeys(spare, _FRESH / staying)
    if sum(odds.values()) * game.share < prod(1 - chance for chance in odds.values()) * game.penalty:
        return Advice("fold", msg("hint.fold"))
    return Advice("exchange", msg("hint.exchange")) if spare else Advice("keep", msg("hint.stay"))
