"""Games in which a turn is one throw that scores."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from compendium.engine import Beat, Stage, Throw
from compendium.games.dice.pictured import RepeatedDice, ScoringGame, stills
from compendium.games.dice.throws import pair_value
from compendium.layout import Dice
from compendium.message import Msg, msg


class HundredPerCent(ScoringGame):
    figure, count, target = "dials", 2, 100
    legend = ((5, 6), (6, 6), (1, 1))
    pictures = stills(legend, 22, players=4, tile_top=-8, seed=3)

    def value(self, dice: tuple[int, ...]) -> int:
        a, b = dice
        if a != b:
            return self.show_total(lit=1)
        if self.options["doubles"] == "doubled":
            self.show(f"2 × {a + b} =", 2 * (a + b), 2)
            return 2 * (a + b)
        self.show(f"{a} × {b} =", a * b, 3 if a == 1 else 2)
        return a * b


class Doubles(ScoringGame):
    figure, count = "twins", 2
    legend = ((5, 5), (6, 5))
    pictures = stills(legend, 9, tile_top=0, dice=[5, 5, 2, 2, 1, 4, 3, 3, 6, 1, 4, 4, 6, 6, 1, 1, 2, 2])

    def value(self, dice: tuple[int, ...]) -> int:
        if dice[0] == dice[1]:
            return self.show_total(lit=1)
        self.show(msg("nothing"), lit=2)
        return 0

    def state(self) -> Mapping[str, Any]:
        return {"twins": [[gain // 2 for gain in gains] for gains in self.gains]}


class HeavenAndHell(ScoringGame):
    figure, count = "heaven", 2
    legend = ((6,), (2,), (1,))
    pictures = stills(legend, 5, tile_top=20, dice=[3, 4, 1, 5, 6, 6, 2, 3, 6, 2])

    def value(self, dice: tuple[int, ...]) -> int:
        heaven, hell = 10 * sum(dice), 14 - sum(dice)
        self.show(f"{heaven} + {hell} =", heaven + hell)
        return heaven + hell


class Pentagram(ScoringGame):
    figure, count = "night_sky", 2
    legend = ((5, 3), (5, 5), (2, 3))
    pictures = stills(
        legend, 10, players=4, tile_top=-8, dice=[5, 1, 5, 5, 5, 2, 3, 3, 5, 4, 5, 6, 1, 5, 5, 2, 5, 3, 6, 5]
    )

    def value(self, dice: tuple[int, ...]) -> int:
        fives = dice.count(5)
        points = (0, 5, 25)[fives]
        self.show((msg("nothing"), "5 =", "5 × 5 =")[fives], points or None, fives or 3)
        return points


class Twigs(RepeatedDice, ScoringGame):
    figure, count, fixed_rounds, unit = "saplings", 2, 3, "unit.twigs"
    legend = ((3,), (5,), (1, 6))
    pictures = stills(legend, 5, players=2, tile_top=250, dice=[5, 3, 5, 5, 3, 3, 1, 3, 3, 5])

    def value(self, dice: tuple[int, ...]) -> int:
        twigs = [{3: 2, 5: 4}.get(face, 0) for face in dice]
        self.show(msg("sum", dice=twigs), sum(twigs), 2 if 5 in dice else 1 if 3 in dice else 3)
        return sum(twigs)


class OneEqualsTwo(ScoringGame):
    figure, count = "balance", 3
    legend = ((4, 2, 6), (1, 2, 4))
    pictures = stills(
        legend, 7, tile_top=50, dice=[1, 1, 2, 3, 3, 5, 2, 3, 5, 6, 6, 1, 4, 1, 5, 2, 2, 2, 4, 2, 6]
    )

    def value(self, dice: tuple[int, ...]) -> int:
        low, middle, high = sorted(dice)
        level = low + middle == high
        self.show(
            f"{low} + {middle} =" if level else msg("unequal", a=low + middle, b=high),
            high if level else None,
            2 - level,
        )
        return high * level


class PairsAndTriples(ScoringGame):
    figure, count = "cherries", 3
    legend = ((5, 5, 2), (6, 6, 6), (1, 2, 3))
    pictures = stills(legend, 5, players=2, tile_top=110, dice=[5, 5, 2, 3, 3, 3, 4, 1, 4, 6, 6, 2, 2, 2, 2])

    def prepare(self) -> None:
        super().prepare()
        self.bunches: list[list[tuple[int, int]]] = [[] for _ in range(self.players)]

    def value(self, dice: tuple[int, ...]) -> int:
        points, alike = pair_value(dice), 4 - len(set(dice))
        if points:
            self.bunches[self.turn].append((alike, points))
        self.show(msg(("nothing", "pair", "triple")[alike - 1]), points or None, alike - 1 or 3)
        return points

    def state(self) -> Mapping[str, Any]:
        return {"bunches": self.bunches}


class Evens(ScoringGame):
    figure, count = "hundred_square", 3
    legend = ((2, 4, 6), (1, 3, 5))
    pictures = stills(legend, 25, tile_top=250, seed=1)

    def prepare(self) -> None:
        super().prepare()
        self.target, self.odd = int(self.options["target"]), self.options["count"] == "odd"

    def value(self, dice: tuple[int, ...]) -> int:
        counted = [face for face in dice if face % 2 == self.odd]
        self.show(msg("sum", dice=counted) if counted else msg("nothing"), sum(counted) or None)
        return sum(counted)

    def needs(self) -> Msg:
        return msg(f"needs.{self.options['count']}", n=self.target - self.points[self.turn])

    def state(self) -> Mapping[str, Any]:
        return {"target": self.target, "odd": self.odd}


class Progression(ScoringGame):
    figure, count = "podium", 3
    legend = ((2,), (4,), (6,))
    pictures = stills(legend, 5, tile_top=110, dice=[2, 2, 6, 4, 2, 4, 1, 3, 5, 4, 1, 4, 4, 4, 6])

    def prepare(self) -> None:
        super().prepare()
        self.fixed_rounds = 3 * int(self.options["laps"])

    @property
    def wanted(self) -> int:
        return 2 * ((min(self.round, self.rounds) - 1) % 3 + 1)

    def value(self, dice: tuple[int, ...]) -> int:
        hits = dice.count(self.wanted)
        self.show(f"{hits} × {self.wanted} =", hits * self.wanted, self.wanted // 2)
        return hits * self.wanted

    def needs(self) -> Msg:
        return msg("needs", face=self.wanted)

    def state(self) -> Mapping[str, Any]:
        return {"wanted": self.wanted}


class Division(ScoringGame):
    figure, count, target = "heaps", 2, 10
    legend = ((5, 3, 4), (6, 4, 4), (6, 1, 1))
    pictures = stills(legend, 1, tile_top=10, position=[4, 6, 3], dice=[6, 5, 3])

    def begin(self) -> Stage:
        pair = yield from self.throw(2, msg("ask.throw"))
        self.show_total()
        yield Beat(300)
        self.dice = (*pair, *(yield Throw(1, self.turn)))
        self.throws += 1
        self.gain(self.turn, point := self.value(self.dice))
        self.tell("divides" if point else "remainder", self.turn, total=sum(pair), by=self.dice[2])
        yield Beat(500)
        return self.end_turn

    def value(self, dice: tuple[int, ...]) -> int:
        each, left = divmod(dice[0] + dice[1], dice[2])
        words = msg("left-over") if left else f"{dice[0] + dice[1]} : {dice[2]} ="
        self.show(words, left or each, 2 if left else 3 if dice[2] == 1 else 1)
        return int(not left)

    def open_dice(self) -> Dice:
        faces = (*(self.dice or (0, 0)), 0)[:3]
        return replace(super().open_dice(), faces=faces, size=72, kept=[0, 1] if faces[2] else [2])


class Sparrow(ScoringGame):
    figure, fixed_rounds, unit = "feeders", 6, "unit.grains"
    legend = ((2, 6), (1,))
    pictures = stills(legend, 7, players=2, tile_top=150, dice=[6, 5, 4, 6, 3, 5, 1])

    def prepare(self) -> None:
        super().prepare()
        self.lowest_wins = self.options["rules"] == "traditional"
        self.latest: tuple[int, int, int] | None = None
        """Who threw, whose feeder changed, and by how much."""

    def neighbour(self) -> int:
        return (self.turn + (1 if self.lowest_wins else -1)) % self.players

    def begin(self) -> Stage:
        (face,) = yield from self.throw(1, msg("ask.throw"))
        grains = self.value((face,))
        seat = self.turn if face == 1 and self.lowest_wins else self.neighbour()
        self.gain(seat, grains)
        self.latest = self.turn, seat, grains
        self.tell("steals" if face == 1 else "feeds", self.turn, to=seat, n=face)
        return self.end_turn

    def value(self, dice: tuple[int, ...]) -> int:
        grains = -1 if dice[0] == 1 else dice[0]
        self.show(msg("sparrow" if grains < 0 else "grain"), grains, 2 if grains < 0 else 1)
        return grains

    def needs(self) -> Msg:
        return msg("needs", to=self.neighbour())

    def state(self) -> Mapping[str, Any]:
        return {"latest": self.latest}
