"""The table of draughts, on which a capture is clicked landing by landing."""

from collections.abc import Iterator, Mapping

from compendium.games.boards.display import BoardDisplay, close_up, continues, posed
from compendium.games.boards.draughts.moves import KINGS, MEN
from compendium.games.boards.draughts.rules import JumpingGame
from compendium.layout import Box, CutOut, Gesture, Pictures, Script
from compendium.message import Msg, msg

CZECH = {"rules": "czech"}


class JumpingDisplay(BoardDisplay[JumpingGame]):
    def gestures(self) -> Iterator[Gesture]:
        """Landing by landing, or from any landing straight to the end, where that can mean nothing else."""
        paths = {text: self.clicks(move) for text, move in self.legal.items()}
        for move, path in paths.items():
            yield Gesture(move, path)
            for clicked in (path[:count] for count in range(1, len(path) - 1)):
                rivals = [other for other in paths.values() if other != path and continues(other, clicked)]
                taken = {
                    *clicked,
                    path[len(clicked)],
                    *(s for other in rivals for s in other[len(clicked) :]),
                }
                if path[-1] not in taken:
                    yield Gesture(move, (*clicked, path[-1]))

    def advice(self) -> Msg:
        ends = {move.path[-1] for move in self.begun}
        return msg("advice.two-ways") if len(ends) < len(self.begun) else super().advice()

    def counts(self, seat: int) -> Mapping[str, int]:
        if len(self.game.rules.sides[seat]) == 1:
            return super().counts(seat)
        count = self.game.position.cells.count
        return {"pieces": count(MEN[seat]), "kings": count(KINGS[seat]), "taken": self.game.taken[seat]}


# Close-ups look the same on either board.
_STEP_AND_JUMP = [
    close_up(posed("d4 b2 d2 f2 e3", "b6 f6 h8", "d4", options=CZECH), 1, 2, size=8),
    close_up(posed("b2 f2", "c3 e5 b6", "b2", options=CZECH), 1, 2, size=8),
]


def _king(kind: str) -> CutOut:
    return close_up(posed("Kd6", "h4 b8", "d6", options=CZECH | {"king": kind}), 1, 0, size=8)


class DraughtsDisplay(JumpingDisplay):
    pictures = Pictures(
        table=Script(
            2,
            "b4-c5, e7-d6, c5xe7, d8xf6, h4-g5, f6xh4, i3xg5, i7-h6, g5xi7, j8xh6, f4-g5, h6xf4, e3xg5, "
            "g7-f6, g5xe7, f8xd6, d4-c5, d6xb4, a3xc5, h8-g7, c3-d4, g7-f6, g3-f4, e9-f8, j4-i5, c9-d8, "
            "h2-i3, d8-e7, i5-h6, i9-j8, f4-e5, c7-d6",
            picked=["e5"],
        ),
        tile=CutOut(
            posed("c3 e3 g3 b4 d4 Kf4 h4", "b6 d6 f6 h6 c7 e7 g7 c5", options=CZECH),
            Box(200, 172, 504, 306),
            tilt=8,
        ),
        steps=[*_STEP_AND_JUMP, _king("flying")],
        steps_with={("king", "short"): [*_STEP_AND_JUMP, _king("short")]},
    )
