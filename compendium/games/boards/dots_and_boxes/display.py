"""The table of Dots and Boxes: dotted paper, with the players' crayons beside it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import dist

from compendium.games.boards.display import Pen
from compendium.games.boards.display_filling import FillingDisplay
from compendium.games.boards.dots_and_boxes.rules import DotsAndBoxes
from compendium.games.boards.filling import bits_of
from compendium.layout import (
    Board,
    Box,
    CutOut,
    Figure,
    Gesture,
    Layout,
    Look,
    Pictures,
    Piece,
    Point,
    Script,
)
from compendium.message import Msg, Text, msg

FIELD = Box(184, 42, 552, 552)


@dataclass(frozen=True)
class Dot(Look):
    """It can be carried to its neighbour, to draw the line between them."""

    width = 0.42


@dataclass(frozen=True)
class Line(Look):
    upright: bool


@dataclass(frozen=True)
class DottedPaper:
    """Its box reaches from the first dot to the last."""

    size: int
    lines: Mapping[Point, Line]
    """By their middles."""
    boxes: Mapping[Point, int]
    """The owner of each, by its centre."""
    last: Point | None
    names: Sequence[Text]


def _drawn(moves: str, size: int = 3) -> Script:
    """`a1b1` is the line `a1-b1`."""
    return Script(
        2, ", ".join(f"{line[:2]}-{line[2:]}" for line in moves.split()), options={"size": str(size)}
    )


_SMALL = "a3b3 c4d4 b2b3 a2a3 c1c2"
_GOING = (
    "b3c3 b3b4 c3c4 b4c4 d3d4 d4e4 c4d4 c3d3 e3e4 d3e3 a5b5 c5c6 e5f5 a1b1 d1d2 e2f2 b2c2 b4b5 b5c5 c4c5 "
    "e1f1 a2a3 d5d6 f3f4"
)


class DotsAndBoxesDisplay(FillingDisplay[DotsAndBoxes]):
    pictures = Pictures(
        table=_drawn(_GOING, 5),
        tile=CutOut(_drawn(_GOING, 5), Box(226, 128, 460, 279.3), tilt=5),
        steps=[
            CutOut(_drawn(moves), FIELD.inset(-24), tilt=-2)
            for moves in (_SMALL, f"{_SMALL} a2b2", f"{_SMALL} a2b2 b3c3 c2c3 b2c2 d3d4 c3d3 c3c4")
        ],
    )

    @property
    def pitch(self) -> float:
        return FIELD.w / self.game.options.size

    def at(self, *dots: int) -> Point:
        """The middle of these dots."""
        grid, step = self.game.lattice.dots, self.pitch / len(dots)
        return FIELD.x + step * sum(map(grid.file, dots)), FIELD.bottom - step * sum(map(grid.rank, dots))

    def layout(self) -> Layout:
        game, lattice, pitch = self.game, self.game.lattice, self.pitch
        middles = {line: self.at(*lattice.ends(line)) for line in lattice.names}
        last = None if game.last is None else middles[game.last]
        paper = DottedPaper(
            game.options.size,
            {middles[line]: Line(lattice.is_upright(line)) for line in bits_of(game.position.lines)},
            {
                self.at(box, box + lattice.dots.size + 1): seat
                for seat, boxes in enumerate(game.position.owned)
                for box in bits_of(boxes)
            },
            last,
            [msg("name", who=seat) for seat in range(game.players)],
        )
        # The keyboard's ring starts on the first, which is where the game is going on.
        lines = sorted(middles, key=lambda line: dist(middles[line], last or FIELD.centre))
        dots = {lattice.dots.name(dot): self.at(dot) for dot in lattice.dots.squares}
        board = Board(
            {lattice.names[line]: middles[line] for line in lines} | dots,
            pitch * 0.34,
            [Piece(Dot(), 0, name) for name in dots],
            areas={lattice.names[line]: self.area(line, middles[line]) for line in lines},
            marked=False,
            previews={
                name: Piece(Line(lattice.is_upright(line)), self.mover, name, pitch)
                for name, line in self.legal.items()
            },
        )
        return Layout(
            [Figure(paper, FIELD, 420 if game.run else 200, knock=0), *self.crayons(), board],
            self.status(),
            self.seat_notes(),
            [*self.gestures()],
            advice=msg("advice.neighbour") if self.viewpoint.picked else None,
        )

    def area(self, line: int, middle: Point) -> Box:
        along, across = self.pitch * 0.66, self.pitch * 0.5
        return Box.around(
            middle, *((across, along) if self.game.lattice.is_upright(line) else (along, across))
        )

    def gestures(self) -> Iterator[Gesture]:
        """The gap itself, or its two dots in either order."""
        for name in self.legal:
            start, end = name.split("-")
            yield from (Gesture(name, spots) for spots in ([name], [start, end], [end, start]))

    def crayons(self) -> Iterator[Figure]:
        """Clockwise from the left."""
        if self.game.players == 2:
            boxes = [Box(x, 110, 84, 440) for x in (16, 806)]
        else:
            boxes = [Box(x, y, 84, 304) for x, y in ((16, 16), (806, 16), (806, 338), (16, 338))]
        for seat in range(self.game.players):
            yield Figure(Pen(seat, "crayon", seat == self.viewpoint.to_move), boxes[seat], 140)

    def side(self, seat: int) -> Msg | None:
        return None

    def counts(self, seat: int) -> Mapping[str, Text]:
        game = self.game
        return {"lines": game.moves_made[seat], "run": game.longest_runs[seat], "boxes": game.scores()[seat]}
