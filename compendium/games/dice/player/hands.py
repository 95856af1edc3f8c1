"""Every game of one improving hand: the dice to keep are those with the best expected prize."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import prod
from typing import NamedTuple

from compendium.engine import THROW
from compendium.games.dice.player.showdown import Showdown, Spread, Top, tops
from compendium.games.dice.rules import STOP, Faces
from compendium.games.dice.rules.hands import HandGame, Merit
from compendium.games.dice.rules.improving import keeping
from compendium.games.dice.rules.throws import keepable, outcomes
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Judgement, Scale, on_a_whim
from compendium.search.situation import Situation

Prize = Callable[[Faces, float, float], float]
"""What a hand can expect to bring, given its chances of winning and of being the worst.

In the last round, it is the match that is to be won.
"""


def _winning_the_round(hand: Faces, best: float, worst: float) -> float:
    return best


class Prospect(NamedTuple):
    prize: float
    chance: float
    """Of having the best hand of the round."""

    @property
    def value(self) -> float:
        """Rounded, so that prizes which are equal but for the arithmetic stay equal."""
        return round(self.prize, 11)

    @property
    def percent(self) -> int:
        return round(100 * self.chance)


Choices = dict[Faces | None, Prospect]
"""What each choice promises: by the dice to keep, or None to stop."""


def best_of(choices: Choices) -> Faces | None:
    return max(choices, key=lambda kept: choices[kept].value)


def _planner(
    count: int, allowed: range, final: Callable[[Faces, int], Prospect]
) -> Callable[[Faces, int], Choices]:
    """The choices with a hand after so many throws."""

    @cache
    def thrown(kept: Faces, used: int) -> Prospect:
        ends = [(odds, best(hand, used)) for hand, odds in outcomes(kept, count).items()]
        return Prospect(
            sum(odds * end.prize for odds, end in ends), sum(odds * end.chance for odds, end in ends)
        )

    @cache
    def best(hand: Faces, used: int) -> Prospect:
        return max(choices(hand, used).values(), key=lambda prospect: prospect.value)

    def choices(hand: Faces, used: int) -> Choices:
        options: Choices = {None: final(hand, used)} if used in allowed else {}
        if used < allowed[-1]:
            options |= {kept: thrown(kept, used + 1) for kept in keepable(hand)}
        return options

    return choices


@cache
def _rival_hands(merits: tuple[tuple[Faces, Merit], ...], count: int, throws: int) -> dict[Faces, float]:
    """Where a later seat ends up if it plays to beat as many first throws as it can."""
    merit = dict(merits)
    first = outcomes((), count)
    beaten = {
        hand: sum(odds for other, odds in first.items() if merit[other] < merit[hand]) for hand in first
    }
    choices = _planner(count, range(1, throws + 1), lambda hand, _: Prospect(beaten[hand] ** 3, 0))
    spread = first
    for used in range(1, throws):
        after: dict[Faces, float] = defaultdict(float)
        for hand, odds in spread.items():
            kept = best_of(choices(hand, used))
            for end, further in outcomes(hand if kept is None else kept, count).items():
                after[end] += odds * further
        spread = after
    return spread


def _beats(mine: Merit, other: Merit) -> float:
    """A tie counts as half a win."""
    return 0.5 if mine == other else float(mine > other)


def choices_in(game: HandGame, prize: Prize = _winning_the_round, short_sighted: bool = False) -> Choices:
    earlier = {seat: merit for seat, merit in game.hands.standing().items() if seat != game.turn}
    later = game.order()[game.order().index(game.turn) + 1 :]
    showdown = Showdown(game, game.pays)
    merits = tuple((hand, game.merit(hand, 1)) for hand in outcomes((), game.dice_count))
    ranks = {merit: rank for rank, merit in enumerate(sorted({merit for _, merit in merits}))}

    @cache
    def later_hand(throws: int) -> Spread:
        spread: dict[Merit, float] = defaultdict(float)
        for hand, odds in _rival_hands(merits, game.dice_count, throws).items():
            spread[game.merit(hand, throws)] += odds
        return spread

    @cache
    def best_rivals(throws: int) -> list[Top]:
        made: dict[int, Spread] = {seat: {merit: 1} for seat, merit in earlier.items()}
        return tops(made | {seat: later_hand(throws) for seat in later})

    def final(hand: Faces, used: int) -> Prospect:
        mine = game.merit(hand, used)
        leader_took = used if game.turn == game.leader else game.hands.took[game.leader]
        throws = game.throws_allowed(leader_took)[-1]
        beats = [_beats(mine, merit) for merit in earlier.values()]
        if later:
            ends = later_hand(throws).items()
            beats += [sum(odds * _beats(mine, merit) for merit, odds in ends)] * len(later)
        best, worst = prod(beats), prod(1 - each for each in beats)
        winning = showdown.worth(mine, best_rivals(throws)) if showdown.is_last else best
        # When nothing else tells hands apart, the better one is still the one to go for.
        return Prospect(prize(hand, winning, worst) + 1e-8 * ranks[game.merit(hand, 1)], best)

    used = game.hands.improving.used
    allowed = game.hands.allowed_now()
    if short_sighted and used + 1 in allowed:
        allowed = range(allowed.start, used + 2)
    return _planner(game.dice_count, allowed, final)(tuple(sorted(game.dice)), used)


def improve(situation: Situation[HandGame], prize: Prize = _winning_the_round, stake: float = 1) -> Judgement:
    """`stake` is about the prize for a round that is won."""
    # A beginner's oversight: to be content too soon, or to throw good dice again with the rest.
    whim = situation.rng.choice((STOP, THROW))
    if whim in situation.moves and situation.slips(0.35):
        return on_a_whim(whim)
    choices = choices_in(situation.game, prize, short_sighted=situation.level == "gentle")
    kept_by = {STOP if kept is None else keeping(kept): kept for kept in choices}

    def reason(move: str) -> Msg:
        kept = kept_by[move]
        key = "hint.stop" if kept is None else "hint.keep" if kept else "hint.throw-all"
        return msg(key, dice=kept, n=choices[kept].percent)

    scale = Scale(stake * CHANCE.equal, stake * CHANCE.costly)
    return Judgement({move: choices[kept].value for move, kept in kept_by.items()}, scale, reason)


def judge(situation: Situation[HandGame]) -> Judgement:
    """For a game in which all that counts is to have the best hand."""
    return improve(situation)
