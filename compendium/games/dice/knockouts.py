"""Games without a score, in which players drop out."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any

from compendium.engine import Ask, Beat, Next, Stage, read_position
from compendium.games.dice.pictured import PicturedGame, RepeatedDice, stills
from compendium.layout import SeatNote
from compendium.message import Msg, Text, msg


class Knockout(PicturedGame):
    def prepare(self) -> None:
        super().prepare()
        self.out: dict[int, Msg] = {}
        """Why each seat that is out went out."""

    def arrange(self, position: Any) -> Next:
        raise ValueError("this game cannot start from a given position")

    def still_in(self, first: int) -> list[int]:
        return [seat for seat in self.round_from(first) if seat not in self.out]

    def scores(self) -> Sequence[int | None]:
        return [None] * self.players

    def note(self, seat: int) -> SeatNote:
        return SeatNote(msg("is-out") if seat in self.out else None)

    def story(self, seat: int) -> Text:
        return self.out.get(seat, msg("stays-in"))

    def state(self) -> Mapping[str, Any]:
        return {"out": tuple(self.out)}


class Survival(RepeatedDice, Knockout):
    """The longer a seat lasts, the higher it ranks."""

    def prepare(self) -> None:
        super().prepare()
        self.lasted: dict[int, int] = {}
        """How many rounds each seat that is out has played out."""

    def knock_out(self, seat: int, why: Msg) -> None:
        self.lasted[seat] = self.rounds_played()
        self.out[seat] = why

    def game_merits(self) -> list[float]:
        return [self.lasted.get(seat, inf) for seat in range(self.players)]

    def next_game(self) -> Next:
        self.out, self.lasted = {}, {}
        return super().next_game()


class TenOutOfTen(Survival):
    figure, count = "limbo", 3
    legend = ((6, 2, 2), (5, 5, 1))
    pictures = stills(legend, 3, players=4, tile_top=190, dice=[2, 3, 3, 6, 5, 3, 1, 4, 2])

    def begin(self) -> Stage:
        seats = self.still_in(self.starter)
        self.points = [0] * self.players
        for self.turn in seats:
            dice = yield from self.throw(3, msg("ask.throw"))
            total = self.points[self.turn] = self.show_total(lit=1 + (sum(dice) > 10))
            self.tell("over" if total > 10 else "under", self.turn, n=total)
            yield Beat(600)
        over = [seat for seat in seats if self.points[seat] > 10]
        if over == seats:
            self.tell("all-over")
        for seat in over if over != seats else ():
            self.knock_out(seat, msg("went-out", n=self.points[seat], round=self.round))
            self.tell("drops-out", seat)
        yield Beat(700)
        if len(self.still_in(0)) == 1:
            return self.finish()
        self.round += 1
        return self.begin


class CommonSum(Survival):
    """All add to one total, and whoever takes it too far loses: at once, or knocked out."""

    rounds_skip_seats = True

    def prepare(self) -> None:
        super().prepare()
        self.total = 0

    def rounds_played(self) -> int:
        return len(self.out)

    def next_game(self) -> Next:
        self.total = 0
        return super().next_game()

    def next_opener(self) -> int:
        """The dice go on round the table, so that they come to everyone."""
        return self.left_of(self.turn)

    def add(self, too_far: int, knockout: bool, afresh: Next) -> Stage:
        before, self.total = self.total, self.total + sum(self.dice)
        self.show(msg("plus", a=before, b=sum(self.dice)), self.total)
        self.tell("adds", self.turn, n=sum(self.dice), total=self.total)
        if self.total < too_far:
            yield Beat(450)
            self.pass_turn_over(self.out)
            return self.take_turn
        self.knock_out(self.turn, msg("too-far", n=self.total))
        self.tell("loses", self.turn)
        yield Beat(1300)
        if not knockout or len(self.still_in(0)) == 1:
            return self.finish()
        self.total = 0
        self.pass_turn_over(self.out)
        return afresh

    def take_turn(self) -> "Stage | Next":
        return self.begin

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "total": self.total}


class DoubleSix(CommonSum):
    figure, count = "balloon", 3
    legend = ((1, 2, 3), (6, 6, 5))
    pictures = stills(legend, 5, tile_top=50, seed=3)

    def begin(self) -> Stage:
        yield from self.throw(3, msg("ask.throw"))
        return (yield from self.add(66, self.options["knockout"] == "on", self.begin))

    def needs(self) -> Msg:
        return msg("needs", n=max(0, 65 - self.total))


class DeathLeap(CommonSum):
    figure, count = "cliff", 2
    legend = ((4,), (6, 5))
    pictures = stills(legend, "limit 36, throw 2, throw 2, throw 2", tile_top=200, dice=[6, 5, 4, 6, 3, 5])

    def prepare(self) -> None:
        super().prepare()
        self.limit = 0

    @property
    def too_far(self) -> int:
        return self.limit + (self.options["exact"] == "safe")

    def begin(self) -> Stage:
        self.limit = 0
        move = yield Ask(self.turn, [f"limit {n}" for n in range(30, 51)], msg("ask.limit"))
        self.limit = int(move.split()[1])
        self.tell("names", self.turn, n=self.limit)
        return self.take_turn

    def take_turn(self) -> Stage:
        move = yield Ask(self.turn, ["throw 1", "throw 2"], msg("ask.dice"))
        yield from self.roll(int(move[-1]))
        return (yield from self.add(self.too_far, self.options["ending"] == "knockout", self.begin))

    def label(self, move: str) -> Msg:
        return msg("with-dice", n=int(move[-1])) if move.startswith("throw ") else super().label(move)

    def needs(self) -> Msg:
        return msg("needs", n=max(0, self.too_far - 1 - self.total)) if self.limit else msg("needs.limit")

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "last": self.too_far - 1 if self.limit else 50}


class BlackRider(Knockout):
    figure, count = "slates", 2
    legend = ((1, 2), (6, 6))
    pictures = stills(legend, 32, players=4, tile_top=0, seed=2)
    _FIRST_PART = 10

    def prepare(self) -> None:
        super().prepare()
        self.totals = [0] * self.players
        self.visited: list[int] = []
        self.given = [0] * self.players

    def arrange(self, position: Any) -> Next:
        """The position is each seat's strokes after the first part."""
        self.points = read_position(position, list[int])
        if (
            len(self.points) != self.players
            or not all(0 <= n <= 10 for n in self.points)
            or not any(self.points)
        ):
            raise ValueError("the position is up to ten strokes for each seat")
        self.round = self._FIRST_PART
        return self.next_round

    @property
    def rubbing(self) -> bool:
        return self.round > self._FIRST_PART

    def begin(self) -> Stage:
        seats = self.still_in(self.starter)
        for self.turn in seats:
            yield from self.throw(2, msg("ask.throw"))
            if self.turn == seats[0]:
                self.totals = [0] * self.players
            self.totals[self.turn] = self.show_total()
            self.tell("throws-total", self.turn, n=self.totals[self.turn])
            yield Beat(350)
        mark = (max if self.rubbing else min)(self.totals[seat] for seat in seats)
        self.visited = [seat for seat in seats if self.totals[seat] == mark]
        for seat in self.visited:
            self.points[seat] += -1 if self.rubbing else 1
            self.tell("rubs-out" if self.rubbing else "gets-stroke", seat)
        yield Beat(700)
        clean = [seat for seat in self.visited if not self.points[seat]]
        return self.finish(*clean) if clean else self.next_round

    def next_round(self) -> Next:
        if self.round == self._FIRST_PART:
            self.given, self.visited = list(self.points), []
            self.out = {seat: msg("no-stroke") for seat, strokes in enumerate(self.points) if not strokes}
            self.tell("second-part")
        self.round += 1
        return self.finish() if len(self.still_in(0)) == 1 else self.begin

    def merits(self) -> list[tuple[bool, int]]:
        """Strokes tell nothing until the rubbing out begins; then the fewer are left the better."""
        return [(seat not in self.out, -left if self.rubbing else 0) for seat, left in enumerate(self.points)]

    def needs(self) -> Msg:
        return msg("needs.high") if self.rubbing else msg("needs.low", n=self._FIRST_PART + 1 - self.round)

    def note(self, seat: int) -> SeatNote:
        strokes = self.points[seat]
        return SeatNote(super().note(seat).role, strokes, msg("unit.strokes", n=strokes))

    def story(self, seat: int) -> Text:
        return self.out.get(
            seat, msg("strokes-left", n=self.points[seat], of=self.given[seat] or self.points[seat])
        )

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "totals": self.totals, "visited": self.visited, "rubbing": self.rubbing}
