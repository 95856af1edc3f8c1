"""Six Piles: zips the piles of a suit together."""

from compendium.games.packs import RANKS
from compendium.games.patience.six_piles.rules import SixPiles, gap
from compendium.message import msg
from compendium.search.situation import Advice, Situation


def advise(situation: Situation[SixPiles]) -> Advice:
    """Moving cards onto a nearer rank zips two piles of a suit together, and cannot go on for ever."""
    game, legal = situation.game, situation.game.legal()

    def merit(move: str) -> tuple[int, int]:
        source, index, target = legal[move]
        run, onto = game.face_up(source), game.face_up(target)
        if not onto:
            return (1 if index == 0 else -1), game.down[source]
        rank = RANKS.index(run[index][0])
        if index == 0:
            return 3, rank
        nearer = gap(onto[-1], run[index]) < gap(run[index - 1], run[index])
        return (2 if nearer else -2), rank

    move = max(legal, key=merit)
    return Advice(
        move, msg({1: "hint.uncover", 2: "hint.nearer", 3: "hint.whole"}.get(merit(move)[0], "hint.allowed"))
    )
