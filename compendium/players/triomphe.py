"""Triomphe: raises the stake only on a hand that should take three tricks."""

from collections.abc import Sequence

from compendium.games.tricks.triomphe import Triomphe
from compendium.message import msg
from compendium.players.plain_tricks import play_for_tricks
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import (
    decide,
    likely_tricks,
)

# The tricks that a hand must promise, for each stake.
_WORTH = {"stake 5": 3.0, "stake 2": 2.6}


def advise(situation: Situation[Triomphe]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: Triomphe, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return play_for_tricks(game, seat, moves)
    tricks = likely_tricks(game, game.held(seat), game.ranking, game.players - 1)
    for move, needed in _WORTH.items():
        if move in moves and tricks >= needed:
            return Advice(move, msg("hint.raise"))
    return Advice(moves[0], msg("hint.low"))
