"""Poker Dice: the best hand of five dice takes the pot."""

from collections import Counter

from compendium.engine import Stage
from compendium.games.dice.rules import ROUND_SETTLED, Faces, RoundsOptions
from compendium.games.dice.rules.hands import HandGame, Merit, holders
from compendium.games.dice.rules.purses import VOID_STAKES, Pot, Purses
from compendium.message import msg

KINDS = ("nothing", "pair", "two-pairs", "three", "straight", "full-house", "four", "poker")
"""From the lowest up."""
_BY_GROUPS = {
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two-pairs",
    (3, 1, 1): "three",
    (3, 2): "full-house",
    (4, 1): "four",
    (5,): "poker",
}
_STRAIGHTS = ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})


class PokerDiceOptions(RoundsOptions):
    throws: int
    ante: int


def kind_of(hand: Faces) -> str:
    if set(hand) in _STRAIGHTS:
        return "straight"
    return _BY_GROUPS.get(tuple(sorted(Counter(hand).values(), reverse=True)), "nothing")


class PokerDice(HandGame):
    options: PokerDiceOptions
    dice_count = 5
    void_remark = VOID_STAKES

    def prepare(self) -> None:
        super().prepare()
        self.purses = Purses(self)
        self.pot = Pot(self.purses)

    def throws_allowed(self, leader_took: int) -> range:
        return range(1, self.options.throws + 1)

    def value(self, hand: Faces) -> int:
        return KINDS.index(kind_of(hand))

    def merit(self, hand: Faces, throws: int) -> Merit:
        """Of one kind, the faces of the groups decide, the largest group first, and then the total."""
        groups = sorted(((size, face) for face, size in Counter(hand).items() if size > 1), reverse=True)
        return self.value(hand), *(face for _, face in groups), sum(hand)

    def begin(self) -> Stage:
        self.pot.ante(self.options.ante)
        yield from self.hands.play_round()
        self.pot.split(holders(self.hands.standing()))
        yield ROUND_SETTLED
        return self.end_round

    def pays(self, winners: int) -> int:
        return self.pot.share(winners)

    def tell_hand(self) -> None:
        self.tell("holds", self.turn, kind=msg(f"kind.{kind_of(self.dice)}"))

    def tokens(self) -> int:
        return self.purses.total() + self.pot.tokens

    def void_round(self) -> None:
        self.pot.return_antes()
