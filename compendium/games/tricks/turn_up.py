"""Trumps chosen in two rounds: first the suit of the turned card, then any other."""

from abc import abstractmethod
from typing import ClassVar

from compendium.engine import Moment, Next, Stage, name_of_move
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.rules import TrickGame
from compendium.message import Msg, msg

TRUMPS_ARE_MADE = Moment("trumps are made")
ROUND_IS_PASSED = Moment("round is passed")


class TurnUpGame(TrickGame):
    accept: ClassVar[str]
    """The move that makes the turned suit trumps."""

    def clear_deal(self) -> None:
        super().clear_deal()
        self.passes = 0

    @property
    def offered(self) -> str:
        assert self.turned
        return self.turned[1]

    @property
    def second_round(self) -> bool:
        return self.passes >= self.players

    def calls(self) -> list[str]:
        others = [move for move, suit in SUIT_MOVES.items() if suit != self.offered]
        return ["pass", *(others if self.second_round else [self.accept])]

    def suit_called(self, move: str) -> str:
        return SUIT_MOVES.get(move.split()[0], self.offered)

    def speak(self) -> Stage:
        seat = self.turn = (self.eldest + self.passes) % self.players
        prompt = msg("ask.other-suit" if self.second_round else "ask.turned-suit", suit=self.offered)
        move = yield from self.choose(seat, self.calls(), prompt, self.why_not_called)
        self.say(seat, name_of_move(move))
        if move != "pass":
            self.maker = seat
            self.set_trumps(self.suit_called(move))
            yield TRUMPS_ARE_MADE
            return self.trumps_made(move)
        self.passes += 1
        if self.passes == self.players:
            yield ROUND_IS_PASSED
            self.said = {}
            self.turn_down()
        return self.all_passed if self.passes == 2 * self.players else self.speak

    def why_not_called(self, move: str) -> Msg | None:
        if move.split()[0] in SUIT_MOVES:
            return msg("why.turned-down" if self.second_round else "why.turned-only", suit=self.offered)
        return None

    def turn_down(self) -> None:
        self.tell("second-round")

    @abstractmethod
    def trumps_made(self, move: str) -> Next:
        """`maker` and the trumps are set; go on towards the first lead."""
