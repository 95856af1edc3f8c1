"""The table of the tower trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.conjuring import TrickDisplay, amaze_me
from compendium.games.dice.display.figures import TrickIllustration
from compendium.games.dice.display.illustrated import dice_step, picture_step, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.conjuring import WORKED_OUT
from compendium.games.dice.rules.throws import FACES
from compendium.games.dice.tower_trick.rules import TowerTrick
from compendium.layout import Cell, CutOut
from compendium.message import Text, msg


@dataclass(frozen=True)
class Tower(TrickIllustration):
    """A tower of dice behind a curtain, which opens as the tower comes apart."""

    height: int


def conjure(top: int) -> Cell:
    return Cell(msg("wonder.total", n=28 - top) if top in FACES else msg("wonder.face"))


def _tower_of(*faces: int) -> dict[int, CutOut]:
    return {
        1: dice_step(faces, "legend.1"),
        3: picture_step(1, 2, options={"dice": str(len(faces))}, dice=faces),
    }


class TowerTrickDisplay(TrickDisplay[TowerTrick]):
    example = (2, 6, 1, 5)
    legend = ((2, 6, 1, 5), (5,))
    pictures = (
        stills(legend, "throw", players=2, tile_top=190, dice=list(example))
        .under("dice", "3", _tower_of(6, 1, 5))
        .under("dice", "5", _tower_of(3, 2, 6, 1, 5))
    )
    mind_reading = amaze_me(steps=3, digits=1, answer=conjure)
    rests = {**TrickDisplay.rests, WORKED_OUT: 500}

    def illustration(self) -> Tower:
        return Tower(self.play(), self.act(), self.game.dice_count)

    def gives_hints(self) -> bool:
        return self.game.options.hints

    def chalk(self) -> Sequence[str]:
        game = self.game
        if not game.told or (game.right is None and not self.gives_hints()):
            return []
        whole = 7 * game.dice_count
        total = "?" if game.right is None else game.hidden_total()
        return [f"{game.dice_count} × 7 = {whole}", f"{whole} − {game.told} = {total}"]

    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        *covered, top = faces
        unseen = [*(side for face in covered for side in (7 - face, face)), 7 - top]
        pairs = " + ".join(f"({7 - face} + {face})" for face in faces)
        return [
            (msg("reason.hidden"), f"{' + '.join(map(str, unseen))} = {sum(unseen)}"),
            (msg("reason.sevens"), f"{pairs} = {7 * len(faces)}"),
            (msg("reason.top"), f"{7 * len(faces)} − {top} = {sum(unseen)}"),
        ]
