"""How Polignac looks: the four jacks with their prices, and a top hat on the worst."""

from collections.abc import Mapping, Sequence

from compendium.engine import HIDDEN
from compendium.games.display.figures import Hat
from compendium.games.display.stills import card, step
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.polignac.rules import PENALTIES, POLIGNAC, Polignac
from compendium.layout import TILE, Box, Cell, CutOut, Figure, Paper, Part, Pictures, Row, Script, Sheet
from compendium.message import Text, msg


class PolignacDisplay(TrickDisplay[Polignac]):
    pictures = Pictures(
        table=Script(
            5,
            "8S, 9S, 7S, TS, JC, 9D, AH, KD, QD, TD, JS, AD, KC, QS, 9C, TH, 8H, 9H",
            seed=4,
            position={"scores": [3, 6, 1, 0, 5], "deal": 4},
        ),
        tile=CutOut(
            [
                card("JH", (84, 216), 112, -16),
                card("JD", (364, 216), 112, 16),
                card(POLIGNAC, (224, 230), 186),
                Figure(Hat("top"), Box(139, 8, 190, 133)),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.follow"), "9C KC 7C"),
            step("1 + 1 + 1", "JD JC JH"),
            step(msg("step.polignac"), POLIGNAC, Figure(Hat("top"), Box(108, 68, 96, 67))),
        ],
    )

    def headline(self) -> Text:
        return msg("aim")

    def detail(self) -> Text:
        return msg("ends-at", n=self.game.target)

    def badges(self) -> Mapping[str, Text]:
        return {jack: f"+{points}" for jack, points in PENALTIES.items()}

    def trophies(self, seat: int) -> Sequence[str]:
        return self.game.jacks(seat)

    def picture(self) -> list[Part]:
        """The four jacks, with what each costs; face down until somebody takes it."""
        takers = {jack: seat for seat in range(self.game.players) for jack in self.game.jacks(seat)}
        rows = [
            Row([Cell(msg("jack", card=jack), style="bold") for jack in PENALTIES]),
            Row([Cell(cards=[jack if jack in takers else HIDDEN]) for jack in PENALTIES], height=2.2),
            Row([Cell(points, takers.get(jack), style="bold") for jack, points in PENALTIES.items()]),
        ]
        return [Paper(Sheet(None, rows, [1] * 4, "c"), Box.around(self.places.picture.centre, 212, 126))]

    def overlay(self) -> list[Part]:
        boxes = [self.trophy_box(s) for s in range(self.game.players) if POLIGNAC in self.game.jacks(s)]
        return [Figure(Hat("top"), Box.around((box.right - 18, box.y - 8), 50, 35)) for box in boxes]

    def sums(self) -> list[Row]:
        game = self.game
        if game.general() is not None:
            return [line(msg("sum.general"), msg(f"general.{game.options.general}"))]
        return [
            line(msg("name", who=seat), msg("penalty", n=game.points(jacks)), jacks)
            for seat in range(game.players)
            if (jacks := game.jacks(seat))
        ]
