"""How Whist looks: each side's first six tricks are bound into a book."""

from dataclasses import dataclass

from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import won
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.whist.rules import BOOK, HONOUR_POINTS, Whist
from compendium.layout import TILE, Box, CutOut, Figure, Label, Part, Pictures, Pile, Row, Script
from compendium.message import msg


@dataclass(frozen=True)
class Book:
    tricks: int


class WhistDisplay(TrickDisplay[Whist]):
    pictures = Pictures(
        table=Script(
            4,
            "2C, AC, 7C, 3C, AD, 3D, 4D, 2D, KD, QD, 8D, 6D, 4C, 2S, 5C, 8C, AH, 4H, 5H, 9H, 4S, 3S, "
            "AS, 6S, KC, JC, 2H, 6C, JD, 5D, 3H, 8S, 7H, 8H, TS, 6H, 9D, KS, 9C",
            seed=4,
            position={"scores": [4, 3, 4, 3], "deal": 5},
        ),
        tile=CutOut(
            [
                Figure(Book(BOOK), Box(26, 40, 160, 196)),
                card("QS", (268, 146), 124, -10),
                card("KS", (316, 136), 124, 0),
                card("AS", (366, 146), 124, 10),
            ],
            TILE,
        ),
        steps=[
            step(msg("trumps-are.H"), "?? ?? ?? 7H", sign="H"),
            step(msg("step.follow"), "9C KC 4C AC"),
            step(
                "8 − 6 = 2",
                "",
                Figure(Book(BOOK), Box(24, 104, 140, 172)),
                card("??", (208, 180), 84, 4),
                card("??", (240, 204), 84, 12),
            ),
        ],
    )

    def shelf(self, seat: int) -> list[Part]:
        """Each side's first six tricks are bound into a book, and the odd tricks lie beside it."""
        if self.place(seat) > 1:
            return []
        game, box = self.game, Box(20, 276, 224, 124) if seat == self.viewpoint.near else self.places.picture
        side = game.side(seat)
        tricks = game.taken(*side)
        cards = [card for member in side for card in game.table[won(member)]]
        odd = max(0, tricks - BOOK)
        book = Box(box.x, box.y + 20, 84, 104)
        beside = Box(box.x + 92, box.y + 62, min(132, 24 + 22 * odd), 60)
        count, names = msg("tricks", n=tricks), msg("name", who=tuple(side))
        return [
            Pile(won(seat), cards[odd:], book, 50, face_down=True),
            Figure(Book(min(BOOK, tricks)), book),
            Pile(f"odd {seat}", cards[:odd], beside, 40, "row", face_down=True),
            Label(count, (box.x + 94, box.y + 42), style="felt", size=19, align="left", width=130),
            Label(names, (box.x + 2, box.y + 2), style="felt", size=16, align="left", width=box.w),
        ]

    def sums(self) -> list[Row]:
        game = self.game
        tricks = game.taken(*game.side(game.winner()))
        rows = [line(msg("sum.odd-tricks"), f"{tricks} − {BOOK} = {tricks - BOOK}")]
        for honours in (game.honours(0), game.honours(1)):
            if len(honours) in HONOUR_POINTS:
                rows.append(line(msg("sum.honours"), cards=honours))
        return rows
