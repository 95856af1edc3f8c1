"""Leap of Death: the number of dice with the least chance of falling in the end, worked out exactly."""

from functools import cache
from itertools import product

from compendium.games.dice.death_leap.rules import LIMITS, DeathLeap
from compendium.games.dice.player import at_random
from compendium.message import msg
from compendium.search.situation import Advice, Situation


@cache
def _risks(room: int, players: int) -> tuple[tuple[float, ...], int]:
    """Each seat's chance of falling, from the one to throw on, and the best number of dice."""
    options = []
    for dice in (1, 2):
        risks = [0.0] * players
        totals = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
        for total in totals:
            after = _risks(room - total, players)[0] if total <= room else (0,) * (players - 1) + (1,)
            risks = [risk + after[seat - 1] / len(totals) for seat, risk in enumerate(risks)]
        options.append((tuple(risks), dice))
    return min(options)


def advise(situation: Situation[DeathLeap]) -> Advice:
    game = situation.game
    if situation.slips(0.6):
        return at_random(situation)
    if not game.limit:
        return Advice(f"limit {situation.rng.randint(LIMITS[0], LIMITS[-1])}", msg("hint.limit"))
    risks, dice = _risks(game.last_safe - game.common.total, len(game.common.still_in()))
    return Advice(f"throw {dice}", msg("hint.risk", n=round(100 * risks[0])))
