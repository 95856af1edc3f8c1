"""421: a hand is worth the tokens that it may unload, less those that it may be given."""

from compendium.games.dice.four_two_one.rules import FourTwoOne
from compendium.games.dice.player.hands import improve
from compendium.games.dice.rules import Faces
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

# The worst seat gets the value of another's hand.
_USUAL_VALUE = 3


def judge(situation: Situation[FourTwoOne]) -> Judgement:
    game = situation.game

    def prize(hand: Faces, best: float, worst: float) -> float:
        return best * min(game.value(hand), game.points[game.turn] or 1) - _USUAL_VALUE * worst

    return improve(situation, prize, stake=2 * _USUAL_VALUE)
