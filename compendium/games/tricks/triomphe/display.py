"""How Triomphe looks: the stake, and three places for the tricks that the taker needs."""

from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import won
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.triomphe.rules import NEEDED, STAKES, Triomphe
from compendium.layout import TILE, Box, Chips, CutOut, Label, Part, Pictures, Pile, Row, Script
from compendium.message import Text, msg


class TriompheDisplay(TrickDisplay[Triomphe]):
    pictures = Pictures(
        table=Script(
            4,
            "stake 1, match, match, match, QC, KC, 8C, AS, QH, TH, 8H, 9S, 9C, TD",
            seed=6,
            position={"scores": [4, -3, 1, -2], "deal": 3},
        ),
        tile=CutOut(
            [
                Chips("stake", 5, (68, 186), 92, counted=False),
                card("KH", (180, 136), 96, -3),
                card("QH", (282, 136), 96, 2),
                Pile("third", [], Box.around((386, 136), 1, 1), 96, outline=3),
            ],
            TILE,
        ),
        steps=[
            step(
                "1 · 2 · 5",
                "",
                *(Chips(f"stake {n}", n, (58 + 92 * i, 220), 76) for i, n in enumerate(STAKES)),
            ),
            step(msg("step.ranks"), "KS QS JS AS TS"),
            step(msg("tricks", n=NEEDED), "?? ?? ??"),
        ],
    )
    unit = "unit.tokens"

    def roles(self, seat: int) -> list[Text]:
        roles = super().roles(seat)
        return [msg("role.taker"), *roles] if seat == self.game.maker else roles

    def shelf(self, seat: int) -> list[Part]:
        if seat != self.game.maker:
            return super().shelf(seat)
        box = self.shelf_of(seat)
        return [
            Chips("stake", self.game.stake, (box.x + 24, box.bottom - 6), 44, counted=False),
            Label(msg("stake-of", n=self.game.stake), (box.x + 56, box.cy), style="felt", align="left"),
        ]

    def picture(self) -> list[Part]:
        """Three places for the tricks that the taker needs; any more pile up on the third."""
        game, box = self.game, Box.around(self.places.picture.centre, 210, 124)
        cards = game.table[won(game.maker)] if game.maker is not None else []
        size, parts = game.players, list[Part]()
        for index, place in enumerate(Box(box.x, box.y + 32, box.w, 92).columns(NEEDED)):
            trick = cards[index * size : (index + 1) * size if index < NEEDED - 1 else None]
            parts.append(Pile(f"needed {index}", trick, place, 60, face_down=True, outline=index + 1))
        name = (
            msg("needed")
            if game.maker is None
            else msg("takes-tricks", who=game.maker, n=game.taken(game.maker))
        )
        return [*parts, Label(name, (box.cx, box.y + 12), style="felt", seat=game.maker, width=box.w)]

    def sums(self) -> list[Row]:
        others, stake = self.game.players - 1, self.game.stake
        heading = msg("sum.won" if self.game.taker_has_won() else "sum.lost")
        return [line(heading, f"{others} × {stake} = {others * stake}")]
