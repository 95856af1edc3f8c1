"""Gin Rummy's arithmetic: the best melds, deadwood and lay-offs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from compendium.games.cards.melds import Meld, extensions, hand_value, is_set, melds_in
from compendium.games.packs import ACE_LOW, by_rank


class Arrangement(NamedTuple):
    melds: tuple[Meld, ...]
    odd: tuple[str, ...]
    laid_off: tuple[str, ...] = ()


def count(cards: Sequence[str], standard: bool) -> int:
    return sum(1 if standard and card[0] == "A" else hand_value([card]) for card in cards)


def arrangements(cards: Sequence[str]) -> list[Arrangement]:
    """Every way to lay melds from these cards, none at all included."""

    def choices(melds: list[Meld]) -> Iterator[tuple[Meld, ...]]:
        yield ()
        for index, meld in enumerate(melds):
            for rest in choices([other for other in melds[index + 1 :] if set(meld).isdisjoint(other)]):
                yield meld, *rest

    held = by_rank(cards, ACE_LOW)
    return [
        Arrangement(melds, tuple(c for c in held if not any(c in meld for meld in melds)))
        for melds in choices(melds_in(cards))
    ]


def best(cards: Sequence[str], standard: bool, onto: Sequence[Meld] = ()) -> Arrangement:
    """The least deadwood, after laying off on the melds `onto`."""
    return min(
        (_laid_off(each, onto) for each in arrangements(cards)), key=lambda each: count(each.odd, standard)
    )


def _laid_off(own: Arrangement, onto: Sequence[Meld]) -> Arrangement:
    odd = list(own.odd)
    # Runs first: a card that could go on either may let another follow it there.
    for meld in sorted(onto, key=is_set):
        while fitting := next((code for code in odd if extensions(meld, code)), None):
            meld = extensions(meld, fitting)[0]
            odd.remove(fitting)
    return Arrangement(own.melds, tuple(odd), tuple(code for code in own.odd if code not in odd))


def may_go_down(odd: Sequence[str], limit: int, standard: bool) -> bool:
    return (standard or len(odd) <= 1) and count(odd, standard) <= limit
