"""Which card holds a trick of Sedma, and what a deal scores. Only ranks matter."""

from collections.abc import Iterable, Sequence

from compendium.games.packs import by_rank
from compendium.games.tricks.ranking import Ranking

SEVEN = "7"
POINTS = {"A": 10, "T": 10}
LAST_TRICK, ALL_POINTS = 10, 90
BURNT = 3


def kills(card: str, first: str) -> bool:
    return card[0] in (SEVEN, first[0])


def is_burnt(trick: Sequence[str]) -> bool:
    return len(trick) >= 4 and len({card[0] for card in trick[-4:]}) == 1


def game_points(points: Sequence[int], tricks: Sequence[int]) -> list[int]:
    """What each side scores, from what each has taken."""
    most = max(points)
    if min(points) == most:
        return [0] * len(points)
    prize = 1
    if most == ALL_POINTS:
        prize = 3 if max(tricks) == sum(tricks) else 2
    return [prize if taken == most else 0 for taken in points]


class Killing(Ranking):
    """No card is higher than another. `ranks` only sorts a hand."""

    def winner(self, trick: Sequence[str]) -> int:
        return max((place for place, card in enumerate(trick) if kills(card, trick[0])), default=0)

    def sorted(self, cards: Iterable[str]) -> list[str]:
        return by_rank(cards, self.ranks)
