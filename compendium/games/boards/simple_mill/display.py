"""The table of Simple Mill, with large stones."""

from compendium.games.boards.display import STONES, posed
from compendium.games.boards.lightning_mill.display import LightningMillDisplay
from compendium.games.boards.mill.display import WHOLE_BOARD
from compendium.layout import Box, CutOut, Pictures, Script

_SMALL = {"board": "nine-points"}


class SimpleMillDisplay(LightningMillDisplay):
    pictures = Pictures(
        table=Script(2, "b4, d2, a4, c4, d6, f4, a4-a7, d2-d3", picked=["d6"]),
        tile=CutOut(
            posed("a1 b2 c2", "b1 a3 a2", moves="c2-c3", options=_SMALL), Box(-10, 46, 922, 560), tilt=-9
        ),
        steps=[
            CutOut(Script(2, "a4, d5, b4"), WHOLE_BOARD),
            CutOut(posed("a4 b4 c5", "d6 d2 g1", "c5"), WHOLE_BOARD),
            CutOut(posed("a4 b4 c5", "d6 d2 g1", moves="c5-c4"), WHOLE_BOARD),
        ],
        steps_with={
            ("board", "nine-points"): [
                CutOut(Script(2, "a1, b1, b2", options=_SMALL), WHOLE_BOARD),
                CutOut(posed("a1 b2 c2", "b1 a3 a2", "c2", options=_SMALL), WHOLE_BOARD),
                CutOut(posed("a1 b2 c2", "b1 a3 a2", moves="c2-c3", options=_SMALL), WHOLE_BOARD),
            ]
        },
    )
    looks = STONES

    def size(self) -> float:
        return 120 if self.game.rules.board == "nine-points" else 72
