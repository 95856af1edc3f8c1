"""What a hand is worth where the best hand takes the round, and the last round settles the match."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.hands import Merit
from compendium.search.winning import share_of_win

Spread = Mapping[Merit, float]
"""The odds of each hand that a rival may end with."""

# Beside the match, the round only tells equal choices apart.
_ROUND_ALONE = 0.001
_NEGLIGIBLE = 1e-6


class Top(NamedTuple):
    """One way in which the best of the rivals may end."""

    merit: Merit
    holders: tuple[int, ...]
    odds: float


def tops(rivals: Mapping[int, Spread]) -> list[Top]:
    found = []
    for top in sorted({merit for spread in rivals.values() for merit in spread}):
        ways: dict[tuple[int, ...], float] = {(): 1}
        for seat, spread in rivals.items():
            below = sum(odds for merit, odds in spread.items() if merit < top)
            without = {holders: odds * below for holders, odds in ways.items()}
            joining = {(*holders, seat): odds * spread.get(top, 0) for holders, odds in ways.items()}
            ways = {holders: odds for holders, odds in (without | joining).items() if odds > _NEGLIGIBLE}
        found += [Top(top, holders, odds) for holders, odds in ways.items() if holders]
    return found


class Showdown:
    """For the seat whose turn it is. `pays` is what each of so many joint winners of the round gets."""

    def __init__(self, game: DiceGame, pays: Callable[[int], int]) -> None:
        self._game, self._seat, self._pays = game, game.turn, pays
        self.is_last = game.round == game.rounds
        self._if_won_by = cache(self._worth_if_won_by)

    def worth(self, mine: Merit, rivals: Iterable[Top]) -> float:
        """The share of the round to be expected, or in the last round that of the match."""
        return sum(top.odds * self._if_won_by(self._winners(mine, top)) for top in rivals)

    def _winners(self, mine: Merit, top: Top) -> tuple[int, ...]:
        if mine == top.merit:
            return (*top.holders, self._seat)
        return (self._seat,) if mine > top.merit else top.holders

    def _worth_if_won_by(self, winners: tuple[int, ...]) -> float:
        of_round = 1 / len(winners) if self._seat in winners else 0
        if not self.is_last:
            return of_round
        totals = list(self._game.points)
        for seat in winners:
            totals[seat] += self._pays(len(winners))
        return share_of_win(totals, self._seat) + _ROUND_ALONE * of_round
