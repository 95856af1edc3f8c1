"""Alliance: the order of the moves makes no difference to how short the row gets."""

from compendium.games.patience.alliance.rules import Alliance
from compendium.message import msg
from compendium.search.judgement import CHANCE, Judgement
from compendium.search.situation import Situation


def judge(situation: Situation[Alliance]) -> Judgement:
    reason = msg("hint.allies", n=len(situation.game.row) - 1)
    return Judgement(dict.fromkeys(situation.moves, 0), CHANCE, lambda _: reason)
