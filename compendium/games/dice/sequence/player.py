"""Sequence: a hand that is no sequence can at best have the round played again."""

from compendium.games.dice.player.hands import improve
from compendium.games.dice.rules import Faces
from compendium.games.dice.sequence.rules import DiceSequence
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[DiceSequence]) -> Judgement:
    def prize(hand: Faces, best: float, worst: float) -> float:
        return best if situation.game.value(hand) else best / 2

    return improve(situation, prize)
