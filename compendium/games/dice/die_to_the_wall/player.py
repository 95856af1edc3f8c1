"""Die to the Wall: the strength most likely to end nearest."""

from compendium.games.dice.die_to_the_wall.rules import WALL, DieToTheWall
from compendium.games.dice.player.flicks import flick, reaches
from compendium.games.dice.rules.flicks import STRENGTHS
from compendium.message import msg
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

_RIVALS_STRENGTH = 7


def wall_hits(strength: int) -> int:
    return sum(reach >= WALL for reach in reaches(strength))


def _chance_of_nearest(game: DieToTheWall, strength: int) -> float:
    rivals = reaches(_RIVALS_STRENGTH)
    to_come = game.players - len(game.flicking.lying) - 1
    leads = [reach for reach in reaches(strength) if (game.to_beat() or 0) <= reach < WALL]
    return sum((sum(not lead < rival < WALL for rival in rivals) / 36) ** to_come for lead in leads) / 36


def judge(situation: Situation[DieToTheWall]) -> Judgement:
    chances = {strength: _chance_of_nearest(situation.game, strength) for strength in STRENGTHS}
    return flick(
        situation,
        chances,
        lambda best: msg("hint.wall", best=best, n=round(100 * chances[best]), hits=wall_hits(best)),
    )
