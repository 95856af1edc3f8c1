"""The table of Lightning Mill."""

from collections.abc import Mapping

from compendium.games.boards.display import SQUARES, posed
from compendium.games.boards.mill.display import MillDisplay
from compendium.layout import Box, CutOut, Pictures, Script

_INNER = SQUARES.inset(66)


class LightningMillDisplay(MillDisplay):
    pictures = Pictures(
        table=Script(2, "b2, c3, f4, d3, e3, d6, b2-d2, c3-c4", picked=["f4"]),
        tile=CutOut(posed("b2 d2 f4", "c3 d3 e4", moves="f4-f2"), Box(205, 275, 494, 300), tilt=-8),
        steps=[
            CutOut(Script(2, "b2, c3, d2"), _INNER),
            CutOut(posed("b2 d2 f4", "c3 d3 d6", "f4"), _INNER),
            CutOut(posed("b2 d2 f4", "c3 d3 d6", moves="f4-f2"), _INNER),
        ],
    )

    def counts(self, seat: int) -> Mapping[str, int]:
        game = self.game
        mills = game.rules.web.closed(game.position.cells, game.rules.sides[seat])
        return {"turns": (game.turns + 1 - seat) // 2, "mills": len(mills)}
