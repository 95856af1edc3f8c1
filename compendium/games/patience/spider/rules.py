"""Spider: ten columns built down in any suit, from which each whole run of one suit leaves."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec import Struct, field

from compendium.engine import (
    EVERYONE,
    NOBODY,
    Ask,
    Game,
    Moment,
    Next,
    Options,
    Shuffle,
    Stage,
    Step,
    read_position,
)
from compendium.games.packs import ACE_LOW, rest_of
from compendium.games.patience.building import STOCK, column, under, why_not_built
from compendium.games.patience.spider.runs import (
    WHOLE_RUN,
    Columns,
    Shift,
    goes_on,
    run_length,
    shifts,
    way_out,
)
from compendium.message import Msg, msg

COLUMNS = range(1, 11)
DEAL = "deal"
RUNS = 8
PATIENCE = 200
"""So many moves in a row without progress lose the game."""
RUN_IS_WHOLE, UNCOVERED = Moment("run is whole"), Moment("uncovered")
_SUITS = {1: "S", 2: "SH", 4: "SHCD"}
_DEALT = 54
_MOVE = re.compile(r"([0-9]{1,2}) to ([0-9]{1,2})(?: cards ([0-9]{1,2}))?")
_SPOT = re.compile(r"column ([0-9]{1,2})(?: card ([0-9]{1,3}))?")


def gone(number: int) -> str:
    """The pile of a finished run, counted from 1."""
    return f"run {number}"


def card_spot(number: int, place: int) -> str:
    """As cards repeat, the screen names a face-up card by its column and its place there, from 1."""
    return f"{column(number)} card {place}"


class Position(Struct, forbid_unknown_fields=True):
    """Columns run from the buried card to the free one, and the stock from its top. The rest are gone."""

    columns: list[list[str]]
    face_down: list[list[str]] = field(default_factory=lambda: [[] for _ in COLUMNS])
    stock: list[str] = []


class SpiderOptions(Options):
    suits: int
    winnable: bool


class Spider(Game):
    options: SpiderOptions

    def prepare(self) -> None:
        self.table.add_pile(STOCK, NOBODY)
        for number in COLUMNS:
            self.table.add_pile(under(number), NOBODY)
            self.table.add_pile(column(number), EVERYONE)
        for number in range(1, RUNS + 1):
            self.table.add_pile(gone(number), EVERYONE)
        self.runs_gone = self.moves_made = 0
        self.moves_left = PATIENCE

    def pack(self) -> list[str]:
        suits = _SUITS[self.options.suits]
        return [rank + suit for suit in suits * (RUNS // len(suits)) for rank in ACE_LOW]

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(self.pack())))
        for index in range(_DEALT):
            pile = column if index >= _DEALT - len(COLUMNS) else under
            self.table.draw(STOCK, pile(COLUMNS[index % len(COLUMNS)]))
        return self.play

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        rest = Counter(rest_of(self.pack(), chain(*given.columns, *given.face_down, given.stock)))
        if not len(given.columns) == len(given.face_down) == len(COLUMNS) or len(given.stock) % len(COLUMNS):
            raise ValueError("the position has ten columns, and a stock in whole tens")
        for number, down, up in zip(COLUMNS, given.face_down, given.columns, strict=True):
            if down and not up:
                raise ValueError("a column ends in a face-up card")
            self.table.put(under(number), down)
            self.table.put(column(number), up)
        self.table.put_pack(STOCK, given.stock)
        for suit in _SUITS[self.options.suits]:
            if len({rest[rank + suit] for rank in ACE_LOW}) > 1:
                raise ValueError("the cards that the position does not name must make whole runs")
            for _ in range(rest["A" + suit]):
                self.runs_gone += 1
                self.table.put(gone(self.runs_gone), [rank + suit for rank in ACE_LOW])
        return self.tidy

    def play(self) -> Stage:
        if self.runs_gone == RUNS:
            self.tell("all-gone", 0, n=self.moves_made)
            return self.finish(0)
        legal = self.legal()
        moves = [*legal, DEAL] if self.may_deal() else [*legal]
        if not moves or not self.moves_left:
            self.tell("going-nowhere" if moves else "stuck")
            return self.finish_without_winner()
        move = yield Ask(0, moves, msg("ask.play" if legal else "ask.deal"), self.why_not)
        self.moves_made += 1
        self.moves_left -= 1
        if move == DEAL:
            self.table.deal(STOCK, [*map(column, COLUMNS)], len(COLUMNS))
            self.tell("deals", 0)
            self.moves_left = PATIENCE
        else:
            source, target, count = legal[move]
            cards = self.table.lift(column(source + 1), column(target + 1), count)
            self.tell("moves", 0, card=cards[0], n=target + 1)
        return self.tidy

    def tidy(self) -> Stage:
        for number in COLUMNS:
            while run_length(tuple(self.table[column(number)])) == WHOLE_RUN:
                yield from self.take_run(number)
        for number in COLUMNS:
            if self.table[under(number)] and not self.table[column(number)]:
                yield UNCOVERED
                self.tell("uncovers", 0, card=self.table.draw(under(number), column(number))[0])
                self.moves_left = PATIENCE
        return self.play

    def take_run(self, number: int) -> Step[None]:
        yield RUN_IS_WHOLE
        self.runs_gone += 1
        self.table.draw(column(number), gone(self.runs_gone), WHOLE_RUN)
        self.tell("run-leaves", 0, n=self.runs_gone)
        self.moves_left = PATIENCE

    def columns(self) -> Columns:
        return tuple(tuple(self.table[column(number)]) for number in COLUMNS)

    def covering(self) -> frozenset[int]:
        """The columns, counted from 0, that have face-down cards."""
        return frozenset(number - 1 for number in COLUMNS if self.table[under(number)])

    def face_down(self) -> int:
        return sum(len(self.table[under(number)]) for number in COLUMNS)

    def legal(self) -> dict[str, Shift]:
        columns = self.columns()
        return {shift.name(columns): shift for shift in shifts(columns, self.covering())}

    def must_fill_gaps(self) -> bool:
        """Before the next deal."""
        return bool(self.table[STOCK]) and self.face_down() + sum(map(len, self.columns())) >= len(COLUMNS)

    def may_deal(self) -> bool:
        return bool(self.table[STOCK]) and (all(self.columns()) or not self.must_fill_gaps())

    def sure_way(self) -> list[Shift] | None:
        """The moves that win, once nothing is hidden and plain ones are enough."""
        way = None if self.table[STOCK] or self.face_down() else way_out(self.columns())
        return way if way and len(way) <= self.moves_left else None

    def is_as_good_as_won(self) -> bool:
        return self.sure_way() is not None

    def follow_order(self, value: int, moves: Sequence[str]) -> str | None:
        return way[0].name(self.columns()) if (way := self.sure_way()) else None

    def why_not(self, attempt: str) -> Msg:
        if DEAL in attempt.split():
            return msg("why.fill-gaps" if self.table[STOCK] else "why.stock-used-up")
        columns = dict(zip(map(str, COLUMNS), self.columns(), strict=True))
        if move := _MOVE.fullmatch(attempt):
            source, target, count = move[1], move[2], int(move[3] or 0)
        elif (spots := _SPOT.findall(attempt)) and spots[0][1]:
            source, target = spots[0][0], spots[-1][0]
            count = len(columns.get(source, ())) + 1 - int(spots[0][1])
        else:
            return msg("why.pick-a-card")
        cards = columns.get(source, ())
        if not cards or target not in columns or not 0 <= count <= len(cards):
            return msg("why.pick-a-card")
        if count > run_length(cards):
            return msg("why.no-run")
        card = cards[-(count or run_length(cards))]
        if source == target:
            return msg("why.nowhere", card=card)
        if not columns[target]:
            return msg("why.whole-column" if count else "why.how-many")
        base = columns[target][-1]
        if goes_on(base, card):
            return msg("why.free-card", card=base)
        fits_further_up = any(goes_on(base, each) for each in cards)
        return msg("why.no-run") if fits_further_up and not count else why_not_built(base, card)

    def scores(self) -> Sequence[int]:
        return [self.runs_gone]
