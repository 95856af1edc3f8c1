"""How near a hand of Rummy is to opening: every way to open, weighed by the cards that it lacks."""

from collections.abc import Sequence
from itertools import combinations

from compendium.games.cards.melds import meld_value
from compendium.games.cards.player_melds import BIT, RUNS, SETS, bits
from compendium.games.cards.rummy.deal import HAND_SIZE
from compendium.games.packs import JOKER

_MELDS = [(bits(meld), meld_value(meld)) for meld in (*SETS, *RUNS)]
# What a way is worth for each card that it lacks.
_LUCK = 0.11
# How much better a way is that goes out at a stroke.
_STROKE = 10


class Ways:
    def __init__(self, cards: Sequence[str], unseen: Sequence[str], minimum: int) -> None:
        held, joker = bits(cards), JOKER in cards
        gone = ~(held | bits(unseen))
        near = [
            (meld, value)
            for meld, value in _MELDS
            if meld & held and (meld & ~held).bit_count() <= 2 and (meld & gone).bit_count() <= joker
        ]
        ways = {meld for meld, value in near if value >= minimum}
        for (one, value), (other, more) in combinations(near, 2):
            if not one & other:
                size = (one | other).bit_count()
                if size == HAND_SIZE or (size < HAND_SIZE and value + more >= minimum):
                    ways.add(one | other)
        self._ways = [
            (
                way,
                lacking := max(0, (way & ~held).bit_count() - (1 if joker else 0)),
                _LUCK**lacking * (_STROKE if way.bit_count() == HAND_SIZE else 1),
            )
            for way in ways
            if (way & gone).bit_count() <= joker
        ]
        self._unseen = len(unseen)

    def without(self, card: str) -> float:
        bit = BIT.get(card, -1)
        return sum(worth for way, _, worth in self._ways if not way & bit)

    def after_drawing(self) -> float:
        """On average, after a card from the stock."""
        return sum(worth * (1 + lacking * (1 / _LUCK - 1) / self._unseen) for _, lacking, worth in self._ways)
