"""The dice games of reckoning, each choice by its exact expected value."""

from functools import cache
from math import prod
from random import Random

from compendium.engine import THROW
from compendium.games.dice import bank, heads_or_tails, one_to_sixteen, thousand, twenty_one
from compendium.games.dice.family import STOP, DiceGame
from compendium.games.dice.throws import outcomes
from compendium.games.dice.twenty_one import BRIM, dice_due, merit
from compendium.message import msg
from compendium.search.situation import Advice, Situation

_FACES = range(1, 7)
# What going over 1000 is taken to cost, where that loses.
_OVER = 250
_RIVALS_STOP_AT = 18


def advise(situation: Situation[DiceGame]) -> Advice:
    game = situation.game
    if situation.slips(0.5) and (move := _as_a_beginner(game, situation.rng)) in situation.moves:
        return Advice(move, msg("hint.luck"))
    if isinstance(game, twenty_one.TwentyOne):
        return _twenty_one(game)
    if isinstance(game, thousand.Thousand):
        return _thousand(game)
    if isinstance(game, bank.Bank):
        return _bank(game)
    if isinstance(game, heads_or_tails.HeadsOrTails):
        move, dice = max(game.flips().items(), key=lambda flip: heads_or_tails.value(flip[1]))
        return Advice(move, msg("hint.flip", dice=dice, n=sum(dice)))
    assert isinstance(game, one_to_sixteen.OneToSixteen)
    if not (numbers := game.within_reach()):
        return Advice(one_to_sixteen.DONE, msg("hint.done"))
    number = numbers[-1]
    return Advice(f"cross {number}", msg("hint.sum", sum=one_to_sixteen.sums(game.dice)[number], n=number))


def _as_a_beginner(game: DiceGame, rng: Random) -> str:
    """A choice that looks neither ahead nor at the rivals, or that overlooks a sum."""
    if isinstance(game, twenty_one.TwentyOne):
        return THROW if sum(game.hands[game.turn]) < rng.randint(15, 20) else STOP
    if isinstance(game, thousand.Thousand):
        room, numbers = thousand.GOAL - game.points[game.turn], thousand.numbers(game.dice)
        return f"write {max((number for number in numbers if number <= room), default=numbers[0])}"
    if isinstance(game, bank.Bank):
        total, face = game.totals[game.turn], game.chain[-1]
        return max(
            bank.choices(total, game.unused(game.turn), face), key=lambda o: bank.applied(total, o, face)
        )
    if isinstance(game, heads_or_tails.HeadsOrTails):
        flips = {move: dice for move, dice in game.flips().items() if len(move.split()) <= 3}
        scoring = [move for move, dice in flips.items() if heads_or_tails.value(dice)]
        return rng.choice(scoring or ["flip none"])
    return one_to_sixteen.DONE if rng.random() < 0.4 else ""


@cache
def _outlasts(mine: int, total: int, thrown: int) -> float:
    """The chance that `mine` beats a rival who throws on while behind; a tie is half."""
    if total < BRIM and (thrown < 5 or total < _RIVALS_STOP_AT or total < mine <= BRIM):
        count = dice_due(thrown)
        return sum(
            odds * _outlasts(mine, total + sum(dice), thrown + count)
            for dice, odds in outcomes((), count).items()
        )
    return _beats(mine, total)


def _beats(mine: int, total: int) -> float:
    return ((merit(mine) > merit(total)) + (merit(mine) >= merit(total))) / 2


def _twenty_one(game: twenty_one.TwentyOne) -> Advice:
    rivals = [(seat in game.done, hand) for seat, hand in enumerate(game.hands) if seat != game.turn]

    def standing(total: int) -> float:
        return prod(
            _beats(total, sum(hand)) if done else _outlasts(total, sum(hand), len(hand))
            for done, hand in rivals
        )

    @cache
    def throwing(total: int, count: int) -> float:
        ends = ((total + sum(dice), odds) for dice, odds in outcomes((), count).items())
        return sum(odds * max(standing(end), throwing(end, 1) if end < BRIM else 0) for end, odds in ends)

    hand = game.hands[game.turn]
    total, count = sum(hand), dice_due(len(hand))
    move = THROW if throwing(total, count) >= standing(total) else STOP
    risk = sum(odds for dice, odds in outcomes((), count).items() if total + sum(dice) > BRIM)
    return Advice(move, msg(f"hint.{move}", n=round(100 * risk)))


@cache
def _miss(total: int, throws: int, over: int) -> float:
    """How far from 1000 the best play ends on average."""
    if not throws:
        return abs(thousand.GOAL - total) + over * (total > thousand.GOAL)
    return sum(
        odds * min(_miss(total + number, throws - 1, over) for number in numbers)
        for numbers, odds in _number_choices()
    )


@cache
def _number_choices() -> list[tuple[list[int], float]]:
    return [(thousand.numbers(dice), odds) for dice, odds in outcomes((), 3).items()]


def _thousand(game: thousand.Thousand) -> Advice:
    total, left, over = (
        game.points[game.turn],
        game.rounds - game.round,
        _OVER * (game.options["over"] == "loses"),
    )
    number = min(thousand.numbers(game.dice), key=lambda number: _miss(total + number, left, over))
    return Advice(
        f"write {number}", msg("hint.write" if left else "hint.last", n=number, total=total + number)
    )


@cache
def bank_average(total: int, unused: tuple[str, ...]) -> float:
    """Where the best play ends on average, before the next die is thrown."""
    if len(unused) == 1:
        return sum(bank.applied(total, unused[0], face) for face in _FACES) / 6
    return sum(_best_operation(total, unused, face)[0] for face in _FACES) / 6


def _best_operation(total: int, unused: tuple[str, ...], face: int) -> tuple[float, str]:
    return max(
        (bank_average(bank.applied(total, chosen, face), tuple(o for o in unused if o != chosen)), chosen)
        for chosen in bank.choices(total, unused, face)
    )


def _bank(game: bank.Bank) -> Advice:
    average, move = _best_operation(game.totals[game.turn], tuple(game.unused(game.turn)), game.chain[-1])
    return Advice(move, msg("hint.operation", sign=bank.SIGNS[move], n=round(average)))
