"""Belote's declarations, and the settling of a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from compendium.games.packs import SUITS
from compendium.games.tricks.holdings import RISING, sequences

TRUMP_RANKS = "J9ATKQ87"
FOURS = {"J": 200, "9": 150, "A": 100, "T": 100, "K": 100, "Q": 100}
CAPOT, LAST_TRICK, BELOTE = 90, 10, 20
_SEQUENCES = {3: 20, 4: 50, 5: 100}


class Declaration(NamedTuple):
    """The better of two compares as the greater, `cards` apart."""

    points: int
    four: bool
    rank: int
    in_trumps: bool
    cards: tuple[str, ...]

    @property
    def merit(self) -> tuple[int, bool, int, bool]:
        return self[:4]


def declarations(cards: Sequence[str], trump: str | None, fours: Mapping[str, int]) -> list[Declaration]:
    """The hand split for the most points and then the best single declaration, which comes first."""
    held = [rank for rank in fours if all(rank + suit in cards for suit in SUITS)]
    splits = []
    for ranks in (chosen for count in range(len(held) + 1) for chosen in combinations(held, count)):
        found = [
            Declaration(fours[r], True, "9JQKTA".index(r), False, tuple(r + s for s in SUITS)) for r in ranks
        ]
        for run in sequences([card for card in cards if card[0] not in ranks]):
            found += [
                Declaration(_SEQUENCES[len(part)], False, RISING.index(part[0][0]), part[0][1] == trump, part)
                for part in (run[:5], run[5:])
                if len(part) >= 3
            ]
        splits.append(sorted(found, reverse=True))
    return max(splits, key=lambda split: (sum(each.points for each in split), split))


@dataclass
class Count:
    """What one side has at the end of a deal."""

    cards: int = 0
    capot: int = 0
    declared: int = 0
    belotes: int = 0

    @property
    def total(self) -> int:
        return self.cards + self.capot + self.declared + self.belotes


class Settlement(NamedTuple):
    scores: list[int]
    waiting: int
    best: int | None
    """The one side with the highest total, which takes what waits from earlier deals."""


def settle(counts: Sequence[Count], taker: int, multiplier: int = 1, doubling: int = 1) -> Settlement:
    """A taker who fails keeps only belotes; the rest goes to the best opponent, or waits on a tie."""
    totals, waiting = [count.total for count in counts], 0
    best = [side for side, total in enumerate(totals) if total == max(totals)]
    if best != [taker]:
        forfeit, totals[taker] = totals[taker] - counts[taker].belotes, counts[taker].belotes
        if taker in best:
            waiting = forfeit
        else:
            for side in best:
                totals[side] += forfeit // len(best)
    scores = [total * multiplier * (doubling if best == [side] else 1) for side, total in enumerate(totals)]
    return Settlement(scores, waiting * multiplier, best[0] if len(best) == 1 else None)
