"""How Imperial looks: a rack of counters for each player."""

from collections.abc import Mapping
from dataclasses import dataclass

from compendium.games.display.stills import card, step
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.imperial.rules import HONOURS, SHOWED_IMPERIAL, Imperial
from compendium.layout import TILE, Box, CutOut, Figure, Label, Part, Pictures, Row, Script
from compendium.message import Text, msg


@dataclass(frozen=True)
class Rack:
    seat: int
    counters: int
    imperials: int
    target: int


def _rack(box: Box, seat: int, counters: int, imperials: int, target: int) -> Figure:
    return Figure(Rack(seat, counters, imperials, target), box)


class ImperialDisplay(TrickDisplay[Imperial]):
    rests = {**TrickDisplay.rests, SHOWED_IMPERIAL: 1200}
    pictures = Pictures(
        table=Script(
            2,
            "KS, 8S, KD, 9D, QS, TS, 7H, 9H, TC",
            seed=4,
            position={"scores": [1, 1], "deal": 3, "counters": [2, 1]},
        ),
        tile=CutOut(
            [
                card("KC", (170, 92), 112, -10),
                card("7C", (280, 92), 112, 10),
                _rack(Box(34, 100, 380, 160), 0, 4, 2, 2),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.imperial"), "QC QH QS QD"),
            step(msg("step.honours"), "KS QS JS AS 7S"),
            step(msg("step.rack"), "", _rack(Box(14, 120, 272, 114), 0, 6, 1, 1)),
        ],
    )
    unit = "unit.imperials"

    def badges(self) -> Mapping[str, Text]:
        return {f"{rank}{self.game.trump}": "+1" for rank in HONOURS}

    def picture(self) -> list[Part]:
        game, parts = self.game, list[Part]()
        for seat, row in zip(
            game.round_from(self.viewpoint.near)[::-1], self.places.picture.rows(2), strict=True
        ):
            parts += [
                Label(msg("name", who=seat), (row.cx, row.y + 14), style="felt", seat=seat, width=row.w),
                _rack(
                    Box(row.x, row.y + 32, row.w, 100),
                    seat,
                    game.counters[seat],
                    game.totals[seat],
                    game.target,
                ),
            ]
        return parts

    def sums(self) -> list[Row]:
        return [
            line(msg("name", who=seat), msg("counters-for", n=count, reason=reason))
            for (seat, reason), count in sorted(self.game.earned.items())
        ]
