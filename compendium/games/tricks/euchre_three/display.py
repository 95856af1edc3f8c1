"""How Euchre for Three looks: as Euchre, with the two spare cards beside the kitty."""

from compendium.engine.script import dealt
from compendium.games.display.stills import card, fan, step
from compendium.games.tricks.euchre.display import BOWERS, EuchreDisplay
from compendium.games.tricks.euchre_three.rules import SPARE
from compendium.layout import TILE, Box, CutOut, Label, Part, Pictures, Pile, Script
from compendium.message import msg

PICTURES = Pictures(
    table=Script(
        3,
        "order, 9C",
        packs=[dealt("JS JC AS KD TH", "AH QH TC QD 9D", "9S 9H 9C KC QC", then="AD TS QS")],
        position={"scores": [4, 6, 3], "deal": 4},
    ),
    tile=CutOut(
        [
            card("JC", (100, 146), 140, -10),
            card("JS", (190, 140), 140, 4),
            fan("?? ??", Box(284, 70, 156, 150), 90),
            Label("+2", (362, 232), size=26),
        ],
        TILE,
    ),
    steps=[BOWERS, step(msg("spare"), "?? ??"), step(msg("step.three"), "AS KS JS")],
)


class EuchreForThreeDisplay(EuchreDisplay):
    pictures = PICTURES

    def stock(self) -> list[Part]:
        spare = self.game.table[SPARE]
        if not spare or self.game.playing:
            return [*super().stock(), Pile(SPARE, spare, Box(196, 250, 1, 1), 40, face_down=True)]
        return [
            *super().stock(),
            Pile(SPARE, spare, Box(40, 188, 180, 104), 70, "fan", face_down=True),
            Label(msg("spare.tag"), (130, 312), msg("spare.tag.more"), size=16, width=224),
        ]
