"""The table of Kalah: a carved plank, with the near player's pits in front and their store on the right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from compendium.games.boards.display_filling import FillingDisplay
from compendium.games.boards.filling import CHOSEN
from compendium.games.boards.kalah.rules import PITS, ROUTES, SIDES, SOWN, STORES, SWEPT, TAKEN, Kalah
from compendium.layout import (
    Board,
    Box,
    CutOut,
    Figure,
    Gesture,
    Label,
    Layout,
    Look,
    Part,
    Pictures,
    Piece,
    Script,
)
from compendium.message import Msg, Text, msg

PLANK = Box(12, 66, 880, 530)
PIT, STORE = (96, 150), (100, 330)
_PITCH = 106
_HOP, _LONGEST_SOWING, _GATHERING = 210, 2200, 600
_MOST_HOPS = 72


@dataclass(frozen=True)
class Beads(Look):
    """What lies in a bowl."""

    bowl: int
    count: int


@dataclass(frozen=True)
class Glow(Look):
    """The light in a pit that is about to be played."""


@dataclass(frozen=True)
class Plank:
    bowls: Sequence[Box]
    counts: Sequence[int]
    offered: Sequence[int] = ()
    last: int | None = None


@dataclass(frozen=True)
class Carrying:
    """Seeds on their way. It covers the plank until they have arrived."""

    before: Plank | None = None
    sowing: Sequence[int] = ()
    """The pit that is emptied, and then each bowl that gets a seed."""
    gathering: Sequence[tuple[int, int]] = ()
    """Each pit that is emptied, and the store that gets its seeds."""


def _spot(bowl: int) -> str:
    seat, index = divmod(bowl, PITS + 1)
    return f"store {seat}" if bowl in STORES else f"pit {seat} {index + 1}"


def _posed(near: list[int], far: list[int], moves: str = "") -> CutOut:
    script = Script(2, moves, position={"pits": [near, far], "stores": [7, 6]})
    return CutOut(script, Box(450, 76, 510, 510))


class KalahDisplay(FillingDisplay[Kalah]):
    rests = {CHOSEN: 0, SOWN: 120, TAKEN: 200, SWEPT: 300}
    pictures = Pictures(
        table=Script(2, "3, 6, 2, 1, 5, 3, 1, 5"),
        tile=CutOut(
            Script(2, position={"pits": [[2, 7, 5, 8, 3, 6], [4, 6, 1, 9, 5, 3]], "stores": [9, 4]}),
            Box(360, 262, 540, 327.9),
            tilt=-5,
        ),
        steps=[
            _posed([4, 4, 4, 4, 0, 0], [0, 4, 4, 4, 4, 6], "4"),
            _posed([4, 4, 4, 3, 0, 0], [5, 1, 4, 4, 4, 2], "4"),
            _posed([4, 4, 4, 1, 0, 2], [1, 7, 2, 4, 4, 2]),
        ],
    )

    def box(self, bowl: int) -> Box:
        seat, index = divmod(bowl, PITS + 1)
        side = 1 if seat == self.viewpoint.near else -1
        if bowl in STORES:
            return Box.around((PLANK.cx + side * 374, PLANK.cy - 3), *STORE)
        return Box.around((PLANK.cx + side * (index - 2.5) * _PITCH, PLANK.cy - 3 + side * 132), *PIT)

    def layout(self) -> Layout:
        game, counts = self.game, self.game.position.bowls
        boxes = [self.box(bowl) for bowl in range(len(counts))]
        pits = {text: SIDES[self.mover][move] for text, move in self.legal.items()}
        plank = Plank(boxes, counts, [*pits.values()], game.last_pit)
        board = Board(
            {_spot(bowl): box.centre for bowl, box in enumerate(boxes)},
            PIT[0],
            [Piece(Beads(bowl, count), 0, _spot(bowl)) for bowl, count in enumerate(counts)],
            scenery=[*map(_spot, STORES)],
            areas={_spot(bowl): box.inset(-5, -30) for bowl, box in enumerate(boxes)},
            marked=False,
            deepened=False,
            previews={_spot(pit): Piece(Glow(), 0, _spot(pit)) for pit in pits.values()},
        )
        names: list[Part] = [
            Label(
                msg("name", who=seat), (PLANK.cx, y), seat=seat, size=20, lit=seat == self.viewpoint.to_move
            )
            for seat, y in ((self.viewpoint.near, 627), (1 - self.viewpoint.near, 34))
        ]
        return Layout(
            [Figure(plank, PLANK), board, self.carrying(plank), *names],
            self.status(),
            self.seat_notes(),
            [Gesture(text, [_spot(pit)]) for text, pit in pits.items()],
            turnable=True,
        )

    def carrying(self, plank: Plank) -> Figure:
        if self.game.under_way is None or plank.last is None:
            return Figure(Carrying(), PLANK)
        moment, counts = self.game.under_way
        before = replace(plank, counts=counts)
        if moment == SOWN:
            route = cycle(ROUTES[self.mover][SIDES[self.mover].index(plank.last)])
            way = [plank.last, *islice(route, min(_MOST_HOPS, counts[plank.last]))]
            duration = min(_LONGEST_SOWING, _HOP * (len(way) - 1))
            return Figure(Carrying(before, sowing=way), PLANK, duration, knock=_HOP)
        emptied = [
            (pit, STORES[self.mover if moment == TAKEN else seat])
            for seat, side in enumerate(SIDES)
            for pit in side
            if counts[pit] and not plank.counts[pit]
        ]
        return Figure(Carrying(before, gathering=emptied), PLANK, _GATHERING, knock=_GATHERING)

    def side(self, seat: int) -> Msg | None:
        return None

    def counts(self, seat: int) -> Mapping[str, Text]:
        score, taken, left = self.game.scores()[seat], self.game.taken[seat], self.game.left_over[seat]
        return {
            "sown": score - taken - left,
            "taken": msg("plus", n=taken),
            "left": msg("plus", n=left),
            "store": score,
        }
