"""Six Piles: zips the piles of a suit together."""

from compendium.games.patience.six_piles.rules import SixPiles
from compendium.games.patience.six_piles.sorting import NEARER, UNCOVERS, WHOLE_PILE, merit
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_REASONS = {UNCOVERS: "hint.uncover", NEARER: "hint.nearer", WHOLE_PILE: "hint.whole"}


def advise(situation: Situation[SixPiles]) -> Advice:
    piles = situation.game.piles()
    merits = {name: merit(piles, move) for name, move in situation.game.legal().items()}
    best = max(merits, key=merits.__getitem__)
    return Advice(best, msg(_REASONS.get(merits[best][0], "hint.allowed")))
