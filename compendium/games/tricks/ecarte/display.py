"""How Écarté looks: the points are beads that slide across."""

from dataclasses import dataclass

from compendium.games.display.stills import card, step
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.ecarte.rules import Ecarte
from compendium.layout import TILE, Box, CutOut, Figure, Label, Part, Pictures, Script
from compendium.message import msg


@dataclass(frozen=True)
class SlidingCounters:
    seat: int
    made: int
    of: int


class EcarteDisplay(TrickDisplay[Ecarte]):
    pictures = Pictures(
        table=Script(2, "play, KC, TC", seed=4, position={"scores": [3, 2], "deal": 5}),
        tile=CutOut(
            [
                card("KD", (96, 136), 140, -7),
                Figure(SlidingCounters(0, made=3, of=5), Box(190, 56, 240, 68)),
                Figure(SlidingCounters(1, made=1, of=5), Box(190, 148, 240, 68)),
            ],
            TILE,
        ),
        steps=[
            step(msg("move.propose"), "KH QS 9C 8D 7D"),
            step(msg("step.king"), "KH", sign="H"),
            step(msg("step.ranks"), "KS QS JS AS TS"),
        ],
    )

    def picture(self) -> list[Part]:
        game, parts = self.game, list[Part]()
        for seat, row in zip(
            game.round_from(self.viewpoint.near)[::-1], self.places.picture.inset(0, 24).rows(2), strict=True
        ):
            state = SlidingCounters(seat, game.totals[seat], game.target)
            parts += [
                Label(msg("name", who=seat), (row.cx, row.y + 16), style="felt", seat=seat, width=row.w),
                Figure(state, Box(row.x, row.y + 36, row.w, 66), 500),
            ]
        return parts
