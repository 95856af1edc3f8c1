"""The table of Losing Draughts, where it is the pieces left that count."""

from compendium.games.boards.display import close_up, posed
from compendium.games.boards.draughts.display import CZECH, JumpingDisplay
from compendium.layout import Box, CutOut, Pictures, SeatNote
from compendium.message import msg


class LosingDraughtsDisplay(JumpingDisplay):
    pictures = Pictures(
        table=posed(
            "a1 c1 g1 i1 b2 f2 h2 e3 i3 a3 b4",
            "f6 e5 d8 i7 b10 f10 j10 a9 i9 j8",
            "e3",
            "b2-c3, b10-c9, i1-j2, i9-h8, a1-b2, j10-i9, b4-a5, e5-f4",
        ),
        tile=CutOut(posed("a3", "b4 d4 f4 h6", "a3"), Box(150, 200, 560, 340), tilt=-5),
        steps=[
            close_up(posed("d4 b2 f2", "f6 b6", "d4", options=CZECH), 1, 2, size=8),
            close_up(posed("b2 f2", "c3 e5", "b2", options=CZECH), 1, 2, size=8),
            close_up(posed("d4", "e5 b6 f6", "e5", to_move=1, options=CZECH), 1, 2, size=8),
        ],
    )

    def seat_note(self, seat: int) -> SeatNote:
        return SeatNote(msg(f"side.{seat}"), self.game.force(seat), msg("unit.left"))
