"""The tower trick's magician."""

from compendium.games.dice.player.conjuring import answer_sum
from compendium.games.dice.tower_trick.rules import TowerTrick
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[TowerTrick]) -> Judgement:
    game = situation.game
    return answer_sum(situation, f"{game.dice_count} × 7 − {game.told}", game.hidden_total())
