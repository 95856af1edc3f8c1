"""The three-dice trick's magician."""

from compendium.games.dice.player.conjuring import answer_sum
from compendium.games.dice.three_dice_trick.rules import ThreeDiceTrick
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[ThreeDiceTrick]) -> Advice:
    told = situation.game.told
    return answer_sum(situation, f"({told} − 7) : 9", (told - 7) // 9)
