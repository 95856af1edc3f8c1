"""Games in which one press makes a run of throws with one die."""

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine import Beat, Next, Stage, read_position
from compendium.games.dice.pictured import BurstGame, RepeatedDice, stills
from compendium.message import Msg, Text, msg

RUNGS = (1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1)


class ThereAndBack(BurstGame):
    figure, target, unit = "numerals", 6, "unit.crossed"
    legend = ((2,), (2, 2))
    pictures = stills(legend, 8, tile_top=0, seed=5)

    def prepare(self) -> None:
        super().prepare()
        self.crossed: list[set[int]] = [set() for _ in range(self.players)]

    def arrange(self, position: Any) -> Next:
        """The position is the numbers that each seat has crossed out; seat 0 throws."""
        self.crossed = [set(row) & {1, 2, 3, 4, 5, 6} for row in read_position(position, list[list[int]])]
        return super().arrange([len(row) for row in self.crossed])

    def apply(self, face: int) -> None:
        back = face in self.crossed[self.turn]
        self.crossed[self.turn] ^= {face}
        self.gain(self.turn, -1 if back else 1)
        self.show(msg("back" if back else "out"), face, 1 + back)

    def needs(self) -> Msg:
        return msg("needs", faces=sorted({1, 2, 3, 4, 5, 6} - self.crossed[self.turn]))

    def state(self) -> Mapping[str, Any]:
        return {"crossed": [sorted(row) for row in self.crossed]}


class Ladder(BurstGame):
    figure, target, unit = "stepladder", len(RUNGS), "unit.rungs"
    legend = ((1, 2, 3), (6, 5, 4))
    pictures = stills(legend, 1, tile_top=10, position=[3, 7, 5], dice=[2, 4, 1])

    def wanted(self) -> int:
        return RUNGS[min(self.points[self.turn], len(RUNGS) - 1)]

    def apply(self, face: int) -> None:
        hit = face == self.wanted()
        self.gain(self.turn, hit)
        self.show(msg("rung" if hit else "nothing"), face if hit else None)

    def needs(self) -> Msg:
        return msg("needs", face=self.wanted())


class Aces(BurstGame):
    """Every 1 is a point."""

    legend = ((1,), (2, 4, 6))

    def apply(self, face: int) -> None:
        self.gain(self.turn, int(face == 1))
        self.show(
            msg("ace" if face == 1 else "nothing"), self.reached() if face == 1 else None, 1 + (face > 1)
        )

    def reached(self) -> int:
        return self.points[self.turn]

    def has_won(self) -> bool:
        return self.reached() >= self.target

    def needs(self) -> Msg:
        return msg("needs", n=self.target - self.reached())


class TwentyOneAces(Aces):
    figure, target = "beads", 21
    pictures = stills(Aces.legend, 1, tile_top=0, position=[11, 15, 7], dice=[3, 1, 4, 2, 6, 1])

    @property
    def common(self) -> bool:
        return self.options["count"] == "common"

    def reached(self) -> int:
        return sum(self.points) if self.common else super().reached()

    def scores(self) -> Sequence[int | None]:
        return [None] * self.players if self.common else self.points

    def story(self, seat: int) -> Text:
        return msg("aces-thrown", n=self.points[seat]) if self.common else super().story(seat)

    def state(self) -> Mapping[str, Any]:
        return {"common": self.common}


class Marathon(Aces):
    figure, target, unit = "road", 42, "unit.km"
    pictures = stills(
        Aces.legend, 1, players=4, tile_top=170, position=[17, 23, 14, 28], dice=[3, 1, 4, 2, 6, 1]
    )

    def prepare(self) -> None:
        super().prepare()
        self.half_way: int | None = None

    def allowance(self) -> int:
        may_sprint = self.options["sprint"] == "everyone" or self.half_way == self.turn
        return super().allowance() * (3 if may_sprint and 21 <= self.points[self.turn] < 40 else 1)

    def apply(self, face: int) -> None:
        super().apply(face)
        if self.half_way is None and self.points[self.turn] == 21:
            self.half_way = self.turn
            self.tell("half-way", self.turn)


class SignedSum(RepeatedDice, BurstGame):
    """One turn each, in which every throw has its sign."""

    signs: tuple[int, ...]
    fixed_rounds, tumble = 1, 480

    def next_game(self) -> Next:
        self.runs = [[] for _ in self.runs]
        return super().next_game()

    def allowance(self) -> int:
        return len(self.signs)

    def apply(self, face: int) -> None:
        before, sign = self.points[self.turn], self.signs[len(self.runs[self.turn]) - 1]
        self.gain(self.turn, sign * face)
        self.show(
            msg("plus" if sign > 0 else "minus", a=before, b=face), self.points[self.turn], 1 + (sign < 0)
        )

    def state(self) -> Mapping[str, Any]:
        # The last player's throws stay in view until the next has thrown.
        before = (self.turn - 1) % self.players
        shown = before if self.runs[before] and not self.runs[self.turn] else self.turn
        return {"runs": self.runs, "signs": self.signs, "shown": shown}


class MoreOrLess(SignedSum):
    figure, signs = "number_line", (1, 1, -1) * 3
    legend = ((6, 5), (2,))
    pictures = stills(legend, 2, tile_top=0, seed=2)


class Seesaw(SignedSum):
    figure, signs = "seesaw", (1, 1, -1, 1, -1, 1, -1)
    legend = ((6, 5), (2,))
    pictures = stills(legend, 1, tile_top=110, dice=[6, 5, 2, 3, 1, 4, 6])

    def throws_on(self) -> bool:
        return super().throws_on() and (self.points[self.turn] >= 0 or self.options["minus"] == "at-end")

    def end_turn(self) -> Stage:
        if self.points[self.turn] < 0:
            self.tell("falls", self.turn)
        if self.left_of(self.turn) != self.starter or max(self.points) >= 0:
            return (yield from super().end_turn())
        self.tell("all-out")
        yield Beat(1200)
        self.turn, self.points = self.starter, [0] * self.players
        self.runs, self.gains = [[] for _ in self.points], [[] for _ in self.points]
        return self.begin


class Villain(BurstGame):
    figure, tumble = "villain", 520
    legend = ((2, 6), (1,))
    pictures = stills(legend, 2, tile_top=0, dice=[6, 5, 1, 2, 3, 2, 4, 6])

    def allowance(self) -> int:
        return 5

    def throws_on(self) -> bool:
        return super().throws_on() and 1 not in self.runs[self.turn]

    def apply(self, face: int) -> None:
        run = self.runs[self.turn]
        if face > 1:
            self.gain(self.turn, face)
            self.show(msg("plus", a=sum(run[:-1]), b=face), sum(run), 1)
        else:
            self.gain(self.turn, -sum(run[:-1]) * (self.options["villain-takes-all"] == "on"))
            self.show(msg("villain"), lit=2)


class Justice(BurstGame):
    figure, tumble, unit, lowest_wins = "justice", 480, "unit.tokens", True
    legend = ((6, 5, 4), (1, 2, 3))
    pictures = stills(legend, 11, tile_top=0, seed=4)

    def prepare(self) -> None:
        super().prepare()
        self.points, self.paid = [int(self.options["tokens"])] * self.players, 0

    def tokens(self) -> int:
        return sum(self.points) + self.paid

    def allowance(self) -> int:
        return 3

    def apply(self, face: int) -> None:
        self.show(msg("sum", dice=self.runs[self.turn]), sum(self.runs[self.turn]))

    def end_turn(self) -> Stage:
        if self.left_of(self.turn) == self.starter:
            yield Beat(500)
            highest = max(map(sum, self.runs))
            for seat in (
                seat for seat, run in enumerate(self.runs) if sum(run) == highest and self.points[seat]
            ):
                self.gain(seat, -1)
                self.paid += 1
                self.tell("pays", seat, n=highest)
            if 0 in self.points:
                return self.finish()
            yield Beat(900)
            self.runs = [[] for _ in self.runs]
        return (yield from super().end_turn())

    def story(self, seat: int) -> Text:
        return msg("rounds-won", n=len(self.gains[seat]))

    def state(self) -> Mapping[str, Any]:
        return {"runs": self.runs, "paid": self.paid}
