"""Bets by the chance that its hand beats the other cup, and now and then as if it did."""

from functools import cache
from itertools import product

from compendium.engine import THROW
from compendium.games.dice.rules import MOST_THROWS
from compendium.games.dice.stomach.hands import PENALTIES, Hand, beats, hand_of
from compendium.games.dice.stomach.rules import CALL, FOLD, Stomach
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_THROWS = [hand_of(faces) for faces in product(range(1, 7), repeat=3)]
_BLUFF = 0.15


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


def _throw_or_pick(situation: Situation[Stomach]) -> Advice:
    game = situation.game
    throws = game.throws_of(situation.seat)
    shares = {number: _share_beaten(hand_of(faces), game.by_total) for number, faces in throws.items()}
    best = max(shares, key=shares.__getitem__)
    if THROW not in situation.moves:
        return Advice(f"pick {best}", msg("hint.best-throw"))
    free = game.options.keep == "any"
    if free:
        enough = 0.93
    elif game.used[situation.seat] == 1:
        enough = 0.62
    else:
        enough = 0.5
    if shares[best] >= enough or (shares[best] > 0.4 and situation.slips()):
        return Advice(f"pick {best}", msg("hint.good-enough", n=round(100 * shares[best])))
    return Advice(THROW, msg("hint.free-throw" if free else "hint.throw-on"))


def _bet(situation: Situation[Stomach], chance: float) -> Advice:
    if chance < 0.3 and situation.rng.random() < _BLUFF:
        return Advice("bet 6", msg("hint.bluff"))
    if chance > 0.55:
        return Advice("bet 6" if chance > 0.7 else "bet 4", msg("hint.strong"))
    return Advice("bet 2", msg("hint.careful"))


def _answer(situation: Situation[Stomach], chance: float) -> Advice:
    game, seat = situation.game, situation.seat
    room, rivals_room = (PENALTIES - game.penalties[each] for each in (seat, 1 - seat))
    bet, cost = max(game.stakes), game.cost_of_folding()
    if seat != game.starter:
        if chance > 0.68:
            return Advice("raise 6" if chance > 0.82 else "raise 2", msg("hint.strong"))
        if chance < 0.2 and bet == 2 and situation.rng.random() < _BLUFF:
            return Advice("raise 4", msg("hint.bluff"))
    if cost >= room:
        return Advice(CALL, msg("hint.nothing-to-lose"))
    if (1 - chance) * min(bet, room) - chance * min(bet, rivals_room) < cost:
        return Advice(CALL, msg("hint.call"))
    if situation.slips():
        return Advice(CALL, msg("hint.curious"))
    return Advice(FOLD, msg("hint.fold"))


def advise(situation: Situation[Stomach]) -> Advice:
    game = situation.game
    if not all(game.ready):
        return _throw_or_pick(situation)
    chance = _chance(situation)
    return _answer(situation, chance) if any(game.stakes) else _bet(situation, chance)
