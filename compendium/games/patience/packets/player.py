"""Packets: tries every order of hops, for the one that leaves the shortest row."""

from functools import cache

from compendium.games.patience.packets.rules import Packets
from compendium.games.patience.row import are_allies
from compendium.message import msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation


def judge(situation: Situation[Packets]) -> Judgement:
    game, leaps = situation.game, situation.game.leaps()
    row = tuple(map(game.top, range(len(game.row))))

    def moved(row: tuple[str, ...], onto: int) -> tuple[str, ...]:
        return row[:onto] + row[onto + 1 :]

    @cache
    def shortest(row: tuple[str, ...]) -> int:
        allied = [at for at, (a, b) in enumerate(zip(row, row[2:], strict=False)) if are_allies(a, b)]
        return min((shortest(moved(row, at)) for at in allied), default=len(row))

    lengths = {move: shortest(moved(row, leaps[move][0])) for move in leaps}
    values = {move: -length for move, length in lengths.items()}
    return Judgement(values, Scale(equal=0, costly=2), lambda move: msg("hint.shortest", n=lengths[move]))
