"""Rams: stays in with a likely trick, and otherwise tries the dead hand or folds."""

from collections.abc import Sequence

from compendium.games.tricks.rams import Rams
from compendium.message import msg
from compendium.players.plain_tricks import play_for_tricks
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import (
    chances,
    decide,
    exchange,
)

_TO_STAY = 1.0


def advise(situation: Situation[Rams]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: Rams, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return play_for_tricks(game, seat, moves)
    if "take" in moves:
        return Advice("take", msg("hint.take"))
    if "keep" not in moves:
        return exchange(game, seat, moves)
    rivals = len(game.in_play(0)) - 1
    odds = sorted(chances(game, game.held(seat), game.ranking, rivals).values())
    if seat == game.dealer and game.turned:
        odds[0] = chances(game, [game.turned, *game.held(seat)[:4]], game.ranking, rivals)[game.turned]
    if sum(odds) >= _TO_STAY or max(odds) > 0.85:
        return Advice("keep", msg("hint.stay"))
    # An unseen hand is a fair gamble only against few.
    if "swap" in moves and (rivals <= 2 or "fold" not in moves):
        return Advice("swap", msg("hint.swap"))
    return Advice("fold", msg("hint.fold"))
