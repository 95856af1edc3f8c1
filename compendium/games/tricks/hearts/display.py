"""The table of Hearts: a wine-red cloth with an arrow for the pass, and a moon that may rise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from compendium.engine import Moment
from compendium.games.display.stills import card, step
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.hearts.rules import MOON, MOON_IS_SHOT, QUEEN, Hearts
from compendium.layout import TILE, Box, CutOut, Figure, Part, Pictures, Point, Row, Script
from compendium.message import Text, msg


@dataclass(frozen=True)
class WineCloth:
    arrow: int = 0
    """The place that it points to, clockwise from the near one; 0 for none."""


@dataclass(frozen=True)
class NightSky:
    moon: float
    """From 0, behind the hills, to 1."""


class HeartsDisplay(TrickDisplay[Hearts]):
    rests = {**TrickDisplay.rests, MOON_IS_SHOT: 1800}
    pictures = Pictures(
        table=Script(
            4,
            "2C, AC, 7C, 9C, 4C, KS, 3C, KC, 2D, 5D, 3D, 8D, 6C, 8C, JC, QD, 6S, 5S, 3S, AS, 7D",
            seed=4,
            position={"scores": [21, 34, 8, 15], "deal": 4},
        ),
        tile=CutOut(
            [
                Figure(NightSky(1), Box(14, 14, 420, 244)),
                card("AH", (84, 176), 104, -16),
                card("KH", (148, 162), 104, -5),
                card(QUEEN, (226, 160), 124, 8),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.follow"), "9C KC 4C"),
            step("1 + 1 + 1", "2H 9H AH"),
            step(msg("step.queen"), QUEEN),
        ],
    )

    def headline(self) -> Text:
        game = self.game
        return msg("aim") if game.playing or not game.passes_by else msg("passing", way=str(game.passes_by))

    def detail(self) -> Text:
        game = self.game
        if not game.playing and game.passes_by:
            return msg("yours-go-to", who=game.receiver(self.viewpoint.near))
        return msg("hearts-free" if game.hearts_are_free() else "hearts-held")

    def badges(self) -> Mapping[str, Text]:
        return {QUEEN: "+13"}

    def trophies(self, seat: int) -> Sequence[str]:
        return self.game.penalty_cards(seat)

    def roles(self, seat: int) -> list[Text]:
        points = self.game.taken_points()[seat]
        return [f"+{points}"] if points else []

    def card_points(self, seat: int) -> int:
        """They are always on show, among the roles."""
        return 0

    def middle(self) -> list[Part]:
        _, *trick = super().middle()
        return [Figure(WineCloth(0 if self.game.playing else self.game.passes_by), self.places.ring), *trick]

    def picture(self) -> list[Part]:
        """The moon climbs for as long as one player has all the points."""
        points = self.game.taken_points()
        moon = max(points) / MOON if max(points) == sum(points) else 0
        return [Figure(NightSky(moon), Box.around(self.places.picture.centre, 200, 116), 700)]

    def cheer(self, moment: Moment) -> Point | None:
        return self.places.picture.centre if moment == MOON_IS_SHOT else None

    def sums(self) -> list[Row]:
        game, points = self.game, self.game.taken_points()
        if MOON in points:
            return [line(msg("played.moon"), msg("sum.moon", n=MOON))]
        return [
            line(msg("name", who=seat), f"+{taken}", game.penalty_cards(seat))
            for seat, taken in enumerate(points)
            if taken
        ]
