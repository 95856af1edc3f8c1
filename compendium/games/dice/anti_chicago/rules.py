"""Anti-Chicago: Chicago, in which the leader calls high or low after the first throw."""

from typing import Literal

from compendium.engine import Ask, Stage, Step
from compendium.games.dice.chicago import rules as chicago
from compendium.games.dice.rules import Faces, RoundsOptions
from compendium.games.dice.rules.hands import HandGame, Merit
from compendium.message import msg

Call = Literal["high", "low"]
CALLS: dict[str, Call] = {"call high": "high", "call low": "low"}


class AntiChicago(HandGame):
    options: RoundsOptions
    leader_limits = True

    def prepare(self) -> None:
        super().prepare()
        self.call: Call | None = None

    def worth(self, face: int) -> int:
        return face if self.call == "low" else chicago.worth(face)

    def value(self, hand: Faces) -> int:
        return sum(map(self.worth, hand))

    def merit(self, hand: Faces, throws: int) -> Merit:
        return (-self.value(hand) if self.call == "low" else self.value(hand),)

    def begin(self) -> Stage:
        self.call = None
        yield from self.hands.play_round(after_first_throw=self.let_leader_call)
        yield from self.hands.award_marks()
        return self.end_round

    def let_leader_call(self) -> Step[None]:
        if self.turn == self.leader:
            move = yield Ask(self.turn, [*CALLS], msg("ask.call"), lambda _: msg("why.call"))
            self.call = CALLS[move]
            self.tell(f"calls.{self.call}", self.turn)

    def record_merit(self, seat: int) -> int | None:
        """A low hand is counted on another scale, and cannot be set beside a high one."""
        return None if self.rounds == 1 and self.call == "low" else super().record_merit(seat)
