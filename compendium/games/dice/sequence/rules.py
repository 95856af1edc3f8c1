"""Sequence: the highest three faces in a row win, and of equal ones those made in fewer throws."""

from compendium.engine import Stage
from compendium.games.dice.rules import ROUND_ENDED, Faces, RoundsOptions
from compendium.games.dice.rules.hands import HandGame, Merit


class DiceSequence(HandGame):
    options: RoundsOptions

    def value(self, hand: Faces) -> int:
        top = max(hand)
        return top if sorted(hand) == [top - 2, top - 1, top] else 0

    def merit(self, hand: Faces, throws: int) -> Merit:
        return (self.value(hand), -throws) if self.value(hand) else (0, 0)

    def begin(self) -> Stage:
        yield from self.hands.play_round()
        if not any(self.hands.values()):
            self.tell("no-sequence")
            yield ROUND_ENDED
            return self.begin
        yield from self.hands.award_marks()
        return self.end_round
