"""Swelling."""

from collections import Counter
from collections.abc import Sequence

from compendium.engine import (
    hand,
)
from compendium.games.cards.swelling import TRICK, Swelling
from compendium.games.packs import ACE_LOW
from compendium.message import msg
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[Swelling]) -> Advice:
    return _swelling(situation.game, situation.seat, situation.moves)


def _swelling(game: Swelling, seat: int, moves: Sequence[str]) -> Advice:
    suits = Counter(code[1] for code in game.table[hand(seat)])
    if game.table[TRICK]:
        return Advice(min(moves, key=lambda code: ACE_LOW.index(code[0])), msg("hint.low"))
    return Advice(
        max(moves, key=lambda code: (suits[code[1]], -ACE_LOW.index(code[0]))), msg("hint.long-suit")
    )
