"""Ludo: a race of horses round a cross."""

import re
from typing import Any, ClassVar, Literal

from compendium.engine import THROW, Ask, Game, Moment, Next, Options, Stage, Throw, read_position
from compendium.games.race.ludo.course import SIX, WAITING, Course, Ride
from compendium.games.race.ludo.cross import CENTRE, QUARTERS, YARD, Cross
from compendium.message import Msg, msg

TRIES = 3
RODE = Moment("rode")
TRIUMPHED = Moment("triumphed")
"""The ride took a horse, or brought one home."""
FOUND_NO_MOVE = Moment("found no move")


class LudoOptions(Options):
    board: Literal["french", "czech"]
    horses: int
    stable: Literal["count", "climb"]


class Ludo(Game):
    options: LudoOptions
    has_partners: ClassVar[bool] = False
    skips_empty_quarters: ClassVar[bool] = False

    def prepare(self) -> None:
        self.quarters = (0, 2) if self.players == 2 else tuple(range(self.players))
        left_out = tuple(q for q in QUARTERS if self.skips_empty_quarters and q not in self.quarters)
        self.cross = Cross(7 if self.options.board == "french" else 5, left_out)
        self.course = Course.round(
            self.cross, self.quarters, self.options.stable == "climb", self.has_partners
        )
        self.horses = [[WAITING] * self.options.horses for _ in range(self.players)]
        self.captures = [0] * self.players
        self.turn = self.throws = 0
        self.round = 1
        self.tries = 1
        """The throws that the player still has to find a move."""
        self.last: tuple[int, Ride] | None = None

    def start(self) -> Next:
        return self.begin_turn

    def arrange(self, position: Any) -> Next:
        """The position is each seat's places, such as `53` or `R2`; other horses wait. Seat 0 throws."""
        given = [[str(place) for place in row] for row in read_position(position, list[list[str | int]])]
        if len(given) != self.players:
            raise ValueError("the position is a list of places for each seat")
        for seat, (places, route) in enumerate(zip(given, self.course.routes, strict=True)):
            if len(places) > len(self.horses[seat]) or not set(places) <= set(route):
                raise ValueError(f"the horses of seat {seat} cannot stand on {', '.join(places)}")
            self.horses[seat][: len(places)] = map(route.index, places)
        for seat, places in enumerate(given):
            single = [place for place in places if place not in (YARD, CENTRE)]
            meets_rival = any(self.course.victim(self.horses, seat, at) for at in self.horses[seat])
            if meets_rival or len(set(single)) < len(single):
                raise ValueError(f"a horse of seat {seat} shares its square")
            if self.has_won(seat):
                raise ValueError(f"seat {seat} has already won")
        return self.pass_turn if self.has_finished(0) else self.begin_turn

    def head_start(self, seat: int) -> Any:
        """A horse is out already."""
        return [[self.course.routes[seat][1]] if each == seat else [] for each in range(self.players)]

    def begin_turn(self) -> Stage:
        self.tries = 1 if any(map(self.course.on_track, self.horses[self.turn])) else TRIES
        return self.throw(msg("ask.throw" if self.tries == 1 else "ask.tries", n=self.tries))

    def try_again(self) -> Stage:
        return self.throw(msg("ask.tries", n=self.tries))

    def extra_throw(self) -> Stage:
        self.tries = 1
        return self.throw(msg("ask.again"))

    def throw(self, prompt: Msg) -> Stage:
        yield Ask(self.turn, [THROW], prompt, why=lambda _: msg("why.throw-first"))
        faces = yield Throw(1, self.turn)
        self.dice = tuple(faces)
        self.throws += 1
        if self.rides():
            return self.ride
        self.tell("no-move", self.turn, dice=self.dice)
        self.tries -= 1
        if self.dice == (SIX,):
            return self.extra_throw
        if self.tries:
            return self.try_again
        yield FOUND_NO_MOVE
        return self.pass_turn

    def ride(self) -> Stage:
        seat, rides = self.turn, self.rides()
        move = yield Ask(seat, [*rides], msg("ask.ride", n=self.dice[0]), self.why_not)
        ride = rides[move]
        triumph = self.course.comes_home(ride) or self.course.victim(self.horses, seat, ride.end)
        self.announce(ride)
        self.horses = self.course.after(self.horses, seat, ride)
        self.last = seat, ride
        if self.has_finished(seat):
            self.tell("all-home", seat)
        if self.has_won(seat):
            return self.finish_unranked(*self.course.side(seat))
        yield TRIUMPHED if triumph else RODE
        return self.extra_throw if self.dice == (SIX,) and not self.has_finished(seat) else self.pass_turn

    def pass_turn(self) -> Next:
        self.turn = self.left_of(self.turn)
        if self.turn == 0:
            self.round += 1
        return self.pass_turn if self.has_finished(self.turn) else self.begin_turn

    def rides(self) -> dict[str, Ride]:
        rides = self.course.rides(self.horses, self.turn, self.dice[0])
        return {self.course.notation(self.turn, ride): ride for ride in rides}

    def announce(self, ride: Ride) -> None:
        seat = self.turn
        if ride.start == WAITING:
            self.tell("enters", seat, dice=self.dice)
        else:
            self.tell("arrives" if self.course.comes_home(ride) else "rides", seat, dice=self.dice)
        if victim := self.course.victim(self.horses, seat, ride.end):
            self.captures[seat] += 1
            self.tell("sent-back", victim[0])
        walls = self.course.walls(self.course.after(self.horses, seat, ride))
        if self.course.routes[seat][ride.end] in walls:
            self.tell("wall", seat)

    def why_not(self, attempt: str) -> Msg | None:
        course, horses, (pips,) = self.course, self.horses[self.turn], self.dice
        if attempt == THROW:
            return msg("why.must-move")
        place, route = re.split("[- ]", attempt)[0], course.routes[self.turn]
        others_stall = attempt.startswith(f"{YARD} ") and not attempt.startswith(f"{YARD} {self.turn} ")
        if others_stall or place not in route or route.index(place) not in horses:
            return msg("why.not-your-horse")
        start = route.index(place)
        end, needed = course.landing(start, pips), course.needed(start)
        if end is not None and course.is_barred(self.horses, self.turn, Ride(start, end)):
            return msg("why.wall")
        if end is not None:
            return msg("why.own-horse") if end in horses else msg("why.exactly", n=pips)
        if needed:
            return msg("why.needs-six") if start == WAITING else msg("why.next-step", n=needed)
        if start == course.end:
            return msg("why.arrived")
        if course.climbing:
            return msg("why.past-gate", n=course.gate - start)
        return msg("why.too-far", n=course.end - start)

    def at_home(self, seat: int) -> int:
        return sum(map(self.course.is_home, self.horses[seat]))

    def has_finished(self, seat: int) -> bool:
        return self.at_home(seat) == len(self.horses[seat])

    def has_won(self, seat: int) -> bool:
        return all(map(self.has_finished, self.course.side(seat)))

    def merits(self) -> list[int]:
        return [sum(sum(self.horses[s]) for s in self.course.side(seat)) for seat in range(self.players)]

    def team(self, seat: int) -> tuple[int, ...]:
        return self.course.side(seat)

    def whole_rounds(self) -> int:
        return self.round - 1

    def board(self) -> dict[str, str]:
        """The seat whose horse is on each square or step; a wall is two seats, as in `0 2`."""
        board: dict[str, str] = {}
        for seat, horses in enumerate(self.horses):
            for place in map(self.course.routes[seat].__getitem__, horses):
                if place not in (YARD, CENTRE):
                    board[place] = f"{board.get(place, '')} {seat}".strip()
        return board

    def tokens(self) -> int:
        stabled = (self.course.routes[0][at] in (YARD, CENTRE) for horses in self.horses for at in horses)
        riding = (len(seats.split()) for seats in self.board().values())
        return sum(riding) + sum(stabled)
