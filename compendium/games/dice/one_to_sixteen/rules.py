"""One to Sixteen: add and subtract three dice to cross off the numbers of a card."""

from collections.abc import Container, Sequence
from itertools import product
from typing import Any, Literal

from compendium.engine import Ask, Next, Stage, read_position
from compendium.games.dice.rules import DiceGame, DiceOptions
from compendium.games.dice.rules.throws import number_in
from compendium.message import Msg, msg

CARD = range(1, 17)
CROSS = "cross"
DONE = "done"
TERMS = [f"{sign} {at}" for sign in ("plus", "minus") for at in range(3)]
"""What a sum is built from: each die by its place, added or taken away."""


class OneToSixteenOptions(DiceOptions):
    rounds: int | Literal["unlimited"]
    order: Literal["any", "ascending"]
    hints: bool


def written(terms: Sequence[int]) -> str:
    """Such as `6 + 3 − 1`."""
    ordered = sorted((term for term in terms if term), reverse=True)
    return " + ".join(map(str, ordered)).replace("+ -", "− ").replace("-", "−")


def sums(dice: Sequence[int]) -> dict[int, str]:
    """Every number that the dice can make, with a shortest way to make it."""
    ways = sorted(product(*((face, -face, 0) for face in dice)), key=lambda terms: terms.count(0))
    return {sum(terms): written(terms) for terms in ways if sum(terms) > 0}


class OneToSixteen(DiceGame):
    options: OneToSixteenOptions
    dice_count = 3
    target = len(CARD)

    def prepare(self) -> None:
        super().prepare()
        if self.options.rounds != "unlimited":
            self.rounds = self.options.rounds
        self.crossed: list[list[int]] = [[] for _ in range(self.players)]

    def arrange(self, position: Any) -> Next:
        """The position is the numbers that each seat has crossed off; seat 0 throws."""
        self.crossed = [sorted(set(card)) for card in read_position(position, list[list[int]])]
        if not all(number in CARD for card in self.crossed for number in card):
            raise ValueError("the numbers of a card are 1 to 16")
        return super().arrange([len(card) for card in self.crossed])

    def still_open(self, seat: int) -> list[int]:
        return [number for number in CARD if number not in self.crossed[seat]]

    def wanted(self) -> list[int]:
        still_open = self.still_open(self.turn)
        return still_open[:1] if self.options.order == "ascending" else still_open

    def within_reach(self) -> list[int]:
        return sorted(sums(self.dice).keys() & self.wanted())

    def begin(self) -> Stage:
        self.dice = ()
        yield from self.throw(3)
        self.tell("throws", self.turn, dice=self.dice)
        return self.reckon

    def reckon(self) -> Stage:
        moves = [f"{CROSS} {number}" for number in self.within_reach()]
        move = yield Ask(self.turn, [*moves, DONE], msg("ask.sum"), self.why_not)
        if move == DONE:
            return self.end_turn
        self.crossed[self.turn].append(number_in(move))
        self.gain(self.turn, 1)
        self.tell("crosses", self.turn, n=number_in(move))
        return self.end_turn if self.has_won() else self.reckon

    def terms(self, chosen: Container[str]) -> list[int]:
        """What each die adds with these of the `TERMS`. A minus outweighs a plus."""

        def term(at: int, face: int) -> int:
            if f"minus {at}" in chosen:
                return -face
            return face if f"plus {at}" in chosen else 0

        return [term(at, face) for at, face in enumerate(self.dice)]

    def why_not(self, attempt: str) -> Msg:
        terms = self.terms([term for term in TERMS if term in attempt])
        return msg("why.not-open", n=sum(terms)) if any(terms) else msg("why.no-sum")
