"""Zanzi: a hand is worth its points, and those that it keeps from a rival."""

from compendium.games.dice.player.hands import improve
from compendium.games.dice.rules import Faces
from compendium.games.dice.zanzi.rules import Zanzi
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

_USUAL_SCORE = 150


def judge(situation: Situation[Zanzi]) -> Judgement:
    game = situation.game
    needed = game.target - game.points[game.turn]
    # Keeping a rival from scoring is all that counts if one could go out.
    rival_is_near = any(game.target - game.points[seat] <= _USUAL_SCORE for seat in game.others(game.turn))
    denied = game.target if rival_is_near else _USUAL_SCORE

    def prize(hand: Faces, best: float, worst: float) -> float:
        return best * (min(game.value(hand), needed) + denied)

    return improve(situation, prize, stake=_USUAL_SCORE + denied)
