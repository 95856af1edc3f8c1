"""421: first the pool is loaded onto the worst hands, then the best hands unload it."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

from compendium.engine import Next, Stage
from compendium.games.dice.hands import HandGame
from compendium.games.dice.pictured import STAGE, stills
from compendium.games.dice.purses import POT, TokenGame
from compendium.games.dice.rounds import Hand, Merit
from compendium.message import Msg, msg

POOL, MOST_UNLOADING_ROUNDS = 21, 40


def _number(hand: Hand) -> str:
    return "".join(map(str, sorted(hand, reverse=True)))


@cache
def ladder(ranking: str) -> dict[str, tuple[int, int]]:
    """Each hand's rank, 0 for the best, and its value in tokens."""
    cafe = ranking == "cafe"
    values = {"421": 10 if cafe else 8, "111": 7}
    for face in range(6, 1, -1):
        alike = [f"{face}" * 3, f"{face}11"]
        values |= dict.fromkeys(alike[::-1] if cafe else alike, face)
    values |= dict.fromkeys(("654", "543", "432", "321"), 2)
    for hand in combinations_with_replacement(range(6, 0, -1), 3):
        values.setdefault(_number(hand), 1)
    return {number: (rank, value) for rank, (number, value) in enumerate(values.items())}


class FourTwoOne(HandGame, TokenGame):
    figure, legend = "cafe", ((4, 2, 1), (2, 2, 1))
    leader_limits, lowest_wins, purse, pot_at = True, True, 0, (STAGE.x + 428, STAGE.y + 356)
    pictures = stills(
        legend, 2, tile_top=0, dice=[6, 5, 4, 4, 2, 1], position=[3, 0, 7], options={"loading-throws": "1"}
    )

    def prepare(self) -> None:
        super().prepare()
        self.pot = POOL
        self.loser: int | None = None
        self.unloading = 0
        """The number of the unloading round; 0 while loading."""
        self.safe: list[int] = []

    def arrange(self, position: Any) -> Next:
        """The position is each seat's tokens; the rest are in the pool."""
        stage = super().arrange(position)
        self.pot = POOL - sum(self.points)
        if self.pot < 0 or not (self.pot or all(self.points)):
            raise ValueError("there are 21 tokens, and once the pool is empty every seat has some")
        return stage

    @property
    def leader(self) -> int:
        return self.starter if self.loser is None else self.loser

    def order(self) -> list[int]:
        return [seat for seat in super().order() if seat not in self.safe]

    def throws_allowed(self, leader_took: int) -> range:
        single = not self.unloading and self.options["loading-throws"] == "1"
        return range(1, 2) if single else super().throws_allowed(leader_took)

    def value(self, hand: Hand) -> int:
        return ladder(self.options["ranking"])[_number(hand)][1]

    def merit(self, hand: Hand, throws: int) -> Merit:
        return -ladder(self.options["ranking"])[_number(hand)][0], -throws

    def prize(self, hand: Hand, best: float, worst: float) -> float:
        # The worst seat gets the value of another's hand, which averages about three tokens.
        return best * min(self.value(hand), self.points[self.turn] or 1) - 3 * worst

    def describe(self, hand: Hand) -> None:
        self.show(f"{_number(hand)} =", self.value(hand), {"421": 1, "221": 2}.get(_number(hand), 0))

    def tell_hand(self) -> None:
        """The throw itself says it all."""

    def begin(self) -> Next:
        if not self.pot:
            self.unloading += 1
            self.safe = [seat for seat, tokens in enumerate(self.points) if not tokens]
        if self.unloading == 1:
            self.tell("pool-empty")
        return super().begin()

    def settle(self) -> Stage:
        merits = self.standing()
        best = yield from self.throw_off(merits, max)
        del merits[best]
        worst = self.loser = yield from self.throw_off(merits, min)
        paid = self.pay(best if self.unloading else POT, worst, self.value(self.hands[best]))
        self.tell("gets" if self.unloading else "loads", worst, giver=best, n=paid)
        if (ending := self.ending()) is None:
            return self.next_round
        self.remarks.append(ending)
        return self.finish()

    def ending(self) -> Msg | None:
        """Why the match is over, if it is."""
        free = [seat for seat, tokens in enumerate(self.points) if not tokens]
        if self.pot:
            return None
        if self.options["play-on"] == "on":
            if len(free) == self.players - 1:
                return msg("end.last-holder", who=self.points.index(POOL))
        elif free:
            return msg("end.unloaded" if self.unloading else "end.took-none", seats=free)
        return msg("end.limit", n=self.unloading) if self.unloading == MOST_UNLOADING_ROUNDS else None

    def needs(self) -> Msg:
        return msg("needs.unload" if self.unloading else "needs")

    def story(self, seat: int) -> Msg:
        taken = sum(gain for gain in self.gains[seat] if gain > 0)
        return msg("took-and-gave", took=taken, gave=taken - sum(self.gains[seat]))

    def state(self) -> Mapping[str, Any]:
        rungs = ladder(self.options["ranking"])
        numbers = [_number(hand) for hand in self.hands]
        named = [(number, value) for number, (_, value) in rungs.items() if value > 1]
        return {**super().state(), "rungs": named, "numbers": numbers, "pool": self.pot, "rest": msg("rest")}
