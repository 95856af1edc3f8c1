"""Spider's table: ten columns at full height, and beside them the stock and a web for the finished runs."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, radians, sin

from compendium.engine import HIDDEN
from compendium.games.display.seating import card_at
from compendium.games.display.stills import card
from compendium.games.patience.building import STOCK, column, under
from compendium.games.patience.display_columns import FINISH, outlook, still_column
from compendium.games.patience.spider.rules import (
    COLUMNS,
    DEAL,
    RUN_IS_WHOLE,
    RUNS,
    UNCOVERED,
    Spider,
    card_spot,
    gone,
)
from compendium.games.patience.spider.runs import Shift, suit_run_made
from compendium.layout import (
    STEP,
    TILE,
    WIDE_FELT,
    Box,
    Cell,
    CutOut,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Point,
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import msg

_CARD, _SPUN = 96, 46
_TABLEAU = Box(18, 20, 1014, 626).columns(10, 6)
_WEB = Box(1040, 14, 190, 400)
_STOCK = Box(1052, 446, 166, 140)


@dataclass(frozen=True)
class Web:
    corners: tuple[Point, ...]
    """Within its box."""
    spun: int
    """How many of them hold a run."""


@dataclass(frozen=True)
class Gossamer:
    """Faint threads on the felt."""


def _corners(box: Box, margin: Point) -> tuple[Point, ...]:
    turns = [radians(360 * (n + 0.5) / RUNS) for n in range(RUNS)]
    across, down = (box.w / 2 - margin[0]) / sin(turns[1]), (box.h / 2 - margin[1]) / cos(turns[0])
    return tuple((box.w / 2 + across * sin(turn), box.h / 2 - down * cos(turn)) for turn in turns)


def _web(box: Box, margin: Point, spun: int) -> Figure:
    return Figure(Web(_corners(box, margin), spun), box, duration=500)


def _building(second: str, third: str) -> CutOut:
    columns = ("?? ?? 9S 8S 7S", f"?? Q{second} J{third} T{third}")
    return CutOut([still_column(cards, 30 + 132 * n, 22, 108) for n, cards in enumerate(columns)], STEP)


class SpiderDisplay(Display[Spider]):
    rests = {RUN_IS_WHOLE: 500, UNCOVERED: 0}
    pictures = (
        Pictures(
            table=Script(1, "deal", seed=1),
            tile=CutOut(
                [
                    _web(Box(196, 6, 250, 260), (10, 10), 0),
                    still_column("?? KS QS JS TS", 16, 16, 84, 262),
                    still_column("?? ?? 6S 5S", 108, 16, 84, 262),
                ],
                TILE,
            ),
            steps=[
                _building("S", "S"),
                CutOut([Pile(STOCK, [HIDDEN] * 5, Box(24, 50, 252, 200), 130, "row")], STEP),
                CutOut(
                    [_web(STEP, (12, 12), 0), card("KS", (62, 200), 88, -12), card("AS", (238, 200), 88, 12)],
                    STEP,
                ),
            ],
        )
        .under("suits", "2", {1: _building("S", "H")})
        .under("suits", "4", {1: _building("C", "D")})
    )

    def layout(self) -> Layout:
        game, sure = self.game, self.game.is_as_good_as_won()
        legal = game.legal() if self.viewpoint.moves else {}
        return Layout(
            [Figure(Gossamer(), WIDE_FELT), *self._spun_runs(), *self._columns(), *self._stock()],
            msg("status", n=game.moves_made),
            [SeatNote(msg("face-down", n=game.face_down()), game.runs_gone, msg("of-8"))],
            gestures=[Gesture(move, [self._head(shift), self._end(shift)]) for move, shift in legal.items()],
            obvious=self._obvious(legal),
            order=FINISH if sure else None,
            advice=msg("picked") if self.viewpoint.picked else outlook(sure, game.moves_left),
            source=_STOCK.centre,
        )

    def account(self) -> Sheet:
        game = self.game
        kings = [self.game.table[gone(number)][-1] for number in range(1, game.runs_gone + 1)]
        rows = [
            Row([msg("account.runs"), Cell(game.runs_gone, meter=(game.runs_gone, RUNS))]),
            *([Row(["", Cell(cards=kings)])] if kings else []),
            Row([msg("account.face-down"), game.face_down()]),
            Row([msg("account.stock"), len(game.table[STOCK])]),
        ]
        return Sheet(msg("account"), rows, (1, 1.4), "lc", note=msg("status", n=game.moves_made))

    def _columns(self) -> Iterator[Pile]:
        for number, box in zip(COLUMNS, _TABLEAU, strict=True):
            name, down = column(number), self.game.table[under(number)]
            up = self.game.table[name]
            spots = [*down, *(card_spot(number, place) for place in range(1, len(up) + 1))]
            empty = None if spots else name
            yield Pile(
                name, [*down, *up], box, _CARD, "column", live=True, spot=empty, outline="", spots=spots
            )

    def _stock(self) -> list[Part]:
        """A packet for each deal to come."""
        deals = len(self.game.table[STOCK]) // len(COLUMNS)
        places = [card_at((_STOCK.x + _CARD / 2 + 17 * n, _STOCK.cy), _CARD) for n in range(deals)]
        *later, following = places or [card_at(_STOCK.centre, _CARD)]
        count = Label(msg("deals-left", n=deals), (_STOCK.cx, _STOCK.bottom + 32), None, "felt", width=180)
        packet = [HIDDEN] * len(COLUMNS) if deals else []
        return [
            *(Pile(f"{STOCK} {n + 1}", packet, box, _CARD) for n, box in enumerate(later)),
            Pile(f"{STOCK} {deals}", packet, following, _CARD, spot=DEAL, outline=None if deals else "×"),
            *([count] if deals else []),
        ]

    def _spun_runs(self) -> Iterator[Part]:
        margin = (_SPUN / 2 + 6, _SPUN - 6)
        yield _web(_WEB, margin, self.game.runs_gone)
        for number, (x, y) in enumerate(_corners(_WEB, margin), 1):
            place = card_at((_WEB.x + x, _WEB.y + y), _SPUN)
            yield Pile(gone(number), self.game.table[gone(number)], place, _SPUN)

    def _head(self, shift: Shift) -> str:
        number = shift.source + 1
        return card_spot(number, len(self.game.table[column(number)]) + 1 - shift.cards)

    def _end(self, shift: Shift) -> str:
        number = shift.target + 1
        count = len(self.game.table[column(number)])
        return card_spot(number, count) if count else column(number)

    def _obvious(self, legal: dict[str, Shift]) -> dict[str, str]:
        """Onto the longest run of its suit; else onto any card; else into an empty column."""
        columns = self.game.columns()

        def merit(move: str) -> tuple[int, bool]:
            return suit_run_made(columns, legal[move]), bool(columns[legal[move].target])

        return {self._head(legal[move]): move for move in sorted(legal, key=merit)}
