"""What the dice games share: who starts, throwing, taking turns, and points.

The other modules here are the things that a game may have, such as a pot or an improving turn.
"""

from abc import abstractmethod
from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any, Literal

from compendium.engine import THROW, Ask, Game, Moment, Next, Options, Stage, Step, Throw, read_position
from compendium.message import Msg, msg

MOST_THROWS = 3
STOP = "stop"
Faces = tuple[int, ...]

THREW_FOR_FIRST = Moment("threw for first")
LANDED = Moment("landed")
"""The dice lie, and have not been counted yet."""
ROLLED = Moment("rolled")
"""A throw has been counted, and another follows by itself."""
SCORED = Moment("scored")
"""A seat's throws have had their effect."""
TURN_ENDED = Moment("turn ended")
ROUND_SETTLED = Moment("round settled")
ROUND_ENDED = Moment("round ended")


class DiceOptions(Options):
    first: Literal["roll", "seat"]


class RoundsOptions(DiceOptions):
    """Of a game that ends after a chosen number of rounds."""

    rounds: int


class DiceGame(Game):
    """A game fills in `begin`, its first stage once the starter is known."""

    options: DiceOptions
    dice_count = 1
    rounds = 0
    """0 if their number has no limit."""
    target = 0
    """The points that win at once, or 0."""
    takes_position = True

    def prepare(self) -> None:
        if isinstance(self.options, RoundsOptions):
            self.rounds = self.options.rounds
        self.starter = self.turn = 0
        self.round = 1
        self.throws = 0
        """All throws so far, by anyone."""
        self.thrower = 0
        """Who threw the dice that lie open."""
        self.just_landed = False
        self.contest: dict[int, int] = {}
        """The faces of the opening throw while it lasts; 0 is still to come."""
        self.clear_points()

    def arrange(self, position: Any) -> Next:
        """The position is each seat's score; seat 0 throws."""
        if not self.takes_position:
            return super().arrange(position)
        points = read_position(position, list[int])
        if len(points) != self.players or not all(0 <= each < (self.target or 10_000) for each in points):
            raise ValueError("the position is a score for each seat, short of the end")
        self.points = points
        return self.begin

    def start(self) -> Stage:
        seats = list(range(self.players)) if self.options.first == "roll" else [0]
        while len(seats) > 1:
            self.contest = dict.fromkeys(seats, 0)
            for seat in seats:
                self.turn = seat
                (self.contest[seat],) = yield from self.throw(1, msg("ask.opening"))
                self.tell("throws", seat, dice=self.dice)
            yield THREW_FOR_FIRST
            seats = [seat for seat in seats if self.contest[seat] == max(self.contest.values())]
            if len(seats) > 1:
                self.tell("opening-tie", seats=seats)
            else:
                self.tell("starts", seats[0])
        self.starter = self.turn = seats[0]
        self.contest = {}
        self.dice = ()
        return self.begin

    @abstractmethod
    def begin(self) -> "Stage | Next":
        """The first stage of the game proper."""

    # Throwing

    def ask_to_throw(self, prompt: Msg) -> Ask:
        return Ask(self.turn, [THROW], prompt, why=lambda _: msg("why.throw-first"))

    def throw(self, count: int, prompt: Msg | None = None) -> Step[Faces]:
        """Have the seat whose turn it is throw, in the open."""
        yield self.ask_to_throw(prompt or msg("ask.throw"))
        return (yield from self.roll(count))

    def roll(self, count: int) -> Step[Faces]:
        """A further throw that needs no further press."""
        faces = yield Throw(count, self.turn)
        self.lay_out(faces)
        return self.dice

    def throw_total(self, count: int, prompt: Msg | None = None) -> Step[int]:
        faces = yield from self.throw(count, prompt)
        return sum(faces)

    def roll_total(self, count: int) -> Step[int]:
        faces = yield from self.roll(count)
        return sum(faces)

    def lay_out(self, faces: Iterable[int]) -> None:
        """A throw has left these dice lying."""
        self.dice = tuple(faces)
        self.thrower = self.turn
        self.throws += 1

    def let_dice_land(self) -> Step[None]:
        self.just_landed = True
        yield LANDED
        self.just_landed = False

    def throw_and_score(self, value: Callable[[Faces], int]) -> Step[int]:
        """A turn that is one throw of all the dice."""
        dice = yield from self.throw(self.dice_count)
        points = value(dice)
        self.gain(self.turn, points)
        self.tell("throws-for" if points else "throws-nothing", self.turn, dice=dice, n=points)
        return points

    # Turns and rounds

    def others(self, seat: int) -> list[int]:
        """Clockwise from the seat's left."""
        return self.round_from(seat)[1:]

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.players

    @property
    def leader(self) -> int:
        """Who opens the round, in the games where that moves one seat left each time."""
        return (self.starter + self.round - 1) % self.players

    def pass_turn(self) -> None:
        self.turn = self.left_of(self.turn)
        if self.turn == self.starter:
            self.round += 1

    def pass_turn_over(self, skipped: Container[int | None]) -> None:
        self.pass_turn()
        while self.turn in skipped:
            self.pass_turn()

    def end_turn(self) -> Stage:
        if self.has_won():
            return self.finish(self.turn)
        yield TURN_ENDED
        self.pass_turn()
        return self.finish() if 0 < self.rounds < self.round else self.begin

    def end_round(self) -> Stage:
        """For a game whose `begin` starts a whole round."""
        yield ROUND_ENDED
        if self.round == self.rounds:
            return self.finish()
        self.round += 1
        return self.begin

    def whole_rounds(self) -> int | None:
        return None if self.contest else self.rounds_played()

    def rounds_played(self) -> int:
        return max(0, self.round - 1)

    # Points

    def clear_points(self) -> None:
        self.points = [0] * self.players
        self.gains: list[list[int]] = [[] for _ in range(self.players)]
        """Every change of each seat's points."""

    def gain(self, seat: int, points: int) -> None:
        self.points[seat] += points
        if points:
            self.gains[seat].append(points)

    def has_won(self) -> bool:
        return 0 < self.target <= self.points[self.turn]

    def scores(self) -> Sequence[int | None]:
        return self.points
