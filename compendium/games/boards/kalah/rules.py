"""Kalah: seeds are sown round two rows of pits, and into the sower's store."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from compendium.engine import Moment, Options, Step, read_position
from compendium.games.boards.filling import CountingGame
from compendium.message import Msg, msg

PITS = 6
STORES = (PITS, 2 * PITS + 1)
"""The bowls are numbered in the order of sowing: seat 0's pits, its store, and seat 1's."""
SIDES = (range(PITS), range(PITS + 1, 2 * PITS + 1))
SOWN, TAKEN, SWEPT = Moment("sown"), Moment("taken"), Moment("swept")
_BOWLS = 2 * PITS + 2


def _route(seat: int, pit: int) -> list[int]:
    """One round of the bowls that are sown from the pit: all but the rival's store."""
    bowls = [*range(pit + 1, _BOWLS), *range(pit + 1)]
    return [bowl for bowl in bowls if bowl != STORES[1 - seat]]


ROUTES = [[_route(seat, pit) for pit in side] for seat, side in enumerate(SIDES)]

Seeds = Annotated[int, msgspec.Meta(ge=0)]
Row = Annotated[list[Seeds], msgspec.Meta(min_length=PITS, max_length=PITS)]


class KalahOptions(Options):
    seeds: int
    empty_capture: bool


class Given(msgspec.Struct, forbid_unknown_fields=True):
    pits: tuple[Row, Row]
    stores: tuple[Seeds, Seeds] = (0, 0)
    to_move: Literal[0, 1] = 0


class Position(NamedTuple):
    bowls: tuple[int, ...]
    mover: int


def facing(pit: int) -> int:
    return 2 * PITS - pit


def sow(bowls: list[int], seat: int, move: int) -> int:
    """Return the bowl of the last seed."""
    pit, route = SIDES[seat][move], ROUTES[seat][move]
    seeds, bowls[pit] = bowls[pit], 0
    rounds, rest = divmod(seeds, len(route))
    for bowl in route if rounds else ():
        bowls[bowl] += rounds
    for bowl in route[:rest]:
        bowls[bowl] += 1
    return route[rest - 1]


def store(bowls: list[int], seat: int, pits: Sequence[int]) -> int:
    """Empty these pits into the seat's store; return how many seeds that was."""
    seeds = 0
    for pit in pits:
        seeds += bowls[pit]
        bowls[pit] = 0
    bowls[STORES[seat]] += seeds
    return seeds


def has_empty_side(bowls: Sequence[int]) -> bool:
    return not any(bowls[:PITS]) or not any(bowls[PITS + 1 : -1])


class Kalah(CountingGame[Position]):
    options: KalahOptions

    def prepare(self) -> None:
        super().prepare()
        self.taken, self.left_over = [0, 0], [0, 0]
        """What each store has from captures, and from the end of the game."""
        self.last_pit: int | None = None
        self.under_way: tuple[Moment, tuple[int, ...]] | None = None
        """What has just happened within a move, and the bowls before it."""

    def opening(self) -> Position:
        return Position((*[self.options.seeds] * PITS, 0) * 2, 0)

    def given(self, position: Any) -> Position:
        given = read_position(position, Given)
        return Position((*given.pits[0], given.stores[0], *given.pits[1], given.stores[1]), given.to_move)

    def moves(self, position: Position) -> Sequence[int]:
        bowls, mover = position
        return [] if has_empty_side(bowls) else [move for move, pit in enumerate(SIDES[mover]) if bowls[pit]]

    def captures(self, bowls: Sequence[int], seat: int, last: int) -> bool:
        return (
            bowls[last] == 1
            and last in SIDES[seat]
            and (self.options.empty_capture or bowls[facing(last)] > 0)
        )

    def after(self, position: Position, move: int) -> Position:
        bowls, mover = list(position.bowls), position.mover
        last = sow(bowls, mover, move)
        if self.captures(bowls, mover, last):
            store(bowls, mover, (last, facing(last)))
        if has_empty_side(bowls):
            for seat, side in enumerate(SIDES):
                store(bowls, seat, side)
        return Position(tuple(bowls), mover if last == STORES[mover] else 1 - mover)

    def counts(self, position: Position) -> Sequence[int]:
        return [position.bowls[bowl] for bowl in STORES]

    def notation(self, move: int) -> str:
        return str(move + 1)

    def prompt(self) -> Msg:
        again = self.last_pit is not None and self.last_pit in SIDES[self.position.mover]
        return msg("ask.again" if again else "ask.move")

    def make(self, move: int) -> Step[None]:
        """The steps of `after`, each to be seen."""
        bowls, mover, final = list(self.position.bowls), self.position.mover, self.after(self.position, move)
        self.last_pit = SIDES[mover][move]
        self.tell("sows", mover, pit=move + 1, n=bowls[self.last_pit])
        yield from self.take_up(move)
        last = sow(bowls, mover, move)
        yield from self.show(SOWN, bowls)
        if self.captures(bowls, mover, last):
            seeds = store(bowls, mover, (last, facing(last)))
            self.taken[mover] += seeds
            self.tell("takes", mover, n=seeds)
            yield from self.show(TAKEN, bowls)
        if has_empty_side(bowls):
            for seat, side in enumerate(SIDES):
                self.left_over[seat] = store(bowls, seat, side)
                if self.left_over[seat]:
                    self.tell("stores-the-rest", seat, n=self.left_over[seat])
            yield from self.show(SWEPT, bowls)
        self.position = final

    def show(self, moment: Moment, bowls: Sequence[int]) -> Step[None]:
        self.under_way = moment, self.position.bowls
        self.position = self.position._replace(bowls=tuple(bowls))
        yield moment
        self.under_way = None

    def why_not(self, attempt: str) -> Msg:
        """A pit on the screen is `pit SEAT NUMBER`."""
        number = attempt.removeprefix(f"pit {self.position.mover} ")
        return msg("why.empty" if number in map(self.notation, range(PITS)) else "why.own-pit")

    def board(self) -> dict[str, str]:
        bowls = self.position.bowls
        return {
            f"pit {seat} {number}": str(bowls[pit])
            for seat, side in enumerate(SIDES)
            for number, pit in enumerate(side, 1)
        }

    def tokens(self) -> int:
        return sum(self.position.bowls)
