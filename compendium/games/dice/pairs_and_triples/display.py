"""The table of Pairs and Triples."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, nothing, stills
from compendium.games.dice.pairs_and_triples.rules import PairsAndTriples
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import pair_value
from compendium.message import msg


@dataclass(frozen=True)
class Orchard(Illustration):
    """A cherry tree for each player: a pair hangs two cherries on a stalk, and three alike a bunch."""

    bunches: Sequence[Sequence[tuple[int, int]]]
    """For each seat: how many cherries each bunch has, and its points."""


def _alike(dice: Faces) -> int:
    return max(map(dice.count, dice))


class PairsAndTriplesDisplay(IllustratedDisplay[PairsAndTriples]):
    legend = ((5, 5, 2), (6, 6, 6), (1, 2, 3))
    pictures = stills(legend, 5, players=2, tile_top=110, dice=[5, 5, 2, 3, 3, 3, 4, 1, 4, 6, 6, 2, 2, 2, 2])

    def illustration(self) -> Orchard:
        bunches = [
            [(_alike(dice), pair_value(dice)) for dice in throws] for throws in self.game.scoring_throws
        ]
        return Orchard(self.play(), bunches)

    def read(self, dice: Faces) -> Caption:
        if _alike(dice) == 3:
            return Caption(msg("triple"), pair_value(dice), row=2)
        return Caption(msg("pair"), pair_value(dice), row=1) if _alike(dice) == 2 else nothing(row=3)
