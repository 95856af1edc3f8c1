"""Ludo: a race of horses round a cross, on the French board or the Czech one."""

import re
from typing import Any

from compendium.engine import Ask, Beat, Game, Next, Stage, Throw, read_position
from compendium.games.race import ludo_pictures, ludo_table
from compendium.games.race.course import SIX, WAITING, Course, Ride
from compendium.games.race.cross import CENTRE, YARD, Cross
from compendium.layout import Cell, Layout, Row, Sheet, Sight
from compendium.message import Msg, msg

TRIES = 3


class Ludo(Game):
    pictures = ludo_pictures.PICTURES

    def prepare(self) -> None:
        self.cross = Cross(7 if self.options["board"] == "french" else 5)
        self.quarters = (0, 2) if self.players == 2 else tuple(range(self.players))
        self.course = Course.round(self.cross, self.quarters, self.options["stable"] == "climb")
        self.horses = [[WAITING] * int(self.options["horses"]) for _ in range(self.players)]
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
        single = [place for places in given for place in places if place not in (YARD, CENTRE)]
        if len(given) != self.players or len(set(single)) < len(single):
            raise ValueError("the position is a list of places for each seat, with one horse on a square")
        for seat, (places, route) in enumerate(zip(given, self.course.routes, strict=True)):
            if len(places) > len(self.horses[seat]) or not set(places) <= set(route):
                raise ValueError(f"the horses of seat {seat} cannot stand on {', '.join(places)}")
            self.horses[seat][: len(places)] = map(route.index, places)
            if self.has_finished(seat):
                raise ValueError(f"seat {seat} has already won")
        return self.begin_turn

    def begin_turn(self) -> Stage:
        self.tries = 1 if any(map(self.course.on_track, self.horses[self.turn])) else TRIES
        return self.throw(msg("ask.throw" if self.tries == 1 else "ask.tries", n=self.tries))

    def try_again(self) -> Stage:
        return self.throw(msg("ask.tries", n=self.tries))

    def extra_throw(self) -> Stage:
        self.tries = 1
        return self.throw(msg("ask.again"))

    def throw(self, prompt: Msg) -> Stage:
        yield Ask(self.turn, ["throw"], prompt, why=lambda _: msg("why.throw-first"))
        self.dice = tuple((yield Throw(1, self.turn)))
        self.throws += 1
        if self.rides():
            return self.ride
        self.tell("no-move", self.turn, dice=self.dice)
        self.tries -= 1
        if self.dice == (SIX,):
            return self.extra_throw
        if self.tries:
            return self.try_again
        yield Beat(500)
        return self.pass_turn

    def ride(self) -> Stage:
        seat, rides = self.turn, self.rides()
        ride = rides[(yield Ask(seat, [*rides], msg("ask.ride", n=self.dice[0]), self.why_not))]
        self.announce(ride)
        self.horses, self.last = self.course.after(self.horses, seat, ride), (seat, ride)
        if self.has_finished(seat):
            self.tell("all-home", seat)
            return self.finish(seat)
        yield Beat()
        return self.extra_throw if self.dice == (SIX,) else self.pass_turn

    def pass_turn(self) -> Next:
        self.turn = self.left_of(self.turn)
        self.round += self.turn == 0
        return self.begin_turn

    def rides(self) -> dict[str, Ride]:
        rides = self.course.rides(self.horses[self.turn], self.dice[0])
        return {self.course.notation(self.turn, ride): ride for ride in rides}

    def announce(self, ride: Ride) -> None:
        seat, is_home = self.turn, self.course.is_home
        arrives = is_home(ride.end) and not is_home(ride.start)
        self.tell(
            "enters" if ride.start == WAITING else "arrives" if arrives else "rides", seat, dice=self.dice
        )
        if victim := self.course.victim(self.horses, seat, ride.end):
            self.captures[seat] += 1
            self.tell("sent-back", victim[0])

    def why_not(self, attempt: str) -> Msg | None:
        course, horses, (pips,) = self.course, self.horses[self.turn], self.dice
        if attempt == "throw":
            return msg("why.must-move")
        place, route = re.split("[- ]", attempt)[0], course.routes[self.turn]
        others_stall = attempt.startswith(f"{YARD} ") and not attempt.startswith(f"{YARD} {self.turn} ")
        if others_stall or place not in route or route.index(place) not in horses:
            return msg("why.not-your-horse")
        start = route.index(place)
        end, needed = course.landing(start, pips), course.needed(start)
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

    def merits(self) -> list[int]:
        return [sum(horses) for horses in self.horses]

    def board(self) -> dict[str, str]:
        """The seat whose horse is on each square or step."""
        routes = self.course.routes
        standing = ((routes[seat][at], seat) for seat, horses in enumerate(self.horses) for at in horses)
        return {place: str(seat) for place, seat in standing if place not in (YARD, CENTRE)}

    def tokens(self) -> int:
        stabled = (self.course.routes[0][at] in (YARD, CENTRE) for horses in self.horses for at in horses)
        return len(self.board()) + sum(stabled)

    def layout(self, sight: Sight) -> Layout:
        return ludo_table.layout(self, sight)

    def account(self) -> Sheet:
        columns = ("home", "distance", "captures")
        rows = [Row(["", *(Cell(msg(f"column.{name}"), style="soft") for name in columns)])]
        for seat, horses in enumerate(self.horses):
            home = Cell(dots=(self.at_home(seat), len(horses)))
            rows.append(Row([Cell(msg("name", who=seat), seat), home, sum(horses), self.captures[seat]]))
        return Sheet(msg("account"), rows, (1.4, 1, 1.2, 1.2), "lc")
