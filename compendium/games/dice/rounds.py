"""Rounds in which every seat makes one hand of dice, and the hands are compared."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from compendium.engine import Beat, Next, Stage
from compendium.games.dice.pictured import PicturedGame
from compendium.games.dice.throws import Hand as Hand
from compendium.games.display.sheets import name_cell
from compendium.layout import Cell, Layout, Row, Sheet, Sight
from compendium.message import msg

Merit = tuple[int, ...]


def holders(merits: Mapping[int, Merit], place: Callable[[Iterable[Merit]], Merit] = max) -> list[int]:
    """The seats that share the top place, or with `min` the bottom one."""
    return [seat for seat in merits if merits[seat] == place(merits.values())]


class RoundsGame(PicturedGame):
    """The lead moves one seat left each round. A game fills in `take_turn` and `settle`."""

    count = 3

    def prepare(self) -> None:
        super().prepare()
        self.hands: list[Hand] = [()] * self.players
        self.took = [0] * self.players
        """The throws that each hand has taken."""

    def order(self) -> list[int]:
        """The seats that play this round."""
        return self.round_from(self.leader)

    @abstractmethod
    def value(self, hand: Hand) -> int:
        """What the hand is worth."""

    def merit(self, hand: Hand, throws: int) -> Merit:
        """The greater merit beats the lesser."""
        return (self.value(hand),)

    def counts(self, hand: Hand) -> bool:
        """It is worth something. A blank or a bust gets no crown, even while it is the best there is."""
        return self.value(hand) > 0

    def standing(self) -> dict[int, Merit]:
        """The merit of every hand made so far, in the order of play."""
        return {s: self.merit(self.hands[s], self.took[s]) for s in self.order() if self.hands[s]}

    def begin(self) -> Next:
        self.hands, self.took, self.turn = [()] * self.players, [0] * self.players, self.leader
        return self.take_turn

    @abstractmethod
    def take_turn(self) -> Stage:
        """One seat's turn."""

    @abstractmethod
    def settle(self) -> Stage:
        """What the round's hands bring."""

    def next_round(self) -> Stage:
        yield Beat(1200)
        if self.round == self.rounds:
            return self.finish()
        self.round += 1
        return self.begin

    def values(self) -> list[int | None]:
        return [self.value(hand) if hand else None for hand in self.hands]

    def state(self) -> Mapping[str, Any]:
        values = self.values()
        best = [seat for seat in holders(self.standing()) if self.counts(self.hands[seat])]
        return {"hands": self.hands, "values": values, "worth": [v or 0 for v in values], "best": best}


class Series(RoundsGame):
    """One round decides by itself; of several, each earns its winners a mark."""

    def prepare(self) -> None:
        super().prepare()
        self.unit = "unit.points" if self.rounds == 1 else "unit.marks"
        self.played: list[list[int | None]] = []
        """The values of each finished round."""

    def settle(self) -> Stage:
        self.played.append(self.values())
        for seat in holders(self.standing()):
            self.gain(seat, 1)
            self.tell("wins-round", seat)
        yield Beat(300)
        return self.next_round

    def scores(self) -> Sequence[int | None]:
        return self.points if self.rounds > 1 else [value or 0 for value in self.values()]

    def merits(self) -> Sequence[Any]:
        if self.rounds > 1:
            return self.points
        return [self.standing().get(seat, ()) for seat in range(self.players)]

    def record_merit(self, seat: int) -> int | None:
        hand = self.hands[seat]
        return super().record_merit(seat) if self.rounds > 1 or (hand and self.counts(hand)) else None

    def scene(self, sight: Sight) -> Layout:
        plain = super().scene(sight)
        return plain if self.rounds > 1 else replace(plain, status=msg("aim"))

    def account(self) -> Sheet:
        def how(seat: int) -> Cell:
            if self.rounds > 1:
                return Cell(" · ".join(str(values[seat]) for values in self.played) or "–")
            return Cell(msg("in-throws", n=self.took[seat]), dice=self.hands[seat])

        rows = [
            Row([name_cell(seat), how(seat), Cell(score, style="bold")])
            for seat, score in enumerate(self.scores())
        ]
        return Sheet(msg("aim" if self.rounds == 1 else "by-round"), rows, (1.4, 3.8, 0.5), "llr")
