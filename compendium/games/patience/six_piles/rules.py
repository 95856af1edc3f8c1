"""Six Piles: sort the pack into its four suits, each from the ace down, on six places."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct

from compendium.engine import NOBODY, Ask, Game, Moment, Next, Options, Shuffle, Stage, read_position
from compendium.games.packs import PACK_32, rest_of
from compendium.games.patience.six_piles.sorting import Move, Piles, best_move, comes_out
from compendium.message import msg

PILES = [f"pile {number}" for number in range(1, 7)]
MOVED = Moment("moved")


class Position(Struct, forbid_unknown_fields=True):
    """The face-up cards of each place, and how many lie face down under them."""

    piles: list[list[str]]
    face_down: list[int]


class SixPilesOptions(Options):
    move_limit: int


class SixPiles(Game):
    options: SixPilesOptions
    lowest_wins = True

    def prepare(self) -> None:
        for name in PILES:
            self.table.add_pile(name, NOBODY)
        self.down = [0] * len(PILES)
        """How many cards lie face down on each place."""
        self.moves_made = 0

    def start(self) -> Stage:
        pack = yield Shuffle(PACK_32)
        for place, (first, last) in enumerate(pairwise((0, 11, 22, 32))):
            self.table.put_pack(PILES[place], pack[first:last])
            self.table.draw(PILES[place], PILES[place + 3])
        self.down = [len(self.table[name]) for name in PILES]
        return self.play

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        rest = rest_of(PACK_32, [code for pile in given.piles for code in pile])
        if (
            not len(given.piles) == len(given.face_down) == 6
            or sum(given.face_down) != len(rest)
            or min(given.face_down) < 0
        ):
            raise ValueError("the position is six piles, with all the other cards face down under them")
        for name, pile, count in zip(PILES, given.piles, given.face_down, strict=True):
            self.table.put(name, [*(rest.pop() for _ in range(count)), *pile])
            self.table.show(name, top=len(pile))
        self.down = given.face_down
        return self.play

    def face_up(self, place: int) -> Sequence[str]:
        return self.table[PILES[place]][self.down[place] :]

    def piles(self) -> Piles:
        return Piles([self.face_up(place) for place in range(len(PILES))], self.down)

    def legal(self) -> dict[str, Move]:
        return {self.name_of(move): move for move in self.piles().moves()}

    def name_of(self, move: Move) -> str:
        source, index, target = move
        return f"{self.face_up(source)[index]} to {target + 1}"

    def is_as_good_as_won(self) -> bool:
        return not any(self.down) and comes_out(self.piles(), self.options.move_limit - self.moves_made)

    def follow_order(self, value: int, moves: Sequence[str]) -> str | None:
        move = best_move(self.piles())
        return self.name_of(move) if move and self.is_as_good_as_won() else None

    def play(self) -> Next:
        for place, name in enumerate(PILES):
            if self.down[place] and not self.face_up(place):
                self.down[place] -= 1
                self.table.show(name, top=1)
        if self.piles().are_sorted:
            self.tell("sorted", 0, n=self.moves_made)
            return self.finish(0)
        if self.moves_made == self.options.move_limit or not self.legal():
            self.tell("out-of-moves", 0)
            return self.finish_without_winner()
        return self.move

    def move(self) -> Stage:
        legal = self.legal()
        move = yield Ask(0, [*legal], msg("ask.move"), lambda _: msg("why.higher"))
        source, index, target = legal[move]
        moved = self.table.lift(PILES[source], PILES[target], len(self.face_up(source)) - index)
        self.moves_made += 1
        self.tell("moves", 0, card=moved[0], n=target + 1)
        yield MOVED
        return self.play

    def scores(self) -> list[int]:
        return [self.moves_made]

    def record_merit(self, seat: int) -> int | None:
        """Being stuck soon is no feat."""
        return super().record_merit(seat) if self.result and self.result.winners else None
