"""What an opening still needs, and whether a hand can supply it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from compendium.games.cards.melds import Meld
from compendium.games.cards.zoliky.melds import Cards, is_clean_run, meld_value, melds_in, without


class Opening(NamedTuple):
    points: int
    clean_run: bool = True
    card: str | None = None
    """A discard that was taken, and must be melded."""
    closing: bool = False
    """All but one card must be melded."""

    def after(self, meld: Meld) -> "Opening":
        return Opening(
            max(0, self.points - meld_value(meld)),
            self.clean_run and not is_clean_run(meld),
            None if self.card in meld else self.card,
            self.closing,
        )

    def is_complete(self, cards_left: int) -> bool:
        is_down = not (self.points or self.clean_run or self.card)
        return is_down and (cards_left == 1 if self.closing else cards_left > 0)

    def is_possible(self, held: Iterable[str]) -> bool:
        return _is_possible(self, tuple(sorted(held)))

    def allows(self, meld: Meld, held: Iterable[str]) -> bool:
        """Whether it can still be completed once this meld is laid."""
        rest = without(sorted(held), meld)
        return rest is not None and _is_possible(self.after(meld), rest)


@lru_cache(maxsize=2048)
def _is_possible(opening: Opening, cards: Cards) -> bool:
    if opening.is_complete(len(cards)):
        return True
    melds: Iterable[Meld] = melds_in(cards)
    # The order of the melds is free, so only those are tried of which one has to be laid.
    if opening.clean_run:
        melds = filter(is_clean_run, melds)
    elif opening.card:
        melds = (meld for meld in melds if opening.card in meld)
    elif opening.closing:
        melds = (meld for meld in melds if min(meld) in cards[:2])
    return any(opening.allows(meld, cards) for meld in melds)
