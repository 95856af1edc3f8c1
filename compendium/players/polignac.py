"""Polignac: keeps out of tricks, and throws its jacks on those of others."""

from collections.abc import Sequence

from compendium.games.tricks.polignac import Polignac
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import (
    Outlook,
    decide,
    to_lose,
)


def advise(situation: Situation[Polignac]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: Polignac, seat: int, moves: Sequence[str]) -> Advice:
    return to_lose(Outlook(game, seat, moves), game.card_value)
