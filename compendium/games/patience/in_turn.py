"""Patiences that several can play: each plays a whole one in turn, and the fewest left over wins."""

from abc import abstractmethod
from typing import Any

from msgspec import Struct

from compendium.engine import EVERYONE, NOBODY, Beat, Next, Shuffle, Stage, read_position
from compendium.games.display.seating import card_at
from compendium.games.display.sheets import score_sheet, summed
from compendium.games.packs import PACK_32, PACK_52, rest_of
from compendium.games.patience.building import STOCK
from compendium.games.unparted import UnpartedGame
from compendium.layout import Gesture, Label, Layout, Part, Pile, SeatNote, Sheet, Sight
from compendium.message import msg

GONE = "gone"


class Position(Struct, forbid_unknown_fields=True):
    """The cards on show from the left, and the pack from its top. All others are gone."""

    row: list[str]
    stock: list[str] = []


class PatienceInTurn(UnpartedGame):
    lowest_wins = True
    first_cards = 3

    def prepare(self) -> None:
        self.pack = PACK_52 if self.options.get("pack") == "52" else PACK_32
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(GONE, EVERYONE)
        self.turn, self.rounds = 0, int(self.options["rounds"])
        self.results: list[list[int]] = [[] for _ in range(self.players)]

    def start(self) -> Stage:
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.tell("begins", self.turn)
        self.lay_out(self.first_cards)
        return self.play

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        self.table.put(GONE, rest_of(self.pack, given.row + given.stock))
        self.table.put_pack(STOCK, given.row + given.stock)
        self.lay_out(len(given.row))
        return self.play

    @abstractmethod
    def lay_out(self, count: int) -> None:
        """So many cards from the stock."""

    @abstractmethod
    def play(self) -> Stage:
        """One move; it returns `conclude` when there is none."""

    @abstractmethod
    def left(self) -> int:
        """The score as things lie."""

    @abstractmethod
    def parts(self, sight: Sight) -> tuple[list[Part], list[Gesture]]:
        """The cards on the felt, and how they are played."""

    @property
    def goal(self) -> int:
        return int(self.options["goal"])

    def conclude(self) -> Stage:
        met = self.left() <= self.goal
        self.results[self.turn].append(self.left())
        self.tell("comes-out" if met else "stuck", self.turn, n=self.left())
        yield Beat(1800)
        over = len(self.results[-1]) == self.rounds
        if self.players == 1 and (met or over):
            return self.finish(0) if met else self.finish_without_winner()
        self.turn = self.left_of(self.turn)
        return self.finish() if over else self.start

    def whole_rounds(self) -> int:
        return len(self.results[-1])

    def void_round(self) -> None:
        """A patience can be stuck as it is laid out, before any question."""
        if self.players > 1:
            self.results = [results[: self.whole_rounds()] for results in self.results]

    def scores(self) -> list[int]:
        return [sum(results) for results in self.results]

    def layout(self, sight: Sight) -> Layout:
        parts, gestures = self.parts(sight)
        status = msg("status", n=min(self.rounds, len(self.results[-1]) + 1), of=self.rounds, goal=self.goal)
        notes = [
            SeatNote(score=sum(results), unit=msg("unit.left")) if results else SeatNote()
            for results in self.results
        ]
        return Layout(parts, status, notes, gestures, source=(90, 560))

    def stock_and_count(self, spot: str | None) -> list[Part]:
        stock = self.table[STOCK]
        return [
            Pile(STOCK, stock, card_at((96, 560), 100), 100, spot=spot, outline=""),
            Label(msg("cards", n=len(stock)), (162, 560), msg("in-the-pack"), "felt", align="left"),
            Label(
                msg("left", n=self.left()),
                (500, 566),
                msg("goal", n=self.goal),
                size=24,
                lit=self.left() <= self.goal and not stock,
            ),
            Pile(GONE, self.table[GONE], card_at((808, 560), 100), 100, face_down=True),
        ]

    def account(self) -> Sheet:
        return score_sheet(msg("account"), [summed(results) for results in self.results], self.scores())
