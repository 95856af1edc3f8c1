"""Fifteen, Sultan and Leap of Death: each choice by its expected value, worked out exactly or by trial."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from compendium.engine import THROW
from compendium.games.dice.family import STOP, DiceGame
from compendium.games.dice.fifteen import BUST_COSTS, LIMIT, Fifteen, merit
from compendium.games.dice.knockouts import DeathLeap
from compendium.message import msg
from compendium.search.situation import Advice, Situation

_TRIALS = 300
# What finishing ahead is worth beside the tokens of the last round.
_WINNING = 1000


def advise(situation: Situation[DiceGame]) -> Advice:
    game = situation.game
    if isinstance(game, Fifteen):
        if situation.slips(0.7):
            # A beginner stops by feel, whatever the others have.
            bold = sum(game.runs[game.turn]) < situation.rng.randint(10, 14)
            return Advice(THROW if bold else STOP, msg("hint.luck"))
        return _fifteen(game, situation.rng, _TRIALS)
    if situation.slips(0.6):
        return Advice(situation.rng.choice(situation.moves), msg("hint.luck"))
    if isinstance(game, DeathLeap):
        return _leap(game, situation.rng)
    return Advice("order 1", msg("hint.order"))


def _played_on(total: int, throws: int, to_beat: int, rng: Random) -> tuple[int, int]:
    while total < max(12, min(to_beat - 1, 14)):
        total, throws = total + rng.randint(1, 6), throws + 1
    return merit(total, throws)


def _fifteen(game: Fifteen, rng: Random, trials: int) -> Advice:
    run = game.runs[game.turn]
    seats = game.round_from(game.turn)
    others = [game.runs[seat] for seat in seats[1:]]
    futures = [
        [merit(sum(other), len(other)) if other else _played_on(0, 0, 0, rng) for other in others]
        for _ in range(trials)
    ]
    fields = Counter(map(tuple, futures))

    def gain(mine: tuple[int, int], rivals: tuple[tuple[int, int], ...]) -> float:
        best = max(mine, *rivals)
        owed = [(best[0] - total if total else BUST_COSTS) * bool(best[0]) for total, _ in (mine, *rivals)]
        share = sum(owed) / (mine, *rivals).count(best)
        gains = [share if each == best else -debt for each, debt in zip((mine, *rivals), owed, strict=True)]
        if game.round < game.rounds:
            return gains[0]
        own, *theirs = (game.points[seat] + each for seat, each in zip(seats, gains, strict=True))
        return gains[0] + (_WINNING / (1 + theirs.count(own)) if own >= max(theirs) else 0)

    @cache
    def worth(total: int, throws: int) -> tuple[float, float]:
        """Of stopping, and of throwing on."""
        stop = sum(count * gain(merit(total, throws), rivals) for rivals, count in fields.items()) / trials
        onward = (
            sum(max(worth(total + face, throws + 1)) for face in range(1, 7)) / 6 if total < LIMIT else stop
        )
        return stop, onward

    stop, onward = worth(sum(run), len(run))
    move = THROW if onward > stop else STOP
    return Advice(move, msg(f"hint.{move}", n=6 - (LIMIT - sum(run))))


@cache
def _leap_risks(room: int, players: int) -> tuple[tuple[float, ...], int]:
    """Each seat's chance of falling, from the one to throw on, and the best number of dice."""
    options = []
    for dice in (1, 2):
        risks, throws = [0.0] * players, [sum(faces) for faces in product(range(1, 7), repeat=dice)]
        for total in throws:
            after = _leap_risks(room - total, players)[0] if total <= room else (0,) * (players - 1) + (1,)
            risks = [risk + after[seat - 1] / len(throws) for seat, risk in enumerate(risks)]
        options.append((tuple(risks), dice))
    return min(options)


def _leap(game: DeathLeap, rng: Random) -> Advice:
    if not game.limit:
        return Advice(f"limit {rng.randint(30, 50)}", msg("hint.limit"))
    risks, dice = _leap_risks(game.too_far - 1 - game.total, len(game.still_in(0)))
    return Advice(f"throw {dice}", msg("hint.risk", n=round(100 * risks[0])))
