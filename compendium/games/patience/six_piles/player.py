"""Six Piles: zips the piles of a suit together."""

from compendium.games.patience.six_piles.rules import SixPiles
from compendium.games.patience.six_piles.sorting import NEARER, UNCOVERS, WHOLE_PILE, merit
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

_REASONS = {UNCOVERS: "hint.uncover", NEARER: "hint.nearer", WHOLE_PILE: "hint.whole"}
# What one move does another can undo, so none is called a mistake.
_SCALE = Scale(equal=0.5, costly=10)


def judge(situation: Situation[SixPiles]) -> Judgement:
    piles, legal = situation.game.piles(), situation.game.legal()
    merits = {name: merit(piles, move) for name, move in legal.items()}

    def reason(name: str) -> Msg:
        source, index, _ = legal[name]
        return msg(_REASONS.get(merits[name][0], "hint.no-better"), card=piles.up[source][index])

    return Judgement({name: kind + rank / 100 for name, (kind, rank) in merits.items()}, _SCALE, reason)
