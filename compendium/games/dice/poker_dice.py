"""Poker Dice: the best hand of five dice takes the pot."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from compendium.engine import Beat, Next, Stage
from compendium.games.dice.hands import HandGame
from compendium.games.dice.pictured import STAGE, stills
from compendium.games.dice.purses import TokenGame
from compendium.games.dice.rounds import Hand, Merit, holders
from compendium.layout import Chips, Part
from compendium.message import Msg, msg

KINDS = ("nothing", "pair", "two-pairs", "three", "straight", "full-house", "four", "poker")
_SHAPES = {(2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 5, (4, 1): 6, (5,): 7}
_STRAIGHTS = ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})


class PokerDice(HandGame, TokenGame):
    figure, count = "baize", 5
    legend = ((4, 4, 6, 3, 1), (2, 3, 4, 5, 6), (6, 6, 6, 6, 6))
    pictures = stills(legend, 3, players=4, tile_top=130, dice=[4, 4, 6, 3, 1, 5, 2, 5, 2, 5, 6, 6, 1, 1, 2])

    def throws_allowed(self, leader_took: int) -> range:
        return range(1, int(self.options["throws"]) + 1)

    def has_rethrows(self) -> bool:
        return self.options["throws"] != "1"

    def value(self, hand: Hand) -> int:
        """The hand's place in `KINDS`."""
        if set(hand) in _STRAIGHTS:
            return KINDS.index("straight")
        return _SHAPES.get(tuple(sorted(Counter(hand).values(), reverse=True)), 0)

    def merit(self, hand: Hand, throws: int) -> Merit:
        groups = sorted(((n, face) for face, n in Counter(hand).items() if n > 1), reverse=True)
        return self.value(hand), *(face for _, face in groups), sum(hand)

    def kind(self, hand: Hand) -> Msg:
        return msg(f"kind.{KINDS[self.value(hand)]}")

    def describe(self, hand: Hand) -> None:
        self.show(self.kind(hand), lit={1: 1, 4: 2, 7: 3}.get(self.value(hand), 0))

    def tell_hand(self) -> None:
        self.tell("holds", self.turn, kind=self.kind(self.dice))

    def begin(self) -> Next:
        self.ante(int(self.options["ante"]))
        return super().begin()

    def settle(self) -> Stage:
        self.split_pot(holders(self.standing()))
        yield Beat(300)
        return self.next_round

    def props(self) -> list[Part]:
        return [Chips("pot", self.pot, (STAGE.cx, STAGE.y + 76), 46)]

    def state(self) -> Mapping[str, Any]:
        ladder = [msg(f"kind.{kind}") for kind in KINDS]
        return {**super().state(), "kinds": ladder}
