"""Bets by the chance that its hand beats the other cup, and now and then as if it did."""

from collections.abc import Mapping
from functools import cache
from itertools import product

from compendium.engine import THROW
from compendium.games.dice.rules import MOST_THROWS
from compendium.games.dice.rules.throws import number_in
from compendium.games.dice.stomach.hands import PENALTIES, Hand, beats, hand_of
from compendium.games.dice.stomach.rules import CALL, FOLD, Stomach
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

_THROWS = [hand_of(faces) for faces in product(range(1, 7), repeat=3)]
_BLUFF = 0.15
# How often a bet is taken to make the rival fold.
_FOLDS = 0.35
# What one more throw is taken to give away about a hand, as a share of the throws that it beats.
_TELLING = 0.00245
_IN_THROWS_BEATEN = Scale(equal=0.01, costly=0.2)
# Wide enough that a bluff is never called a mistake.
_IN_PENALTIES = Scale(equal=0.2, costly=2.5)


@cache
def _share_beaten(hand: Hand, by_total: bool) -> float:
    """Of all single throws; a tie counts half."""
    beaten = sum(beats(hand, other, by_total) for other in _THROWS)
    return (beaten + _THROWS.count(hand) / 2) / len(_THROWS)


def _chance(situation: Situation[Stomach]) -> float:
    """The other cup is taken to hold the best of several throws: the more, the bolder its owner was."""
    game, rival = situation.game, 1 - situation.seat
    best_of = 3.0 if game.options.keep == "any" else 2.0
    if situation.level == "gentle":
        best_of -= 1
    elif game.stakes[rival]:
        boldness = game.stakes[rival] - game.stakes[situation.seat]
        best_of *= 1 + (0.1 * boldness if situation.level == "sharp" else 0.2)
    if situation.level == "sharp":
        best_of *= 0.85 if game.used[rival] == MOST_THROWS else 1.3
    return float(_share_beaten(game.hand(situation.seat), game.by_total) ** best_of)


def _throw_or_pick(situation: Situation[Stomach]) -> Judgement:
    game = situation.game
    throws = game.throws_of(situation.seat)
    values = {f"pick {n}": _share_beaten(hand_of(faces), game.by_total) for n, faces in throws.items()}
    best, free = max(values.values()), game.options.keep == "any"
    is_content = THROW not in situation.moves or (best > 0.4 and situation.slips())
    if not is_content and free:
        values[THROW] = (1 + best**2) / 2 - _TELLING
    elif not is_content:
        values[THROW] = 0.62 if game.used[situation.seat] == 1 else 0.5

    def reason(move: str) -> Msg:
        key = "hint.good-enough" if move != THROW else "hint.free-throw" if free else "hint.throw-on"
        return msg(key, n=round(100 * best))

    return Judgement(values, _IN_THROWS_BEATEN, reason)


def _stakes(situation: Situation[Stomach], chance: float) -> dict[str, float]:
    """The penalties that each move gives the rival, less those that it brings."""
    game, seat = situation.game, situation.seat
    room, rivals_room = (PENALTIES - game.penalties[each] for each in (seat, 1 - seat))
    bet = max(game.stakes)

    def shown(stake: int, chance: float) -> float:
        return chance * min(stake, rivals_room) - (1 - chance) * min(stake, room)

    def value(move: str) -> float:
        if move in (FOLD, CALL):
            return shown(bet, chance) if move == CALL else -min(room, game.cost_of_folding())
        stake = bet + number_in(move)
        # Those who stay have the better hands.
        return _FOLDS * (bet or stake // 2) + (1 - _FOLDS) * shown(stake, chance**1.5)

    return {move: value(move) for move in situation.moves}


def _bet(situation: Situation[Stomach], chance: float) -> tuple[str, str]:
    """The move, and the key of its reason."""
    if chance < 0.3 and situation.rng.random() < _BLUFF:
        return "bet 6", "hint.bluff"
    if chance > 0.55:
        return "bet 6" if chance > 0.7 else "bet 4", "hint.strong"
    return "bet 2", "hint.careful"


def _answer(situation: Situation[Stomach], chance: float, values: Mapping[str, float]) -> tuple[str, str]:
    game, seat = situation.game, situation.seat
    if seat != game.starter:
        if chance > 0.68:
            return "raise 6" if chance > 0.82 else "raise 2", "hint.strong"
        if chance < 0.2 and max(game.stakes) == 2 and situation.rng.random() < _BLUFF:
            return "raise 4", "hint.bluff"
    if game.cost_of_folding() >= PENALTIES - game.penalties[seat]:
        return CALL, "hint.nothing-to-lose"
    if values[CALL] > values[FOLD] or situation.slips():
        return CALL, "hint.call"
    return FOLD, "hint.fold"


def judge(situation: Situation[Stomach]) -> Judgement:
    game = situation.game
    if not all(game.ready):
        return _throw_or_pick(situation)
    chance = _chance(situation)
    values = _stakes(situation, chance)
    move, key = _answer(situation, chance, values) if any(game.stakes) else _bet(situation, chance)
    reason = msg(key, n=round(100 * chance), cost=game.cost_of_folding())
    return Judgement(values, _IN_PENALTIES, lambda _: reason, choice=move)
