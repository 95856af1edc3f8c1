"""Polignac: keep the jacks out of your tricks, and above all the jack of spades."""

from collections.abc import Mapping, Sequence

from compendium.engine import HIDDEN, Stage
from compendium.games.display.figures import Hat
from compendium.games.display.stills import card, step
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.scoring import line
from compendium.games.tricks.table import TrickTable
from compendium.layout import (
    TILE,
    Box,
    Cell,
    Figure,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Text, msg

POLIGNAC, GENERAL = "JS", 5
PENALTIES = {"JD": 1, "JC": 1, "JH": 1, POLIGNAC: 2}


class Polignac(TrickGame):
    lowest_wins = True
    pictures = Pictures(
        table=Script(
            5,
            "8S, 9S, 7S, TS, JC, 9D, AH, KD, QD, TD, JS, AD, KC, QS, 9C, TH, 8H, 9H",
            seed=4,
            position={"scores": [3, 6, 1, 0, 5], "deal": 4},
        ),
        tile=Shot(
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

    def card_value(self, card: str) -> int:
        return PENALTIES.get(card, 0)

    def jacks(self, seat: int) -> list[str]:
        return [jack for jack in PENALTIES if jack in self.captured(seat)]

    def start(self) -> Stage:
        yield from self.deal_cards(len(self.pack) // self.players)
        return self.lead

    def score_deal(self) -> Stage:
        seats, general = range(self.players), self.turn
        if self.taken(general) == self.trick_count:
            rewarded = self.options["general"] == "rewarded"
            gains = [GENERAL * ((seat == general) != rewarded) for seat in seats]
            sums = [line(msg("sum.general"), msg(f"general.{self.options['general']}"))]
            title = msg("title.general", who=general)
        else:
            gains = [self.points(self.jacks(seat)) for seat in seats]
            sums = [
                line(msg("name", who=seat), msg("penalty", n=gains[seat]), self.jacks(seat))
                for seat in seats
                if gains[seat]
            ]
            caught = [seat for seat in seats if POLIGNAC in self.jacks(seat)]
            title = msg("title.caught", who=caught) if caught else msg("title.escaped")
        yield from self.book(title, sums, gains, msg("played"))
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return PolignacTable(self, sight).layout()


class PolignacTable(TrickTable[Polignac]):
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
