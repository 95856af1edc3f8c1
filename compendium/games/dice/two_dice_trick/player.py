"""The two-dice trick's helper and magician."""

from compendium.games.dice.player.conjuring import answer, answer_sum
from compendium.games.dice.two_dice_trick.rules import SURPLUS, TwoDiceTrick, sums
from compendium.message import msg
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[TwoDiceTrick]) -> Judgement:
    game = situation.game
    if not game.told:
        return answer_sum(situation, *sums(game.hidden)[game.step])
    rest = game.told - SURPLUS
    word = situation.moves[0].split()[0]
    if word == "answer":
        return answer_sum(situation, f"{game.told} − {SURPLUS}", rest)
    face = rest // 10 if word == "first" else rest % 10
    return answer(situation, f"{word} {face}", msg(f"hint.{word}", n=face))
