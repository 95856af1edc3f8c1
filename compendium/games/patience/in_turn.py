"""Patiences that several can play: each plays a whole one in turn, and the fewest left over wins."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from compendium.engine import EVERYONE, NOBODY, Game, Moment, Next, Options, Shuffle, Stage, read_position
from compendium.games.packs import PACK_32, rest_of
from compendium.games.patience.building import STOCK

GONE = "gone"
CONCLUDED = Moment("concluded")


class Position(Struct, forbid_unknown_fields=True):
    """The cards on show from the left, and the pack from its top. All others are gone."""

    row: list[str]
    stock: list[str] = []


class InTurnOptions(Options):
    rounds: int


class PatienceInTurn(Game):
    options: InTurnOptions
    lowest_wins = True
    first_cards = 3

    def prepare(self) -> None:
        self.pack = self.chosen_pack()
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(GONE, EVERYONE)
        self.turn = 0
        self.rounds = self.options.rounds
        self.results: list[list[int]] = [[] for _ in range(self.players)]

    def chosen_pack(self) -> Sequence[str]:
        return PACK_32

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

    @property
    @abstractmethod
    def goal(self) -> int:
        """With no more than so many left, the patience has come out."""

    def conclude(self) -> Stage:
        met = self.left() <= self.goal
        self.results[self.turn].append(self.left())
        self.tell("comes-out" if met else "stuck", self.turn, n=self.left())
        yield CONCLUDED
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
