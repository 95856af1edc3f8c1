"""Macháček: how likely a claim is to be a lie, against the danger of having to beat it."""

from functools import partial
from math import log

from compendium.games.dice.machacek.rules import (
    BELIEVE,
    LADDER,
    LIAR,
    Machacek,
    bears_out,
    claims_after,
    value_of,
)
from compendium.games.dice.rules.throws import number_in
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

_NEEDLESS_LIES = 0.12
"""How often somebody is taken to lie who need not, until they have shown otherwise."""
_IN_LIVES = Scale(equal=0.04, costly=0.4)
_WHIM = {"gentle": 0.4, "steady": 0.12, "sharp": 0.04}


def _chance(value: int) -> float:
    return (1 if value % 11 == 0 else 2) / 36


def chance_to_beat(claim: int | None) -> float:
    return sum(map(_chance, claims_after(claim)))


def _chance_of_lie(claim: int, before: int | None, needless: float) -> float:
    """A forced lie is taken to be one of the lower claims more often than one of the higher."""
    open_claims, could = claims_after(before), chance_to_beat(before)
    leanings = [_chance(value) * 0.85**place for place, value in enumerate(open_claims)]
    forced = (1 - could) * leanings[open_claims.index(claim)] / sum(leanings)
    lie = forced + could * needless * open_claims.index(claim) / len(open_claims) ** 2
    return lie / (lie + _chance(claim) * (1 - needless))


def _danger_of_believing(claim: int) -> float:
    """The chance of having to lie, and of being doubted then."""
    failing = 1 - chance_to_beat(claim)
    return failing * min(1, 0.2 + failing)


def _needless_lies(game: Machacek, seat: int) -> float:
    """From the cups that were lifted on this seat when it could have told the truth."""
    lied = [
        not bears_out(lifted.value, lifted.claims[-1].value)
        for lifted in game.lifted
        if lifted.claims[-1].seat == seat
        and lifted.value in claims_after(lifted.claims[-2].value if lifted.claims[1:] else None)
    ]
    return (2 * _NEEDLESS_LIES + sum(lied)) / (2 + len(lied))


def _suspicion(situation: Situation[Machacek]) -> float:
    game = situation.game
    claimer, claim = game.claims[-1]
    if situation.level == "gentle":
        return LADDER.index(claim) / len(LADDER) * 0.6
    needless = _needless_lies(game, claimer) if situation.level == "sharp" else _NEEDLESS_LIES
    return _chance_of_lie(claim, game.claims[-2].value if game.claims[1:] else None, needless)


def _worth_of_claim(game: Machacek, claim: int, thrown: int) -> float:
    lie = _chance_of_lie(claim, game.to_beat, _NEEDLESS_LIES)
    doubted = min(1, max(0.05, 0.5 + 1.5 * (lie + _danger_of_believing(claim) - 1)))
    if bears_out(thrown, claim):
        return 0.3 * (doubted + _danger_of_believing(claim))
    return -doubted * game.cost_of(claim)


def _values(situation: Situation[Machacek]) -> dict[str, float]:
    """In lives; the loss of a rival's counts for a little."""
    game = situation.game
    if BELIEVE in situation.moves:
        claim = game.claims[-1].value
        cost = game.cost_of(claim)
        return {BELIEVE: -_danger_of_believing(claim) * cost, LIAR: (_suspicion(situation) - 1) * cost}
    return {
        move: _worth_of_claim(game, number_in(move), value_of(game.under_cup())) for move in situation.moves
    }


def judge(situation: Situation[Machacek]) -> Judgement:
    """Among moves of about equal worth it varies, so that its lies cannot be read."""
    game, values = situation.game, _values(situation)
    whim, reason = _WHIM[situation.level], partial(_reason, situation.game)
    if BELIEVE not in values and situation.level != "gentle":
        truth = f"claim {value_of(game.under_cup())}"
        if truth in values:
            return Judgement(values, _IN_LIVES, reason, choice=truth)
        whim = _WHIM["steady"]
    choice = max(values, key=lambda move: values[move] + whim * log(1 / situation.rng.expovariate(1)))
    return Judgement(values, _IN_LIVES, reason, choice=choice)


def _reason(game: Machacek, move: str) -> Msg:
    def throws(claim: int | None) -> int:
        return round(36 * chance_to_beat(claim))

    if move == BELIEVE:
        return msg("hint.believe", n=throws(game.to_beat))
    if move == LIAR:
        return msg("hint.liar", n=throws(game.to_beat))
    claim = number_in(move)
    return msg(
        "hint.truth" if bears_out(value_of(game.under_cup()), claim) else "hint.bluff", n=throws(claim)
    )
