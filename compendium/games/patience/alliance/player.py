"""Alliance: the order of the moves makes no difference to how short the row gets."""

from compendium.games.patience.alliance.rules import Alliance
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise(situation: Situation[Alliance]) -> Advice:
    return Advice(situation.moves[0], msg("hint.allies"))
