"""The Game of the Goose: two dice, a spiral of 63 squares, and nothing to decide."""

from collections.abc import Sequence
from typing import Any, Literal

from compendium.engine import THROW, Ask, Game, Moment, Next, Options, Stage, Step, Throw, read_position
from compendium.games.race.goose.spiral import FIRST_NINES, POND, START, Sign, Spiral, waddle
from compendium.games.race.squares import seats_by_square
from compendium.message import Msg, msg

SIX = 6
THREW_FOR_FIRST = Moment("threw for first")
STAYED = Moment("stayed")
WALKED = Moment("walked")
LEAPT = Moment("leapt")
MET_A_GOOSE = Moment("met a goose")
MET_A_SIGN = Moment("met a sign")


class GooseOptions(Options):
    rules: Literal["leaflet", "traditional"]
    geese: Literal["six", "thirteen"]


class Goose(Game):
    options: GooseOptions

    def prepare(self) -> None:
        self.spiral = Spiral(self.options.rules, self.options.geese == "thirteen")
        self.squares = [START] * self.players
        self.stuck: dict[int, Sign] = {}
        """What keeps a seat's goose where it is; `turns_missed` counts down."""
        self.lots: dict[int, int] = dict.fromkeys(range(self.players), 0)
        """The totals of those who are throwing for the first turn; 0 is still to throw."""
        self.turn = self.throws = 0
        self.turns_passed = 0
        self.turns, self.lifts = [0] * self.players, [0] * self.players
        self.trail: tuple[int, Sequence[int]] | None = None
        self.latest: Msg | None = None
        """What has just happened."""
        self.latest_sign: Sign | None = None
        """The sign that it happened at, if any."""

    def start(self) -> Next:
        return self.throw_for_first

    def arrange(self, position: Any) -> Next:
        """The position is each seat's square, as if its goose had just come there. Seat 0 throws."""
        self.squares, self.lots = read_position(position, list[int]), {}
        if len(self.squares) != self.players or not all(map(self.spiral.can_rest_on, self.squares)):
            raise ValueError("the position is a square for each seat, on which a goose can stay")
        self.stuck = {
            seat: self.spiral.signs[at] for seat, at in enumerate(self.squares) if at in self.spiral.signs
        }
        return self.begin_turn

    def throw(self, prompt: str) -> Step[int]:
        yield Ask(self.turn, [THROW], msg(prompt), why=lambda _: msg("why.throw-first"))
        faces = yield Throw(2, self.turn)
        self.dice = tuple(faces)
        self.throws += 1
        return sum(self.dice)

    def throw_for_first(self) -> Stage:
        self.turn = next(seat for seat, total in self.lots.items() if not total)
        self.lots[self.turn] = yield from self.throw("ask.first")
        self.tell("throws", self.turn, dice=self.dice)
        yield THREW_FOR_FIRST
        if not all(self.lots.values()):
            return self.throw_for_first
        self.lots = {seat: 0 for seat, total in self.lots.items() if total == max(self.lots.values())}
        if len(self.lots) > 1:
            self.report("tie")
            return self.throw_for_first
        self.turn, _ = self.lots.popitem()
        self.report("starts")
        return self.begin_turn

    def begin_turn(self) -> Stage:
        if sum(sign.holds for sign in self.stuck.values()) == self.players:
            self.stuck.clear()
            self.report("all-freed")
        sign = self.stuck.get(self.turn)
        if sign is None or sign.needs_six:
            return self.play_turn
        if sign.turns_missed > 1:
            self.stuck[self.turn] = sign._replace(turns_missed=sign.turns_missed - 1)
        elif not sign.holds:
            del self.stuck[self.turn]
        self.report("waits", sign=sign)
        yield STAYED
        return self.pass_turn

    def play_turn(self) -> Stage:
        seat, left = self.turn, self.squares[self.turn]
        total = yield from self.throw("ask.six" if seat in self.stuck else "ask.dice")
        self.turns[seat] += 1
        if seat in self.stuck and SIX not in self.dice:
            self.report("no-six", sign=self.stuck[seat], dice=self.dice)
            yield STAYED
            return self.pass_turn
        self.stuck.pop(seat, None)
        if left == START and (far := FIRST_NINES.get((min(self.dice), max(self.dice)))):
            self.report("first-nine", dice=self.dice, to=far)
            yield from self.go(seat, [START, far], LEAPT)
        else:
            yield from self.walk(total)
        if self.squares[seat] == POND:
            self.report("arrives")
            return self.finish_unranked(seat)
        yield from self.obey_sign()
        yield from self.change_places(left)
        return self.pass_turn

    def pass_turn(self) -> Next:
        self.turn = self.left_of(self.turn)
        self.turns_passed += 1
        return self.begin_turn

    def walk(self, total: int) -> Step[None]:
        seat = self.turn
        path, heading = waddle(self.squares[seat], total, 1)
        self.report("walks" if heading > 0 else "bounces", dice=self.dice, to=path[-1])
        yield from self.go(seat, path)
        while self.spiral.has_goose(path[-1]):
            self.lifts[seat] += 1
            path, heading = waddle(path[-1], total, heading)
            self.report("goose", n=total, to=path[-1])
            yield MET_A_GOOSE
            yield from self.go(seat, path)

    def obey_sign(self) -> Step[None]:
        seat, here = self.turn, self.squares[self.turn]
        if sign := self.spiral.signs.get(here):
            self.report("held" if sign.holds else sign.name, sign=sign, n=sign.turns_missed, to=sign.leads_to)
            yield MET_A_SIGN
            if sign.leads_to is None:
                self.stuck[seat] = sign
            else:
                yield from self.go(seat, [here, sign.leads_to])

    def change_places(self, left: int) -> Step[None]:
        here = self.squares[self.turn]
        if self.options.rules == "traditional" and here != START:
            for other in self.round_from(self.turn)[1:]:
                if self.squares[other] == here:
                    self.stuck.pop(other, None)
                    self.report("displaced", other, to=left)
                    yield from self.go(other, [here, left], LEAPT)

    def go(self, seat: int, path: Sequence[int], arrival: Moment = WALKED) -> Step[None]:
        self.squares[seat], self.trail = path[-1], (seat, path)
        yield arrival

    def report(self, key: str, seat: int | None = None, sign: Sign | None = None, **args: Any) -> None:
        self.tell(key, self.turn if seat is None else seat, **args)
        self.latest, self.latest_sign = self.events[-1].message, sign

    def whole_rounds(self) -> int | None:
        return None if self.lots else self.turns_passed // self.players

    def merits(self) -> list[int]:
        return self.squares

    def board(self) -> dict[str, str]:
        return seats_by_square(self.squares)
