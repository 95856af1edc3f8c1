"""Bank: the operation with which the best play ends highest on average."""

from functools import cache

from compendium.games.dice.bank.rules import SIGNS, Bank, applied, choices
from compendium.games.dice.player import on_a_whim
from compendium.message import msg
from compendium.search.situation import Advice, Situation


@cache
def average(total: int, unused: tuple[str, ...]) -> float:
    """Where the best play ends on average, before the next die is thrown."""
    if len(unused) == 1:
        return sum(applied(total, unused[0], face) for face in range(1, 7)) / 6
    return sum(_best_operation(total, unused, face)[0] for face in range(1, 7)) / 6


def _best_operation(total: int, unused: tuple[str, ...], face: int) -> tuple[float, str]:
    return max(
        (average(applied(total, chosen, face), tuple(other for other in unused if other != chosen)), chosen)
        for chosen in choices(total, unused, face)
    )


def advise(situation: Situation[Bank]) -> Advice:
    game = situation.game
    total, face = game.totals[game.turn], game.chain[-1]
    if situation.slips(0.5):
        # A beginner takes what is most now.
        return on_a_whim(max(situation.moves, key=lambda operation: applied(total, operation, face)))
    expected, move = _best_operation(total, tuple(game.unused(game.turn)), face)
    return Advice(move, msg("hint.operation", sign=SIGNS[move], n=round(expected)))
