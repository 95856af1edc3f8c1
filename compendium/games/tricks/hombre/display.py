"""How Hombre looks: a plumed hat, and three stacks of tricks side by side."""

from compendium.games.display.figures import Hat
from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import won
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.hombre.rules import Hombre
from compendium.layout import TILE, Box, CutOut, Figure, Label, Part, Pictures, Pile, Script
from compendium.message import Text, msg


class HombreDisplay(TrickDisplay[Hombre]):
    pictures = Pictures(
        table=Script(
            3,
            "pass, stand, KD, QD, 4D, 4S, 6S, 7S, KS, 5S, 2H, 6H, KH, 4H, JD",
            seed=4,
            position={"scores": [4, 2, 6], "deal": 7},
        ),
        tile=CutOut(
            [
                card("KS", (96, 190), 116, -22),
                card("QS", (352, 190), 116, 22),
                Figure(Hat("plumed"), Box(74, 24, 300, 210)),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.hombre"), "", Figure(Hat("plumed"), Box(30, 100, 240, 168))),
            step(msg("step.exchange"), "2C 4D 3S 6D 5C"),
            step("4 : 3 : 2", "KS QS 5S"),
        ],
    )

    def roles(self, seat: int) -> list[Text]:
        roles = super().roles(seat)
        return [msg("role.hombre"), *roles] if seat == self.game.maker else roles

    def shelf(self, seat: int) -> list[Part]:
        at = self.shelf_of(seat).moved(0, 4).centre
        return [Figure(Hat("plumed"), Box.around(at, 104, 72))] if seat == self.game.maker else []

    def picture(self) -> list[Part]:
        """Three stacks of tricks side by side, so that the tallest is plain to see."""
        game, parts = self.game, list[Part]()
        for seat, column in zip(
            game.round_from(self.viewpoint.near), self.places.picture.columns(3), strict=True
        ):
            cards, count, foot = game.table[won(seat)], game.taken(seat), column.bottom - 60
            parts.append(Pile(f"stack {seat}", [], Box.around((column.cx, foot - 6), 1, 1), 44, outline=""))
            for level in range(count):
                box = Box.around((column.cx, foot - 6 - 9 * level), 1, 1)
                parts.append(Pile(f"stack {seat} {level}", cards[3 * level :][:3], box, 44, face_down=True))
            at = (column.cx, column.bottom - 14)
            parts.append(Label(count, at, seat=seat, width=column.w, lit=seat == game.maker))
        return parts
