"""Games in which a throw gives something to the others."""

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine import Beat, Next, Stage, read_position
from compendium.games.dice.pictured import STAGE, PicturedGame, RepeatedDice, stills
from compendium.layout import Chips, Part
from compendium.message import Msg, Text, msg

FACES = frozenset(range(1, 7))
CLOVER_POOL = 11


class BigHeart(PicturedGame):
    figure, target, unit = "hearts", 6, "unit.parts"
    legend = ((4,), (4, 4))
    pictures = stills(legend, 13, players=4, tile_top=-8, seed=6)

    def prepare(self) -> None:
        super().prepare()
        self.hearts: list[set[int]] = [set() for _ in range(self.players)]
        self.gifts = [0] * self.players
        self.gift: tuple[int, int, int] | None = None
        """The latest number that was passed on: from whom, to whom, and which."""

    def arrange(self, position: Any) -> Next:
        """The position is the numbers in each seat's heart; seat 0 throws."""
        self.hearts = [set(FACES & set(heart)) for heart in read_position(position, list[list[int]])]
        return super().arrange([len(heart) for heart in self.hearts])

    def begin(self) -> Stage:
        seat = self.turn
        (face,) = yield from self.throw(1, msg("ask.throw"))
        taker = next((other for other in self.round_from(seat) if face not in self.hearts[other]), None)
        outcome = "lost" if taker is None else "fills" if taker == seat else "gives"
        self.show(msg(f"sum.{outcome}", to=taker), face, {"fills": 1, "gives": 2, "lost": 0}[outcome])
        self.tell(outcome, seat, to=taker, face=face)
        self.gift = (seat, taker, face) if taker is not None and taker != seat else None
        if taker is not None:
            self.hearts[taker].add(face)
            self.gain(taker, 1)
            self.gifts[taker] += taker != seat
        full = [other for other, heart in enumerate(self.hearts) if heart == FACES]
        if len(full) >= (1 if self.options["ending"] == "first-wins" else self.players - 1):
            return self.finish(*full)
        yield Beat(500)
        self.pass_turn_over(full)
        return self.begin

    def needs(self) -> Msg:
        return msg("needs", faces=sorted(FACES - self.hearts[self.turn]))

    def story(self, seat: int) -> Text:
        return msg("own-and-given", own=self.points[seat] - self.gifts[seat], given=self.gifts[seat])

    def state(self) -> Mapping[str, Any]:
        return {"hearts": [sorted(heart) for heart in self.hearts], "gift": self.gift}


class Matches(PicturedGame):
    figure, count, unit = "matchbox", 3, "unit.matches"
    legend = ((6,), (2,), (1,))
    pictures = stills(legend, 9, players=4, tile_top=130, seed=2)

    def prepare(self) -> None:
        super().prepare()
        self.points, self.boxed = [int(self.options["matches"])] * self.players, 0
        self.lowest_wins = self.options["last-holder"] == "loses"
        self.sent: list[tuple[int, int | None]] = []
        """The latest throw's matches: from whom, and to whom or to the box."""
        self.emptied = [0] * self.players
        """The throw with which each seat last gave away its last match."""

    def arrange(self, position: Any) -> Next:
        following = super().arrange(position)
        if not self.points[0] or sum(map(bool, self.points)) < 2:
            raise ValueError("seat 0 and another must hold matches")
        return following

    def tokens(self) -> int:
        return sum(self.points) + self.boxed

    def begin(self) -> Stage:
        seat = self.turn
        dice = yield from self.throw(3, msg("ask.throw"))
        goes = {6: None, 2: self.left_of(seat), 1: (seat - 1) % self.players}
        self.sent = [(seat, to) for face, to in goes.items() for _ in range(dice.count(face))][
            : self.points[seat]
        ]
        for _, to in self.sent:
            self.gain(seat, -1)
            if to is None:
                self.boxed += 1
            else:
                self.gain(to, 1)
        if not self.points[seat]:
            self.emptied[seat] = self.throws
        self.show(msg("gives-away" if self.sent else "keeps-all"), len(self.sent) or None)
        self.tell("sends" if self.sent else "throws-nothing", seat, dice=dice, n=len(self.sent))
        holders = [other for other, held in enumerate(self.points) if held]
        others = set(range(self.players)) - set(holders)
        if len(holders) == 1:
            return self.finish(*(holders if self.options["last-holder"] == "wins" else others))
        yield Beat(450)
        self.pass_turn_over(others)
        return self.begin

    def merits(self) -> Sequence[Any]:
        if self.options["last-holder"] == "loses":
            return [-held for held in self.points]
        return [(held, 0 if held else self.emptied[seat]) for seat, held in enumerate(self.points)]

    def story(self, seat: int) -> Text:
        return msg("got-and-gave", got=self.gains[seat].count(1), gave=self.gains[seat].count(-1))

    def state(self) -> Mapping[str, Any]:
        return {"boxed": self.boxed, "sent": self.sent, "throws": self.throws}


class FourLeafClover(RepeatedDice):
    figure, count, unit = "clover", 3, "unit.tokens"
    legend = ((1, 2, 3), (5, 6, 6), (5, 5, 1))
    pictures = stills(legend, 3, tile_top=130, dice=[1, 2, 3, 5, 6, 6, 3, 3, 4])

    def prepare(self) -> None:
        super().prepare()
        self.pool = CLOVER_POOL

    def arrange(self, position: Any) -> Next:
        raise ValueError("this game cannot start from a given position")

    def tokens(self) -> int:
        return sum(self.points) + self.pool

    def next_game(self) -> Next:
        self.pool = CLOVER_POOL
        return super().next_game()

    def take(self, seat: int, tokens: int) -> None:
        self.gain(seat, tokens)
        self.pool -= tokens

    def begin(self) -> Stage:
        total = sum((yield from self.throw(3, msg("ask.throw"))))
        outcome = 1 if total <= 10 else 2 if total >= 12 else 3
        self.show_total(outcome)
        self.tell(f"outcome.{outcome}", self.turn, n=total)
        for seat in {1: [self.turn], 2: self.round_from(self.turn)[1:], 3: []}[outcome]:
            self.take(seat, 2 if outcome == 1 else 1)
        yield Beat(500)
        self.pass_turn()
        return self.begin if self.pool > 1 else self.throw_off

    def throw_off(self) -> Stage:
        seats = self.round_from(self.turn)
        while len(seats) > 1:
            totals = {}
            for self.turn in seats:
                yield from self.throw(3, msg("ask.last-token"))
                totals[self.turn] = self.show_total()
                self.tell("throws-total", self.turn, n=totals[self.turn])
                yield Beat(500)
            seats = [seat for seat in seats if totals[seat] == max(totals.values())]
        self.take(seats[0], 1)
        self.tell("last-token", seats[0])
        return self.finish()

    def needs(self) -> Msg:
        return msg("needs" if self.pool > 1 else "needs.last")

    def props(self) -> list[Part]:
        leaves = [STAGE.at(0.28, 0.68), STAGE.at(0.28, 0.33), STAGE.at(0.72, 0.33)]
        heaps = [Chips(f"leaf {seat}", n, leaves[seat], 58, seat) for seat, n in enumerate(self.points)]
        return [*heaps, Chips("pool", self.pool, STAGE.at(0.72, 0.68), 58)]
