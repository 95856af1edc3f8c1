"""The values of putting down cards, one at a time, in the pokers' exchange."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from compendium.games.packs import JOKER
from compendium.message import Msg
from compendium.search.judgement import Judgement, Scale

_UNWANTED, _LATER, _SPARE, _NEEDED = 1, 0.9, -0.3, -2
# Only to break up what one has is costly.
_SCALE = Scale(equal=0.05, costly=2)


def in_groups(cards: Sequence[str]) -> list[str]:
    """The joker, and the cards that have another of their rank."""
    ranks = Counter(card[0] for card in cards)
    return [card for card in cards if card == JOKER or ranks[card[0]] > 1]


def exchanging(
    moves: Sequence[str],
    done: str,
    unwanted: Sequence[str],
    needed: Collection[str],
    reason: Callable[[str], Msg],
) -> Judgement:
    """`unwanted` are the cards that are still to go, the worst first."""
    values = {move: _NEEDED if move in needed else _SPARE for move in moves}
    values |= dict.fromkeys(unwanted[1:], _LATER) | dict.fromkeys(unwanted[:1], _UNWANTED)
    return Judgement(values | {done: 0}, _SCALE, reason)
