"""Chicago and its kin, in which a 1 is worth 100 and a 6 is worth 60."""

from collections.abc import Mapping
from typing import Any

from compendium.engine import Ask, Next, Stage, Step
from compendium.games.dice.family import MOST_THROWS
from compendium.games.dice.hands import HandGame
from compendium.games.dice.pictured import stills
from compendium.games.dice.rounds import Hand, Merit, Series
from compendium.message import Msg, msg

CALLS = {"call high": "high", "call low": "low"}
ZANZI = 300


class HundredsGame(HandGame):
    leader_limits = True

    def worths(self, hand: Hand) -> list[int]:
        return [{1: 100, 6: 60}.get(face, face) for face in hand]

    def value(self, hand: Hand) -> int:
        return sum(self.worths(hand))

    def describe(self, hand: Hand) -> None:
        worths = sorted(self.worths(hand), reverse=True)
        self.show(msg("sum", dice=worths), sum(worths), {100: 1, 60: 2}.get(worths[0], 0))

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "faces": self.worths((1, 2, 3, 4, 5, 6))}


class Chicago(HundredsGame, Series):
    figure, legend = "skyline", ((1,), (6,), (4,))
    pictures = stills(
        legend,
        "throw, keep 1, stop, throw, stop, throw",
        tile_top=214,
        dice=[1, 4, 2, 6, 3, 6, 6, 2, 1, 1, 5],
    )


class AntiChicago(HundredsGame, Series):
    figure, legend = "high_or_low", ((1, 6), (1, 2))
    pictures = stills(
        legend,
        "throw, call high, keep 1, stop, throw, stop, throw",
        tile_top=150,
        dice=[1, 4, 2, 6, 3, 6, 6, 2, 1, 1, 5],
    )

    def prepare(self) -> None:
        super().prepare()
        self.call = ""

    def begin(self) -> Next:
        self.call = ""
        return super().begin()

    def before_improving(self) -> Step[None]:
        if not self.call:
            self.call = CALLS[(yield Ask(self.turn, [*CALLS], msg("ask.call"), lambda _: msg("why.call")))]
            self.tell(f"calls.{self.call}", self.turn)
            self.describe(self.dice)

    def worths(self, hand: Hand) -> list[int]:
        return list(hand) if self.call == "low" else super().worths(hand)

    def merit(self, hand: Hand, throws: int) -> Merit:
        return (-self.value(hand) if self.call == "low" else self.value(hand),)

    def record_merit(self, seat: int) -> int | None:
        """A low hand is counted on another scale, and cannot be set beside a high one."""
        return None if self.rounds == 1 and self.call == "low" else super().record_merit(seat)

    def describe(self, hand: Hand) -> None:
        super().describe(hand)
        self.lit = {"": 0, "high": 1, "low": 2}[self.call]

    def sign(self) -> Msg:
        return super().sign() if self.call else msg("aim")

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "call": self.call}


class Zanzi(HundredsGame):
    figure, legend = "regatta", ((1,), (6,), (4, 4, 4))
    pictures = stills(legend, "throw, stop", tile_top=10, dice=[1, 6, 1], position=[465, 720, 260])

    def prepare(self) -> None:
        super().prepare()
        self.target = int(self.options["target"])

    def throws_allowed(self, leader_took: int) -> range:
        if self.options["followers"] == "at-least":
            return range(leader_took or 1, MOST_THROWS + 1)
        return super().throws_allowed(leader_took)

    def value(self, hand: Hand) -> int:
        return ZANZI if len(set(hand)) == 1 else super().value(hand)

    def merit(self, hand: Hand, throws: int) -> Merit:
        return self.value(hand), sum(self.worths(hand))

    def prize(self, hand: Hand, best: float, worst: float) -> float:
        # Winning the round also keeps a rival from scoring, which is all that counts if one could go out.
        rival_is_near = any(self.target - self.points[seat] <= 150 for seat in self.round_from(self.turn)[1:])
        denied = self.target if rival_is_near else 150
        return best * (min(self.value(hand), self.target - self.points[self.turn]) + denied)

    def describe(self, hand: Hand) -> None:
        super().describe(hand)
        if self.value(hand) == ZANZI:
            self.show(msg("zanzi"), ZANZI, 3)

    def settle(self) -> Stage:
        self.turn = yield from self.throw_off(self.standing(), max)
        points = self.value(self.hands[self.turn])
        self.gain(self.turn, points)
        self.tell("sails", self.turn, n=points)
        return self.finish(self.turn) if self.has_won() else self.next_round

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "target": self.target}
