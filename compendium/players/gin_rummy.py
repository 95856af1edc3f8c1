"""Gin Rummy: lower the deadwood, keep cards that could yet meld, and go down as soon as it may."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from compendium.engine import HIDDEN, hand
from compendium.games.cards.gin_hands import count
from compendium.games.cards.gin_rummy import BIG_GIN, TAKE, GinRummy
from compendium.games.cards.gin_table import DISCARDS
from compendium.message import msg
from compendium.players.meld_bits import BIT, MELDS_WITH, bits, meldable, use_to_rival
from compendium.players.situation import Advice, Situation


class _Habits(NamedTuple):
    per_card: int
    """What an odd card costs besides its points."""
    hope: float
    """The chance of getting a given card in time."""
    danger: float
    """What it costs to complete a meld of the rival's."""
    fresh: float
    """What a card from the stock gains on average."""


# By whether the rules are the standard ones. Under the others all cards but one must be melded.
_SHARP = {True: _Habits(3, 0.12, 10, 10.5), False: _Habits(30, 0.16, 30, 26)}
_STEADY = {True: _Habits(0, 0.08, 0, 0), False: _Habits(6, 0.08, 0, 0)}
_POINTS = {
    standard: {bit: count([card], standard) for card, bit in BIT.items()} for standard in (True, False)
}


@lru_cache(maxsize=4096)
def _melded(cards: int, standard: bool, per_card: int) -> tuple[int, int]:
    """The most that melds take off the cost of these cards, and the cards in those melds."""
    if not (cards := meldable(cards)):
        return 0, 0
    lowest = cards & -cards
    best = _melded(cards ^ lowest, standard, per_card)
    for meld in MELDS_WITH[lowest]:
        if not meld & ~cards:
            saved, used = _melded(cards ^ meld, standard, per_card)
            cost = sum(points + per_card for bit, points in _POINTS[standard].items() if bit & meld)
            best = max(best, (saved + cost, used | meld))
    return best


class _Judge:
    """Only the sharp level remembers the discards, and what the rival took."""

    def __init__(self, situation: Situation[GinRummy]) -> None:
        game, sharp = situation.game, situation.level == "sharp"
        self.held = list(game.table[hand(situation.seat)])
        self._standard, self.habits = game.standard, (_SHARP if sharp else _STEADY)[game.standard]
        if situation.level == "gentle":
            self.habits = self.habits._replace(hope=0.08 * (not situation.slips(0.6)))
        self._unseen = bits(
            situation.knowledge.unseen if sharp else set(BIT) - {*self.held, *game.table[DISCARDS][-1:]}
        )
        self._limit = game.limit
        self._outs = [bit for bit in BIT.values() if bit & self._unseen]
        rivals = game.table.known(hand(1 - situation.seat), situation.seat)
        self._rivals = bits(card for card in rivals if card != HIDDEN)

    def melded(self, cards: int) -> tuple[int, int]:
        return _melded(meldable(cards), self._standard, self.habits.per_card)

    def burden(self, cards: Sequence[str]) -> float:
        """The deadwood, less what the cards to come may take off it."""
        held, points, extra = bits(cards), _POINTS[self._standard], self.habits.per_card
        saved = self.melded(held)[0]
        gains = [
            # A card that only lengthens a meld still frees the place of an odd one.
            max(0, self.melded(held | out)[0] - saved - points[out] + 4)
            for out in self._outs
            if meldable(held | out) & out and self.melded(held | out)[1] & out
        ]
        hopes = sum(gain * 0.93**place for place, gain in enumerate(sorted(gains, reverse=True)))
        cost = sum(points[BIT[card]] + extra for card in cards) - saved
        return cost - self.habits.hope * hopes

    def goes_down(self, cards: int, kept: int = 0) -> bool:
        """Whether these eleven cards can, without discarding the one that is `kept`."""
        odd, points = cards & ~self.melded(cards)[1], _POINTS[self._standard]
        values = [value for bit, value in points.items() if odd & bit and bit != kept]
        left = sorted(values)[:-1] + ([points[kept]] if odd & kept else [])
        return sum(left) <= self._limit and (self._standard or len(left) <= 1)

    def discard(self, cards: Sequence[str], choices: Sequence[str]) -> tuple[float, str]:
        in_melds = self.melded(bits(cards))[1]

        def without(card: str) -> tuple[float, str]:
            danger = self.habits.danger * use_to_rival(BIT[card], self._rivals, self._unseen)
            return self.burden([other for other in cards if other != card]) + danger, card

        return min(map(without, [card for card in choices if not BIT[card] & in_melds] or choices))


def advise(situation: Situation[GinRummy]) -> Advice:
    game, moves, judge = situation.game, situation.moves, _Judge(situation)
    if BIG_GIN in moves:
        return Advice(BIG_GIN, msg("hint.go-down"))
    if TAKE in moves:
        return _draw(situation, judge, game.table[DISCARDS][-1])

    def deadwood_after(knock: str) -> int:
        kept = [card for card in judge.held if card != knock[-2:]]
        return count(kept, game.standard) - _melded(bits(kept), game.standard, 0)[0]

    if knocks := [move for move in moves if move.startswith("knock")]:
        return Advice(min(knocks, key=deadwood_after), msg("hint.go-down"))
    return Advice(judge.discard(judge.held, moves)[1], msg("hint.discard"))


def _draw(situation: Situation[GinRummy], judge: _Judge, top: str) -> Advice:
    held = judge.held
    before, after = judge.melded(bits(held))[1], judge.melded(bits([*held, top]))[1]
    joins = bool(after & BIT[top]) and after.bit_count() > before.bit_count()
    if situation.level != "gentle" and judge.goes_down(bits([*held, top]), BIT[top]):
        return Advice(TAKE, msg("hint.then-down"))
    if joins and not situation.slips(0.2):
        return Advice(TAKE, msg("hint.take"))
    if (
        situation.level == "sharp"
        and judge.discard([*held, top], held)[0] < judge.burden(held) - judge.habits.fresh
    ):
        return Advice(TAKE, msg("hint.improves"))
    return Advice(next(move for move in situation.moves if move != TAKE), msg("hint.leave"))
