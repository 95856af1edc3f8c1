"""Every game of one improving hand: the dice to keep are those with the best expected prize."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import prod
from typing import NamedTuple

from compendium.games.dice.chicago import CALLS, AntiChicago
from compendium.games.dice.family import STOP
from compendium.games.dice.hands import HandGame
from compendium.games.dice.improving import keeping
from compendium.games.dice.rounds import Merit
from compendium.games.dice.throws import Hand, keepable, outcomes
from compendium.message import msg
from compendium.search.situation import Advice, Situation


class Prospect(NamedTuple):
    prize: float
    chance: float
    """Of having the best hand of the round."""


Choice = tuple[Prospect, Hand | None]
"""What it promises, and the dice to keep, or None to stop."""


def _planner(
    count: int, allowed: range, final: Callable[[Hand, int], Prospect]
) -> Callable[[Hand, int], Choice]:
    """The best choice with a hand after so many throws."""

    @cache
    def thrown(kept: Hand, used: int) -> Prospect:
        ends = [(odds, best(hand, used)[0]) for hand, odds in outcomes(kept, count).items()]
        return Prospect(
            sum(odds * end.prize for odds, end in ends), sum(odds * end.chance for odds, end in ends)
        )

    @cache
    def best(hand: Hand, used: int) -> Choice:
        options: list[Choice] = [(final(hand, used), None)] if used in allowed else []
        if used < allowed[-1]:
            options += [(thrown(kept, used + 1), kept) for kept in keepable(hand)]
        return max(options, key=lambda option: round(option[0].prize, 9))

    return best


@cache
def _rival_hands(merits: tuple[tuple[Hand, Merit], ...], throws: int) -> dict[Hand, float]:
    """Where a later seat ends up if it plays to beat as many first throws as it can."""
    count, merit = len(merits[0][0]), dict(merits)
    first = outcomes((), count)
    beaten = {
        hand: sum(odds for other, odds in first.items() if merit[other] < merit[hand]) for hand in first
    }
    best, spread = (
        _planner(count, range(1, throws + 1), lambda hand, _: Prospect(beaten[hand] ** 3, 0)),
        first,
    )
    for used in range(1, throws):
        after: dict[Hand, float] = defaultdict(float)
        for hand, odds in spread.items():
            kept = best(hand, used)[1]
            for end, further in outcomes(hand if kept is None else kept, count).items():
                after[end] += odds * further
        spread = after
    return spread


def _choice(game: HandGame, short_sighted: bool) -> Choice:
    earlier = [merit for seat, merit in game.standing().items() if seat != game.turn]
    later, hands = len(game.still_to_play()), outcomes((), game.count)
    merits = tuple((hand, game.merit(hand, 1)) for hand in hands)
    ranks = {merit: rank for rank, merit in enumerate(sorted({merit for _, merit in merits}))}

    @cache
    def rivals(throws: int) -> list[tuple[Merit, float]]:
        return [(game.merit(hand, throws), odds) for hand, odds in _rival_hands(merits, throws).items()]

    def final(hand: Hand, used: int) -> Prospect:
        mine = game.merit(hand, used)
        throws = game.throws_allowed(used if game.turn == game.leader else game.took[game.leader])[-1]
        field = [[(merit, 1.0)] for merit in earlier] + ([rivals(throws)] * later if later else [])
        # A tie counts as half a win.
        beats = [
            sum(odds * ((mine > m) + (mine >= m)) / 2 for m, odds in rival)
            for rival in field[: len(earlier) + 1]
        ]
        beats += beats[-1:] * (later - 1)
        best, worst = prod(beats), prod(1 - each for each in beats)
        # When nothing else tells hands apart, the better one is still the one to go for.
        return Prospect(game.prize(hand, best, worst) + 1e-6 * ranks[game.merit(hand, 1)], best)

    allowed = game.allowed_now()
    if short_sighted and game.used + 1 in allowed:
        allowed = range(allowed.start, game.used + 2)
    return _planner(game.count, allowed, final)(tuple(sorted(game.dice)), game.used)


def _percent(prospect: Prospect) -> int:
    return round(100 * prospect.chance)


def _call(game: AntiChicago) -> Advice:
    prospects = {}
    for move, game.call in CALLS.items():
        prospects[move] = _choice(game, False)[0]
    game.call = ""
    move = max(prospects, key=prospects.__getitem__)
    return Advice(move, msg(f"hint.{CALLS[move]}", n=_percent(prospects[move])))


def advise(situation: Situation[HandGame]) -> Advice:
    game = situation.game
    if isinstance(game, AntiChicago) and not game.call:
        return _call(game)
    # A beginner's oversight: to be content too soon, or to throw good dice again with the rest.
    if (whim := situation.rng.choice((STOP, keeping(())))) in situation.moves and situation.slips(0.35):
        return Advice(whim, msg("hint.luck"))
    prospect, kept = _choice(game, situation.level == "gentle")
    if kept is None:
        return Advice(STOP, msg("hint.stop", n=_percent(prospect)))
    return Advice(
        keeping(kept), msg("hint.keep" if kept else "hint.throw-all", dice=kept, n=_percent(prospect))
    )
