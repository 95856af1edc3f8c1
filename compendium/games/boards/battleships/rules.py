"""Sea Battle: hide a fleet, and sink the other's first."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from compendium.engine import (
    ANY_MOVE,
    EVERYONE,
    HIDDEN,
    Ask,
    Game,
    Moment,
    Next,
    Options,
    Stage,
    read_position,
)
from compendium.games.boards.battleships.fleet import (
    FLEETS,
    SEA,
    Sea,
    Ship,
    room_taken,
    ships_by_name,
    ships_of,
    squares_in,
)
from compendium.message import Msg, msg

PLACE = "place "
WATER, HIT, SUNK = Moment("water"), Moment("hit"), Moment("sunk")


def fleet(seat: int) -> str:
    """The name of the pile of a seat's ships that are afloat."""
    return f"fleet {seat}"


def _shots(seat: int) -> str:
    return f"shots {seat}"


class Shot(NamedTuple):
    seat: int
    square: int
    answer: Moment


class BattleshipsOptions(Options):
    fleet: Literal["five", "ten"]
    after_hit: Literal["again", "next"]
    touching: bool


class Position(Struct, forbid_unknown_fields=True):
    fleets: tuple[list[str], list[str]]
    shots: tuple[list[str], list[str]] | None = None
    to_move: Literal[0, 1] = 0


class Battleships(Game):
    options: BattleshipsOptions
    announces = True

    def prepare(self) -> None:
        self.lengths = FLEETS[self.options.fleet]
        self.seas = [Sea(list(self.lengths), self.options.touching) for _ in range(self.players)]
        for seat in range(self.players):
            self.table.add_pile(fleet(seat), [seat], holds="choices")
            self.table.add_pile(_shots(seat), EVERYONE, holds="choices")
        self.turn, self.placing = 0, True
        self.last: Shot | None = None

    def start(self) -> Next:
        return self.place

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        for seat, names in enumerate(given.fleets):
            if unknown := [name for name in names if name not in ships_by_name()]:
                raise ValueError(f"{unknown[0]!r} is no ship: name its ends, the left or lower one first")
            ships = sorted(map(ships_by_name().__getitem__, names), key=lambda ship: -ship.length)
            if tuple(ship.length for ship in ships) != self.lengths:
                raise ValueError(f"a fleet has ships of {', '.join(map(str, self.lengths))} squares")
            for ship in ships:
                if ship.body & room_taken(self.ships(seat), self.options.touching):
                    raise ValueError(f"the ship {ship.name} is too near another")
                self.table.choose(fleet(seat), ship.name)
        for seat, names in enumerate(given.shots or ()):
            for name in names:
                if name not in self.targets(seat):
                    raise ValueError(f"{name!r} is no square, or is fired at twice")
                self.answer(seat, name)
        if not all(sea.afloat for sea in self.seas):
            raise ValueError("the position is already decided")
        self.turn, self.placing = given.to_move, False
        return self.fire

    def ships(self, seat: int) -> list[Ship]:
        """Those afloat; in a viewer's copy, as far as they are known."""
        return [ships_by_name()[name] for name in self.table[fleet(seat)] if name != HIDDEN]

    def to_place(self) -> Sequence[int]:
        """The lengths of the ships that the seat to move has still to place."""
        return self.lengths[len(self.table[fleet(self.turn)]) :]

    def place(self) -> Stage:
        length, taken = self.to_place()[0], room_taken(self.ships(self.turn), self.options.touching)
        moves = [PLACE + ship.name for ship in ships_of(length) if not ship.body & taken]
        move = yield Ask(self.turn, moves, msg("ask.place", n=length), self.why_not_there, private=True)
        self.table.choose(fleet(self.turn), move.removeprefix(PLACE))
        if not self.to_place():
            self.tell("is-ready", self.turn)
            self.turn = self.left_of(self.turn)
            self.placing = self.turn != 0
        return self.place if self.placing else self.fire

    def targets(self, seat: int) -> list[str]:
        return [SEA.name(square) for square in squares_in(~self.seas[self.left_of(seat)].fired_at)]

    def fire(self) -> Stage:
        seat = self.turn
        again = self.last is not None and self.last.seat == seat
        name = yield Ask(seat, self.targets(seat), msg("ask.again" if again else "ask.fire"), self.why_not)
        shot = self.last = self.answer(seat, name)
        self.tell(f"shot.{shot.answer.name}", seat, square=name)
        yield shot.answer
        if not self.seas[self.left_of(seat)].afloat:
            self.show_fleets()
            return self.finish(seat)
        if shot.answer == WATER or self.options.after_hit == "next":
            self.turn = self.left_of(seat)
        return self.fire

    def answer(self, seat: int, name: str) -> Shot:
        owner, (square,) = self.left_of(seat), SEA.read(name)
        sea = self.seas[owner]
        self.table.put(_shots(seat), [name])
        ships = self.ships(owner)
        struck = next((ship for ship in ships if square in ship.squares), None)
        if struck is None:
            sea.water |= 1 << square
            return Shot(seat, square, WATER)
        sea.burning |= 1 << square
        if struck.body & ~sea.burning:
            return Shot(seat, square, HIT)
        sea.burning &= ~struck.body
        sea.afloat.remove(struck.length)
        sea.wrecks.append(struck)
        self.table.gather(fleet(owner))
        self.table.put(fleet(owner), [ship.name for ship in ships if ship != struck])
        return Shot(seat, square, SUNK)

    def show_fleets(self) -> None:
        for seat in range(self.players):
            self.table.show(fleet(seat))

    def stop(self, resigning: int | None, merits: Sequence[Any]) -> None:
        super().stop(resigning, merits)
        self.show_fleets()

    def why_not_there(self, attempt: str) -> Msg:
        name = attempt.rpartition(" ")[2]
        ship = ships_by_name().get(name)
        if ship is None or (attempt.startswith(PLACE) and ship.length != self.to_place()[0]):
            return msg("why.length", n=self.to_place()[0])
        if not attempt.startswith(PLACE) and not self.table[fleet(self.turn)]:
            return msg("why.place-first")
        return msg("why.overlap" if self.options.touching else "why.touch")

    def why_not(self, attempt: str) -> Msg:
        return msg("why.fired" if attempt in self.table[_shots(self.turn)] else "why.aim")

    def follow_order(self, value: int, moves: Sequence[str]) -> str | None:
        return ANY_MOVE if self.placing else None

    def guess_choices(self, pile: str, pick: Callable[[Sequence[str]], str]) -> Sequence[str]:
        sea = next(sea for seat, sea in enumerate(self.seas) if fleet(seat) == pile)
        return [ship.name for ship in sea.guess(pick)][: len(self.table[pile])]

    def scores(self) -> Sequence[int]:
        return [len(self.seas[self.left_of(seat)].wrecks) for seat in range(self.players)]

    def record_merit(self, seat: int) -> int | None:
        """Every winner has the same score."""
        return None

    def board(self) -> Mapping[str, str]:
        return {
            f"sea {seat} {SEA.name(square)}": answer.name
            for seat, sea in enumerate(self.seas)
            for answer, mask in ((WATER, sea.water), (HIT, sea.burning), (SUNK, sea.hits & ~sea.burning))
            for square in squares_in(mask)
        }
