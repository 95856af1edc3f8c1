"""Bank: the operation with which the best play ends highest on average, or in the last deal ahead."""

from functools import cache
from math import isclose
from typing import NamedTuple

from compendium.games.dice.bank.rules import SIGNS, Bank, applied, choices
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.winning import share_of_win

_IN_POINTS = Scale(equal=0.3, costly=3)


class Sum(NamedTuple):
    """How far a seat has come in this deal."""

    total: int
    unused: tuple[str, ...]

    def after(self, operation: str, face: int) -> "Sum":
        left = tuple(other for other in self.unused if other != operation)
        return Sum(applied(self.total, operation, face), left)

    def open_with(self, face: int) -> list[str]:
        return choices(self.total, self.unused, face)


@cache
def average(so_far: Sum) -> float:
    """Where the best play ends on average, before the next die is thrown."""
    if not so_far.unused:
        return so_far.total
    return sum(average(so_far.after(_best_on_average(so_far, face), face)) for face in range(1, 7)) / 6


@cache
def _best_on_average(so_far: Sum, face: int) -> str:
    return max(so_far.open_with(face), key=lambda chosen: (average(so_far.after(chosen, face)), chosen))


def _chances_of_the_match(game: Bank, sums: dict[int, Sum], face: int) -> dict[str, float]:
    """In the last deal, for each operation. The rivals, who have the same dice, play for the average."""
    seat, chances = game.turn, {}
    rivals = {other: each.after(_best_on_average(each, face), face) for other, each in sums.items()}
    for operation in sums[seat].open_with(face):
        then = rivals | {seat: sums[seat].after(operation, face)}
        if then[seat].unused:
            ahead = (_chances_of_the_match(game, then, coming) for coming in range(1, 7))
            chances[operation] = sum(max(each.values()) for each in ahead) / 6
        else:
            totals = list(game.points)
            for other, each in then.items():
                totals[other] += each.total
            chances[operation] = share_of_win(totals, seat)
    return chances


def judge(situation: Situation[Bank]) -> Judgement:
    game = situation.game
    total, face = game.totals[game.turn], game.chain[-1]
    if situation.slips(0.5):
        # A beginner takes what is most now.
        return on_a_whim(max(situation.moves, key=lambda operation: applied(total, operation, face)))
    sums = {seat: Sum(game.totals[seat], tuple(game.unused(seat))) for seat in game.reckoners()}
    averages = {move: average(sums[game.turn].after(move, face)) for move in sorted(situation.moves)[::-1]}
    usual = _best_on_average(sums[game.turn], face)

    def reason(move: str) -> Msg:
        key = "hint.operation" if move == usual else "hint.to-finish-ahead"
        return msg(key, sign=SIGNS[move], n=round(averages[move]))

    if game.round < game.rounds or game.left_of(game.banker) != game.starter:
        return Judgement(averages, _IN_POINTS, reason)
    chances = _chances_of_the_match(game, sums, face)
    is_as_good = isclose(chances[usual], max(chances.values()))
    return Judgement(chances, CHANCE, reason, choice=usual if is_as_good else None)
