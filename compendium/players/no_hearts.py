"""No Hearts: ducks in the four deals of tricks, and in the rows clears the way for its own cards."""

from collections.abc import Sequence

from compendium.games.tricks.no_hearts import ROW_ORDER, NoHearts
from compendium.message import msg
from compendium.players.situation import Advice, Situation
from compendium.players.trick_play import (
    Outlook,
    decide,
    to_lose,
)


def advise(situation: Situation[NoHearts]) -> Advice:
    return decide(situation, rule_of_thumb)


def rule_of_thumb(game: NoHearts, seat: int, moves: Sequence[str]) -> Advice:
    if game.playing:
        return to_lose(Outlook(game, seat, moves), game.card_value)
    held = game.held(seat)

    def opens(card: str) -> int:
        """The cards that wait behind this one: each of its own counts for it, any other against."""
        below, above = ROW_ORDER.split(card[0])
        behind = below + above if card[0] == "J" else below if "J" in above else above
        return sum(3 if rank + card[1] in held else -1 for rank in behind)

    return Advice(max(moves, key=opens), msg("hint.row"))
