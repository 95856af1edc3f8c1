"""Snakes and Ladders: one die, a hundred squares, and nothing to decide."""

from typing import Any, Literal

from compendium.engine import THROW, Ask, Game, Moment, Next, Options, Stage, Step, Throw, read_position
from compendium.games.race.squares import seats_by_square
from compendium.message import Msg, msg

START, TOP, SIX = 0, 100, 6
LADDERS = {3: 21, 8: 30, 17: 44, 28: 55, 36: 57, 50: 72, 61: 82, 71: 92, 78: 96}
SNAKES = {25: 5, 34: 12, 47: 19, 59: 38, 65: 43, 76: 54, 87: 49, 94: 73, 98: 79}
HOPPED = Moment("hopped")
STAYED = Moment("stayed")
MET_ONE = Moment("met a snake or a ladder")
CARRIED = Moment("carried")


class SnakesOptions(Options):
    finish: Literal["exact", "bounce", "any"]
    six: Literal["again", "nothing"]


class SnakesAndLadders(Game):
    options: SnakesOptions

    def prepare(self) -> None:
        self.squares = [START] * self.players
        self.turn = self.turns_passed = 0
        self.throws, self.climbs, self.slides = ([0] * self.players for _ in range(3))
        self.trail: tuple[int, list[int]] | None = None
        """Who moved last, and over which squares."""
        self.latest: Msg | None = None

    def start(self) -> Next:
        return self.play_throw

    def arrange(self, position: Any) -> Next:
        self.squares = read_position(position, list[int])
        restful = set(range(START, TOP)) - LADDERS.keys() - SNAKES.keys()
        if len(self.squares) != self.players or not restful.issuperset(self.squares):
            raise ValueError("the position is a square below 100 for each seat, and no foot or head")
        return self.play_throw

    def play_throw(self) -> Stage:
        seat = self.turn
        again = self.dice == (SIX,) and self.options.six == "again"
        yield Ask(seat, [THROW], msg("ask.again" if again else "ask.die"), lambda _: msg("why.throw-first"))
        (face,) = yield Throw(1, seat)
        self.dice = (face,)
        self.throws[seat] += 1
        yield from self.hop(face)
        yield from self.climb_or_slide()
        if self.squares[seat] == TOP:
            self.report("arrives")
            return self.finish_unranked(seat)
        if face != SIX or self.options.six != "again":
            self.turn = self.left_of(seat)
            self.turns_passed += 1
        return self.play_throw

    def hop(self, face: int) -> Step[None]:
        here = self.squares[self.turn]
        beyond = here + face - TOP
        if beyond > 0 and self.options.finish == "exact":
            self.report("too-many", dice=self.dice, n=TOP - here)
            yield STAYED
            return
        path = list(range(here, min(here + face, TOP) + 1))
        bounces = beyond > 0 and self.options.finish == "bounce"
        if bounces:
            path += range(TOP - 1, TOP - beyond - 1, -1)
        self.report("bounces" if bounces else "hops", dice=self.dice, to=path[-1])
        self.squares[self.turn], self.trail = path[-1], (self.turn, path)
        yield HOPPED

    def climb_or_slide(self) -> Step[None]:
        seat, here = self.turn, self.squares[self.turn]
        if to := (LADDERS | SNAKES).get(here):
            (self.climbs if to > here else self.slides)[seat] += 1
            self.report("climbs" if to > here else "slides", to=to)
            yield MET_ONE
            self.squares[seat], self.trail = to, (seat, [here, to])
            yield CARRIED

    def report(self, key: str, **args: Any) -> None:
        self.tell(key, self.turn, **args)
        self.latest = self.events[-1].message

    def whole_rounds(self) -> int:
        return self.turns_passed // self.players

    def merits(self) -> list[int]:
        return self.squares

    def board(self) -> dict[str, str]:
        return seats_by_square(self.squares)
