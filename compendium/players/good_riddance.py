"""Good Riddance."""

from collections.abc import Sequence

from compendium.engine import (
    hand,
)
from compendium.games.cards.good_riddance import ROWS, GoodRiddance
from compendium.games.packs import ACE_LOW
from compendium.message import msg
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[GoodRiddance]) -> Advice:
    return _good_riddance(situation.game, situation.seat, situation.moves)


def _good_riddance(game: GoodRiddance, seat: int, moves: Sequence[str]) -> Advice:
    held, laid = game.table[hand(seat)], game.table[ROWS]

    def merit(code: str) -> float:
        """Own cards that it opens the way for, less the others'."""
        place, spine = ACE_LOW.index(code[0]), ACE_LOW.index((laid or [code])[0][0])
        beyond = [
            rank + code[1]
            for at, rank in enumerate(ACE_LOW)
            if at != place and (at - place) * (place - spine) >= 0
        ]
        return sum(abs(ACE_LOW.index(other[0]) - place) if other in held else -0.5 for other in beyond)

    return Advice(max(moves, key=merit), msg("hint.own-way"))
