"""Hombre: stands on four tricks or so, and exchanges when the four best cards are strong."""

from collections.abc import Sequence

from compendium.games.tricks.hombre import Hombre
from compendium.message import msg
from compendium.players.plain_tricks import play_for_tricks
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import (
    chances,
    decide,
    exchange,
)

_TO_STAND, _TO_EXCHANGE = 3.7, 2.45


def advise(situation: Situation[Hombre]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: Hombre, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return play_for_tricks(game, seat, moves)
    if "stand" not in moves:
        return exchange(game, seat, moves)
    odds = sorted(chances(game, game.held(seat), game.ranking, 2).values())
    if sum(odds) >= _TO_STAND:
        return Advice("stand", msg("hint.stand"))
    if sum(odds[-4:]) >= _TO_EXCHANGE:
        return Advice("exchange", msg("hint.keep-four"))
    return Advice("pass", msg("hint.pass"))
