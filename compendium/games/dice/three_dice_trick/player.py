"""The three-dice trick's magician."""

from compendium.games.dice.player.conjuring import answer_sum
from compendium.games.dice.three_dice_trick.rules import ThreeDiceTrick
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[ThreeDiceTrick]) -> Judgement:
    told = situation.game.told
    return answer_sum(situation, f"({told} − 7) ÷ 9", (told - 7) // 9)
