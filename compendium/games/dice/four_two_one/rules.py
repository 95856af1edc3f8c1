"""421: first the pool is loaded onto the worst hands, then the best hands unload it."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any, Literal, NamedTuple

from compendium.engine import Next, Stage
from compendium.games.dice.rules import DiceOptions, Faces
from compendium.games.dice.rules.hands import HandGame, Merit
from compendium.games.dice.rules.purses import VOID_STAKES, Pot, Purses
from compendium.message import Msg, msg

POOL = 21
MOST_UNLOADING_ROUNDS = 40
Ranking = Literal["leaflet", "cafe"]


class FourTwoOneOptions(DiceOptions):
    play_on: bool
    ranking: Ranking
    loading_throws: int


class Rung(NamedTuple):
    rank: int
    """0 is the best."""
    tokens: int


def number_of(hand: Faces) -> str:
    """As the hand is spoken, such as `421`."""
    return "".join(map(str, sorted(hand, reverse=True)))


@cache
def ladder(ranking: Ranking) -> dict[str, Rung]:
    """Every hand by its number, the best first."""
    cafe = ranking == "cafe"
    values = {"421": 10 if cafe else 8, "111": 7}
    for face in range(6, 1, -1):
        triple, with_aces = f"{face}{face}{face}", f"{face}11"
        values |= dict.fromkeys((with_aces, triple) if cafe else (triple, with_aces), face)
    values |= dict.fromkeys(("654", "543", "432", "321"), 2)
    for hand in combinations_with_replacement(range(6, 0, -1), 3):
        values.setdefault(number_of(hand), 1)
    return {number: Rung(rank, tokens) for rank, (number, tokens) in enumerate(values.items())}


class FourTwoOne(HandGame):
    options: FourTwoOneOptions
    leader_limits = True
    lowest_wins = True
    void_remark = VOID_STAKES

    def prepare(self) -> None:
        super().prepare()
        self.purses = Purses(self, each=0)
        self.pool = Pot(self.purses, POOL)
        self.loser: int | None = None
        self.unloading = 0
        """The number of the unloading round; 0 while loading."""
        self.safe: list[int] = []

    def arrange(self, position: Any) -> Next:
        """The position is each seat's tokens; the rest are in the pool."""
        stage = super().arrange(position)
        self.pool.tokens = POOL - self.purses.total()
        if self.pool.tokens < 0 or not (self.pool.tokens or all(self.points)):
            raise ValueError("there are 21 tokens, and once the pool is empty every seat has some")
        return stage

    def tokens(self) -> int:
        return self.purses.total() + self.pool.tokens

    @property
    def leader(self) -> int:
        return self.starter if self.loser is None else self.loser

    def order(self) -> list[int]:
        return [seat for seat in super().order() if seat not in self.safe]

    def without_tokens(self) -> list[int]:
        return [seat for seat, tokens in enumerate(self.points) if not tokens]

    def throws_allowed(self, leader_took: int) -> range:
        single = not self.unloading and self.options.loading_throws == 1
        return range(1, 2) if single else super().throws_allowed(leader_took)

    def value(self, hand: Faces) -> int:
        return ladder(self.options.ranking)[number_of(hand)].tokens

    def merit(self, hand: Faces, throws: int) -> Merit:
        return -ladder(self.options.ranking)[number_of(hand)].rank, -throws

    def tell_hand(self) -> None:
        """The throw itself says it all."""

    def begin(self) -> Stage:
        if not self.pool.tokens:
            self.unloading += 1
            self.safe = self.without_tokens()
        if self.unloading == 1:
            self.tell("pool-empty")
        yield from self.hands.play_round()
        return self.settle

    def settle(self) -> Stage:
        merits = self.hands.standing()
        best = yield from self.hands.throw_off(merits, max)
        del merits[best]
        worst = yield from self.hands.throw_off(merits, min)
        self.loser = worst
        due = self.value(self.hands.made[best])
        if self.unloading:
            self.tell("gets", worst, giver=best, n=self.purses.pay(best, worst, due))
        else:
            self.tell("loads", worst, giver=best, n=self.pool.pay_out(worst, due))
        ending = self.ending()
        if ending is None:
            return self.end_round
        self.remarks.append(ending)
        return self.finish()

    def ending(self) -> Msg | None:
        """Why the match is over, if it is."""
        if self.pool.tokens:
            return None
        free = self.without_tokens()
        if self.options.play_on:
            if len(free) == self.players - 1:
                return msg("end.last-holder", who=self.points.index(POOL))
        elif free:
            return msg("end.unloaded" if self.unloading else "end.took-none", seats=free)
        return msg("end.limit", n=self.unloading) if self.unloading == MOST_UNLOADING_ROUNDS else None
