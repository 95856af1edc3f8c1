"""The flicking games: the best strength, which the hand then misses by a little."""

from itertools import product

from compendium.games.dice.flicks import STRENGTHS, TABLE, WALL, DieToTheWall, FlickGame, distance
from compendium.message import msg
from compendium.search.situation import Advice, Situation

# The sharp level gives the hints, so it must not wobble.
_WOBBLE = {"gentle": 3, "steady": 1, "sharp": 0}
_RIVALS_STRENGTH = 7


def reaches(strength: int) -> list[int]:
    """The distance for each of the 36 kinds of luck."""
    return [distance(strength, a + b) for a, b in product(range(1, 7), repeat=2)]


def landings(strength: int) -> int:
    return sum(reach in TABLE for reach in reaches(strength))


def wall_hits(strength: int) -> int:
    return sum(reach >= WALL for reach in reaches(strength))


def _chance_of_nearest(game: DieToTheWall, strength: int) -> float:
    rivals, to_come = reaches(_RIVALS_STRENGTH), game.players - len(game.flicks) - 1
    leads = [reach for reach in reaches(strength) if (game.to_beat() or 0) <= reach < WALL]
    return sum((sum(not lead < rival < WALL for rival in rivals) / 36) ** to_come for lead in leads) / 36


def advise(situation: Situation[FlickGame]) -> Advice:
    game, wobble = situation.game, _WOBBLE[situation.level]
    if isinstance(game, DieToTheWall):
        chances = {strength: _chance_of_nearest(game, strength) for strength in STRENGTHS}
        best = max(chances, key=chances.__getitem__)
        reason = msg("hint.wall", best=best, n=round(100 * chances[best]), hits=wall_hits(best))
    else:
        best = max(STRENGTHS, key=landings)
        reason = msg("hint.table", best=best, n=landings(best))
    return Advice(f"flick {max(1, min(10, best + situation.rng.randint(-wobble, wobble)))}", reason)
