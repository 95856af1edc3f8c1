"""Pexeso's table: the cards in their rows, and beside them each player's stack of pairs."""

from collections.abc import Iterator
from dataclasses import dataclass

from compendium.engine import HIDDEN, Moment
from compendium.games.cards.pexeso.rules import MISS_IS_UP, PAIR_IS_UP, Pexeso, place, turning
from compendium.games.display.figures import Mat
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.layout import (
    STEP,
    TILE,
    Box,
    CutOut,
    Display,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Point,
    Script,
    Sheet,
)
from compendium.message import msg

_CARDS = Box(18, 18, 700, 624)
_STACKS = Box(728, 18, 162, 624)
_COLUMNS = {6: 4, 12: 6, 18: 6, 32: 8}
_TURNING = 280
_EXAMPLE = "5 6 2 7 8 9 10 11 1 12 13 14 15 16 17 4 18 3 5 14 6 7 1 8 9 10 11 12 13 2"


@dataclass(frozen=True)
class PictureCard:
    picture: str | None
    """None while it lies face down."""
    angle: float = 0


def _still(picture: str | None, x: float, y: float, side: float, angle: float = 0) -> Figure:
    return Figure(PictureCard(picture, angle), Box.around((x, y), side, side))


def _step(*cards: Figure) -> CutOut:
    return CutOut(cards, STEP)


class PexesoDisplay(Display[Pexeso]):
    rests = {PAIR_IS_UP: 800, MISS_IS_UP: 1900}
    pictures = Pictures(
        table=Script(
            2,
            "turn 9, turn 23, turn 3, turn 30, turn 1, turn 2, turn 20, turn 12, turn 16",
            packs=[[f"p{int(number):02}" for number in _EXAMPLE.split()]],
        ),
        tile=CutOut(
            [
                _still(None, 76, 70, 126, -4),
                _still(None, 224, 204, 126, 3),
                _still(None, 372, 70, 126, 5),
                _still("p01", 224, 70, 126, 2),
                _still("p02", 78, 202, 126, -5),
                _still("p02", 370, 202, 126, 6),
            ],
            TILE,
        ),
        steps=[
            _step(
                _still("p01", 80, 80, 128),
                _still(None, 220, 80, 128),
                _still(None, 80, 220, 128),
                _still("p04", 220, 220, 128),
            ),
            _step(_still("p02", 104, 122, 164, -8), _still("p02", 196, 180, 164, 7)),
            _step(*(_still(None, x, y, 128) for x in (80, 220) for y in (80, 220))),
        ],
    )

    def layout(self) -> Layout:
        game = self.game
        notes = score_notes(game.scores(), "unit.tries" if game.players == 1 else "unit.pairs")
        left = (len(game.face_down()) + len(game.face_up)) // 2
        return Layout([*self._rows(), *self._stacks()], msg("status", n=left), notes)

    def cheer(self, moment: Moment) -> Point | None:
        return self._boxes()[self.game.face_up[-1]].centre if moment == PAIR_IS_UP else None

    def _boxes(self) -> dict[int, Box]:
        columns = _COLUMNS[self.game.options.pairs]
        rows = len(self.game.places) // columns
        boxes = [box for row in _CARDS.fit(columns / rows).rows(rows) for box in row.columns(columns)]
        return dict(zip(self.game.places, boxes, strict=True))

    def _rows(self) -> Iterator[Part]:
        game = self.game
        for number, box in self._boxes().items():
            for picture in game.table[place(number)]:
                card = PictureCard(None if picture == HIDDEN else picture)
                yield Figure(card, box.inset(6), _TURNING, turning(number), key=place(number))

    def _stacks(self) -> Iterator[Part]:
        game = self.game
        room = min(190, _STACKS.h / game.players)
        side = min(112, room - 46)
        for seat, taken in enumerate(game.taken):
            foot = _STACKS.cy + room * (seat + 1 - game.players / 2)
            box = Box.around((_STACKS.cx, foot - 40 - side / 2), side, side)
            yield Figure(Mat(), box.inset(2))
            for index, number in enumerate(taken):
                yield Figure(PictureCard(game.seen[number], index * 7 % 17 - 8), box, 420, key=place(number))
            name, lit = msg("name", who=seat), seat == game.turn and not game.result
            yield Label(name, (_STACKS.cx, foot - 20), seat=seat, size=16, width=_STACKS.w, lit=lit)

    def account(self) -> Sheet:
        game = self.game
        stories = [
            msg("found-in", pairs=msg("pairs", n=pairs), n=tries)
            for pairs, tries in zip(game.pairs, game.tries, strict=True)
        ]
        return score_sheet(msg("account.alone" if game.players == 1 else "account"), stories, game.scores())
