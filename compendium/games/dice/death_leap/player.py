"""Leap of Death: the number of dice with the least chance of falling in the end, worked out exactly."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from compendium.games.dice.death_leap.rules import LIMITS, DeathLeap
from compendium.games.dice.player import at_random
from compendium.message import msg
from compendium.search.judgement import CHANCE, Judgement
from compendium.search.situation import Situation
from compendium.search.winning import share_of_win

_DICE = (1, 2)


@cache
def _risks(room: int, players: int, dice: int) -> tuple[float, ...]:
    """Each seat's chance of falling, from the one who throws so many dice on. Later each minds their own."""
    risks = [0.0] * players
    totals = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    for total in totals:
        after: tuple[float, ...] = (0,) * (players - 1) + (1,)
        if total <= room:
            after = min(_risks(room - total, players, next_dice) for next_dice in _DICE)
        risks = [risk + after[seat - 1] / len(totals) for seat, risk in enumerate(risks)]
    return tuple(risks)


def _chance_of_the_match(game: DeathLeap, risks: Sequence[float]) -> float:
    """When this fall ends it: all but the one who falls have beaten one rival more."""
    chance = 0.0
    for faller, risk in zip(game.round_from(game.turn), risks, strict=True):
        totals = [score + (seat != faller) for seat, score in enumerate(game.repetition.scores())]
        chance += risk * share_of_win(totals, game.turn)
    return chance


def judge(situation: Situation[DeathLeap]) -> Judgement:
    game = situation.game
    if situation.slips(0.6):
        return at_random(situation)
    if not game.limit:
        limit = f"limit {situation.rng.randint(LIMITS[0], LIMITS[-1])}"
        reason = msg("hint.limit", n=LIMITS[0])
        return Judgement(dict.fromkeys(situation.moves, 0), CHANCE, lambda _: reason, choice=limit)
    room, players = game.last_safe - game.common.total, len(game.common.still_in())
    risks = {f"throw {dice}": _risks(room, players, dice) for dice in _DICE}
    values = {move: -risks[move][0] for move in sorted(risks, key=risks.__getitem__)}
    safest = next(iter(values))
    if game.options.ending == "one-leap" and game.repetition.number == game.repetition.games:
        values = {move: round(_chance_of_the_match(game, risks[move]), 9) for move in values}
    return Judgement(
        values,
        CHANCE,
        lambda move: msg("hint.risk" if move == safest else "hint.last-game", n=round(100 * risks[move][0])),
    )
