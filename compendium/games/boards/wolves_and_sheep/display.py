"""The table of Wolves and Sheep: a meadow, with a forest on either side."""

from collections.abc import Iterator
from dataclasses import dataclass

from compendium.games.boards.display import SQUARES, Chequers, close_up, posed
from compendium.games.boards.draughts.display import JumpingDisplay
from compendium.games.boards.wolves_and_sheep.rules import PACK, SHEEP, WOLF, WolvesAndSheep
from compendium.layout import Box, CutOut, Figure, Look, Part, Pictures, Script, SeatNote
from compendium.message import msg

_ONE_WOLF = {"rules": "classic"}


@dataclass(frozen=True)
class Sheep(Look):
    width = 0.98


@dataclass(frozen=True)
class Wolf(Look):
    width = 1.04


@dataclass(frozen=True)
class Meadow:
    """Flowers, and the fold along the sheep's edge."""

    turned: bool


@dataclass(frozen=True)
class Forest:
    """A strip of toy pines."""


class WolvesAndSheepDisplay(JumpingDisplay):
    game: WolvesAndSheep
    pictures = Pictures(
        table=Script(
            2, "a4-b5, e10-d9, b3-a4, g10-h9, c4-d5, d9-e8, d3-c4, h9-g8, e4-f5, e8-d7", picked=["g4"]
        ),
        tile=CutOut(posed("c4 e4 g4 d5 h5 f5", "e6 g6"), Box(298, 256, 308, 187), tilt=-6),
        steps=[
            close_up(posed("e4 c4 g4 d3 f3", "c6", "e4"), 2, 3),
            close_up(posed("d5 g4 f3 c2 e2 g2", "e6", "e6", to_move=PACK), 2, 3),
            close_up(posed("b9 d9 a8 c8 d7 b7", "a10 c10", "d7"), 0, 0),
        ],
        steps_with={
            ("rules", "classic"): [
                close_up(posed("e4 c4 g4 d3 f3", "c6", "e4", options=_ONE_WOLF), 2, 3),
                close_up(posed("d5 g4 f3 c2 e2", "e6", "e6", to_move=PACK, options=_ONE_WOLF), 2, 3),
                close_up(posed("b9 d9 a8 d7 b7", "c10", "d7", options=_ONE_WOLF), 0, 0),
            ]
        },
    )
    looks = {SHEEP: Sheep(), WOLF: Wolf()}

    def figures(self) -> Iterator[Part]:
        yield Figure(Chequers(self.grid.size, self.turned, "grass"), SQUARES)
        yield Figure(Meadow(self.turned), SQUARES)

    def beside(self, seat: int) -> Iterator[Part]:
        forest = self.tray(seat, 624)
        if seat == PACK and self.game.options.rules != "classic":
            yield from super().beside(seat)
            top = forest.y if seat == self.viewpoint.near else forest.y + 434
            forest = Box(forest.x, top, forest.w, 190)
        yield Figure(Forest(), forest)

    def seat_note(self, seat: int) -> SeatNote:
        count = self.game.force(seat)
        return SeatNote(msg(f"side.{seat}", n=count), count, msg(f"unit.{seat}", n=count))
