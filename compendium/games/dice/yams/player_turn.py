"""The exact odds of one turn of Yams, given what each score in each empty box is worth."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from operator import itemgetter

from compendium.games.dice.rules import MOST_THROWS, Faces
from compendium.games.dice.rules.throws import keepable, outcomes
from compendium.games.dice.yams.forms import FORMS

BoxValue = Callable[[int], float]
"""What so many points in a box are worth."""
_Worths = tuple[tuple[str, tuple[tuple[int, float], ...]], ...]

_HANDS = list(outcomes((), 5))
_KEEPS = [*_HANDS, *sorted({kept for hand in _HANDS for kept in keepable(hand)}, key=len, reverse=True)]
_PLACE = {kept: place for place, kept in enumerate(_KEEPS)}
_ONE_MORE = [
    itemgetter(*(_PLACE[tuple(sorted((*kept, face)))] for face in range(1, 7)))
    for kept in _KEEPS[len(_HANDS) :]
]
_CHOICES = [itemgetter(*(_PLACE[kept] for kept in (hand, *keepable(hand)))) for hand in _HANDS]


class Turn:
    def __init__(self, sheet: str, boxes: Mapping[str, BoxValue]) -> None:
        worths = tuple(
            (box, tuple((n, value(n)) for n in possible_points(sheet, box))) for box, value in boxes.items()
        )
        self._with_throws = cache(partial(_prospects, sheet, worths))

    def after_keeping(self, kept: Faces = (), throws: int = MOST_THROWS) -> float:
        """What is to be expected with the best play, with so many throws to come."""
        return self._with_throws(throws)[_PLACE[kept]]


@cache
def possible_points(sheet: str, box: str) -> list[int]:
    return sorted(set(_points(sheet, box)))


@cache
def _points(sheet: str, box: str) -> list[int]:
    return [FORMS[sheet].points(box, hand) for hand in _HANDS]


@lru_cache(maxsize=4)
def _prospects(sheet: str, worths: _Worths, throws: int) -> list[float]:
    """For each of `_KEEPS`."""
    if throws > 1:
        later = _prospects(sheet, worths, throws - 1)
        values = [max(choices(later)) for choices in _CHOICES]
    else:
        by_box = [map(dict(worth).__getitem__, _points(sheet, box)) for box, worth in worths]
        values = list(map(max, zip(*by_box, strict=True)))
    for one_more in _ONE_MORE:
        values.append(sum(one_more(values)) / 6)
    return values
