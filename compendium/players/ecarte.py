"""Écarté: plays a hand that should take three tricks, and exchanges any other."""

from collections.abc import Sequence

from compendium.games.tricks.ecarte import Ecarte
from compendium.message import msg
from compendium.players.plain_tricks import play_for_tricks
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import (
    decide,
    exchange,
    likely_tricks,
    spare_cards,
)

_GOOD_HAND = 3.05


def advise(situation: Situation[Ecarte]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: Ecarte, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return play_for_tricks(game, seat, moves)
    if "play" not in moves and "refuse" not in moves:
        return exchange(game, seat, moves)
    if likely_tricks(game, game.held(seat), game.ranking, 1) >= _GOOD_HAND or not spare_cards(game, seat):
        return Advice("play" if "play" in moves else "refuse", msg("hint.good-hand"))
    return Advice("propose" if "play" in moves else "accept", msg("hint.weak-hand"))
