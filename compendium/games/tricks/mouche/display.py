"""How Mouche looks: the pot in five heaps, and a fly on whoever has paid."""

from dataclasses import dataclass, replace

from compendium.games.display.stills import fan, step
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.mouche.rules import ANTE, SHOWED_MOUCHE, WALKED_OVER, Mouche
from compendium.layout import TILE, Box, Chips, CutOut, Figure, Label, Part, Pictures, Row, Script, Sheet
from compendium.message import Text, msg


@dataclass(frozen=True)
class Fly:
    """It sits by whoever has paid the mouche."""


def _heaps(box: Box, heaps: int, each: int) -> list[Part]:
    """What is left of the pot's five heaps, none drawn taller than one stack."""
    return [
        Chips(
            f"heap {index}",
            min(10, each) if index < heaps else 0,
            (place.cx, place.bottom),
            place.w - 4,
            counted=False,
        )
        for index, place in enumerate(box.columns(5))
    ]


class MoucheDisplay(TrickDisplay[Mouche]):
    rests = {**TrickDisplay.rests, WALKED_OVER: 700, SHOWED_MOUCHE: 1500}
    pictures = Pictures(
        table=Script(
            4,
            "exchange, 6D, 7H, JD, done, exchange, 9H, TC, done, exchange, TH, AH, JC, done, exchange, "
            "8H, AC, done, KH, QH, JH, QS, KD, 8D, QD, AD",
            seed=4,
        ),
        tile=CutOut(
            [fan("KC QC JC AC 9C", Box(12, 96, 300, 170), 112), Figure(Fly(), Box(236, 14, 200, 200))], TILE
        ),
        steps=[
            step(msg("step.pot"), "", *_heaps(Box(14, 120, 272, 110), 5, 6)),
            step(msg("step.mouche"), "KC QC AC 9C 7C"),
            step(msg("step.pays"), "", Figure(Fly(), Box(60, 96, 180, 180))),
        ],
    )
    unit = "unit.tokens"

    def detail(self) -> Text:
        return msg("penalty", n=self.game.penalty)

    def picture(self) -> list[Part]:
        game, box = self.game, Box.around(self.places.picture.centre, 210, 120)
        heaps = min(5, game.pot // game.share)
        caption = Label(
            msg("pot", n=game.pot), (box.cx, box.bottom - 22), msg("a-trick", n=game.share), "felt"
        )
        return [*_heaps(Box(box.x, box.y, box.w, 68), heaps, game.share), caption]

    def overlay(self) -> list[Part]:
        def perch(seat: int) -> Box:
            shelf = self.shelf_of(seat)
            return Box.around((shelf.x + min(168, shelf.w - 18), shelf.cy), 56, 56)

        return [
            Figure(Fly(), perch(seat), duration=700, key=f"fly {n}")
            for n, seat in enumerate(self.game.payers)
        ]

    def sums(self) -> list[Row]:
        game = self.game
        rows = [line(msg("sum.pot"), msg("pot-of", n=5 * game.share, ante=ANTE, share=game.share))]
        if not game.tricks and len(game.in_play(0)) > 1:
            rows.append(line(msg("mouche"), cards=game.held(game.turn)))
        return rows

    def account(self) -> Sheet:
        return replace(
            super().account(),
            note=msg("left-in-pot", n=self.game.pot) if self.game.pot and self.game.result else None,
        )
