"""Pexeso: turn up two cards, and keep them if their pictures are the same."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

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
    read_position,
)
from compendium.message import Msg, msg

MOST_MISSES = 100
PAIR_IS_UP = Moment("pair is up")
MISS_IS_UP = Moment("miss is up")


def place(number: int) -> str:
    """The pile of the one card on a place. They count from 1, in reading order."""
    return f"place {number}"


def turning(number: int) -> str:
    return f"turn {number}"


def won_by(seat: int) -> str:
    return f"pairs {seat}"


class Position(Struct, forbid_unknown_fields=True):
    cards: list[str | None]
    scores: list[int] = []
    to_move: int = 0


class PexesoOptions(Options):
    pairs: int
    after_pair: Literal["again", "next"]


class Pexeso(Game):
    options: PexesoOptions

    def prepare(self) -> None:
        self.lowest_wins = self.players == 1
        self.pack = [f"p{number:02}" for number in range(1, self.options.pairs + 1)] * 2
        self.places = range(1, len(self.pack) + 1)
        for number in self.places:
            self.table.add_pile(place(number), NOBODY)
        for seat in range(self.players):
            self.table.add_pile(won_by(seat), EVERYONE)
        self.turn = self.turns_passed = self.misses_in_a_row = 0
        self.pairs = [0] * self.players
        self.tries = [0] * self.players
        self.face_up: list[int] = []
        self.cards_turned = 0
        self.seen: dict[int, str] = {}
        """The picture of each place that all have seen turned: what there is to remember."""
        self.last_seen: dict[int, int] = {}
        """When, counted in cards turned."""
        self.taken: list[list[int]] = [[] for _ in range(self.players)]
        """The places from which each seat's cards came."""

    def start(self) -> Stage:
        pack = yield Shuffle(self.pack)
        for number, picture in zip(self.places, pack, strict=True):
            self.table.put(place(number), [picture])
        return self.turn_card

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        counts = Counter(picture for picture in given.cards if picture is not None)
        if len(given.cards) != len(self.places):
            raise ValueError(f"the position has an entry for each of the {len(self.places)} places")
        if set(counts.values()) != {2} or not set(counts) <= set(self.pack):
            raise ValueError(f"the cards are pairs of p01 to {self.pack[-1]}, and at least one is left")
        self.pairs = given.scores or self.pairs
        gone = self.options.pairs - len(counts)
        if len(self.pairs) != self.players or min(self.pairs) < 0 or sum(self.pairs) > gone:
            raise ValueError("the scores are each seat's share of the pairs that are gone")
        if given.to_move not in range(self.players):
            raise ValueError(f"there is no seat {given.to_move}")
        for number, picture in zip(self.places, given.cards, strict=True):
            self.table.put(place(number), [picture] if picture else [])
        self.turn = given.to_move
        return self.turn_card

    def face_down(self) -> list[int]:
        return [number for number in self.places if self.table[place(number)] and number not in self.face_up]

    def turn_card(self) -> Stage:
        numbers = {turning(number): number for number in self.face_down()}
        prompt = msg("ask.second" if self.face_up else "ask.first")
        move = yield Ask(self.turn, [*numbers], prompt, self.why_not)
        number = numbers[move]
        (picture,) = self.table[place(number)]
        self.table.show(place(number))
        self.face_up.append(number)
        self.cards_turned += 1
        self.seen[number] = picture
        self.last_seen[number] = self.cards_turned
        self.mention("turns", self.turn, n=number, picture=picture)
        if len(self.face_up) == 1:
            return self.turn_card
        self.tries[self.turn] += 1
        return self.take_pair if self.seen[self.face_up[0]] == picture else self.turn_back

    def take_pair(self) -> Stage:
        self.tell("finds", self.turn, picture=self.seen[self.face_up[0]])
        yield PAIR_IS_UP
        for number in self.face_up:
            self.table.lift(place(number), won_by(self.turn))
        self.taken[self.turn] += self.face_up
        self.pairs[self.turn] += 1
        self.face_up = []
        self.misses_in_a_row = 0
        if not self.face_down():
            return self.finish(0) if self.players == 1 else self.finish()
        return self.turn_card if self.options.after_pair == "again" else self.pass_turn

    def turn_back(self) -> Stage:
        self.tell("misses", self.turn)
        yield MISS_IS_UP
        for number in self.face_up:
            self.table.cover(place(number))
        self.face_up = []
        self.misses_in_a_row += 1
        if self.misses_in_a_row < MOST_MISSES:
            return self.pass_turn
        self.remarks.append(msg("too-many-misses", n=MOST_MISSES))
        return self.finish_without_winner() if self.players == 1 else self.finish()

    def pass_turn(self) -> Next:
        self.turn = self.left_of(self.turn)
        self.turns_passed += 1
        return self.turn_card

    def why_not(self, attempt: str) -> Msg:
        return msg("why.face-up" if attempt in map(turning, self.face_up) else "why.face-down")

    def whole_rounds(self) -> int | None:
        return None if self.players == 1 else self.turns_passed // self.players

    def scores(self) -> Sequence[int]:
        return self.tries if self.players == 1 else self.pairs

    def record_merit(self, seat: int) -> int | None:
        """Alone, few tries are a feat only with the table cleared."""
        return None if self.players == 1 and self.face_down() else super().record_merit(seat)
