"""Games of three dice that hunt for a pattern: diagonals, pairs, or a sequence."""

from compendium.engine import Beat, Stage
from compendium.games.dice.hands import HandGame
from compendium.games.dice.pictured import stills
from compendium.games.dice.rounds import Hand, Merit, Series
from compendium.games.dice.throws import pair_value
from compendium.message import msg

_THREE_TURNS = "throw, stop, throw, stop, throw"


class Diagonal(HandGame, Series):
    figure, legend = "kites", ((5,), (3,), (2, 4, 6))
    pictures = stills(legend, _THREE_TURNS, tile_top=150, dice=[5, 5, 3, 3, 2, 6, 5, 4, 3])

    def value(self, hand: Hand) -> int:
        return sum(face for face in hand if face in (3, 5))

    def describe(self, hand: Hand) -> None:
        worths = [self.value((face,)) for face in hand]
        self.show(msg("sum", dice=worths), sum(worths), 1 if 5 in hand else 2 if 3 in hand else 3)


class PairHunt(HandGame, Series):
    figure, legend = "butterflies", ((5, 5), (5, 5, 5), (1, 4, 6))
    pictures = stills(legend, _THREE_TURNS, tile_top=0, dice=[3, 3, 4, 2, 2, 2, 5, 2, 5])

    def value(self, hand: Hand) -> int:
        return pair_value(hand)

    def describe(self, hand: Hand) -> None:
        words, row = ((f"4 × {hand[0]} =", 2), (msg("pair"), 1), (msg("nothing"), 3))[len(set(hand)) - 1]
        self.show(words, self.value(hand) or None, row)


class Run(HandGame, Series):
    """The game of Sequence."""

    figure, legend = "staircase", ((1, 2, 3), (4, 5, 6), (5, 6, 1))
    pictures = stills(legend, _THREE_TURNS, tile_top=130, dice=[2, 3, 4, 1, 2, 3, 4, 6, 1])

    def value(self, hand: Hand) -> int:
        top = max(hand)
        return top if sorted(hand) == [top - 2, top - 1, top] else 0

    def merit(self, hand: Hand, throws: int) -> Merit:
        return (self.value(hand), -throws) if self.value(hand) else (0, 0)

    def prize(self, hand: Hand, best: float, worst: float) -> float:
        return best if self.value(hand) else best / 2

    def describe(self, hand: Hand) -> None:
        if top := self.value(hand):
            self.show(f"{top - 2}-{top - 1}-{top}", top, {3: 1, 6: 2}.get(top, 0))
        else:
            self.show(msg("nothing"), lit=3)

    def settle(self) -> Stage:
        if any(self.values()):
            return (yield from super().settle())
        self.tell("no-sequence")
        yield Beat(1200)
        return self.begin
