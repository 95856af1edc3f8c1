"""Gin Rummy: lower the deadwood, keep cards that could yet meld, and go down when it pays."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from compendium.engine import HIDDEN, hand
from compendium.games.cards.gin_rummy.hands import count
from compendium.games.cards.gin_rummy.rules import BIG_GIN, DISCARDS, STOCK, TAKE, GinRummy
from compendium.games.cards.player_melds import BIT, MELDS_WITH, bits, meldable, use_to_rival
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


class _Habits(NamedTuple):
    per_card: int = 0
    """What an odd card costs besides its points."""
    hope: float = 0.08
    """The weight of a card that may yet come; late in a deal it can fall below zero."""
    hope_per_point: float = 0
    """By what share that is greater for each point above five: the rival throws high cards away."""
    room: float = 4
    """A card that only lengthens a meld still frees the place of an odd one."""
    last_card: float = 0
    """What it is worth to wait for one more card that leaves at most one odd."""
    danger: float = 0
    """What it costs to complete a meld of the rival's."""
    fresh: float = 0
    """What a card from the stock gains on average."""


def _sharp_habits(standard: bool, turns: int) -> _Habits:
    """Fitted by simulated play. Unless the rules are the standard ones, all cards but one must be melded."""
    late = min(turns, 20)
    if standard:
        return _Habits(
            per_card=2,
            hope=0.13 - 0.008 * late,
            hope_per_point=0.1,
            room=6.5,
            danger=6 + 0.5 * turns,
            fresh=10,
        )
    return _Habits(
        per_card=30,
        hope=0.19 - 0.0045 * late,
        hope_per_point=-0.045,
        last_card=3,
        danger=28 + 2.5 * turns,
        fresh=24 + 1.6 * turns,
    )


# After so many turns of both players, gin or an undercut pays better than a knock, until the stock runs low.
_EARLY, _LOW_STOCK = 8, 6
# About what a knock gains from the rival's odd cards.
_RIVALS_DEADWOOD = 15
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


def _haste(situation: Situation[GinRummy]) -> float:
    """How much it takes to make the seat wait for gin when it could knock."""
    game = situation.game
    if situation.level == "gentle" or len(game.table[STOCK]) <= _LOW_STOCK:
        return inf
    mine, theirs = (game.scores()[seat] for seat in (situation.seat, 1 - situation.seat))
    knock_brings = _RIVALS_DEADWOOD + (0 if game.standard else 20)
    if game.deal == game.deals:
        if theirs - mine > knock_brings + _RIVALS_DEADWOOD:
            return 0
        if theirs - mine < knock_brings:
            return inf
    if game.target - max(mine, theirs) <= knock_brings:
        return inf
    return _EARLY - game.turns if situation.level == "sharp" and game.standard else inf


class _Judge:
    """The gentle level forgets the discards; only the sharp one minds what the rival collects."""

    def __init__(self, situation: Situation[GinRummy]) -> None:
        game, sharp = situation.game, situation.level == "sharp"
        self.held = list(game.table[hand(situation.seat)])
        self._standard = game.standard
        self.habits = (
            _sharp_habits(game.standard, game.turns) if sharp else _Habits(0 if game.standard else 6)
        )
        self._haste = _haste(situation)
        self._unseen = bits(situation.knowledge.unseen)
        if situation.level == "gentle":
            self.habits = self.habits._replace(hope=0 if situation.slips(0.6) else 0.08)
            self._unseen = bits(set(BIT) - {*self.held, *game.table[DISCARDS][-1:]})
        self._limit = game.limit
        self._outs = [bit for bit in BIT.values() if bit & self._unseen]
        rivals = game.table.known(hand(1 - situation.seat), situation.seat)
        self._rivals = bits(card for card in rivals if card != HIDDEN)

    def melded(self, cards: int) -> tuple[int, int]:
        return _melded(meldable(cards), self._standard, self.habits.per_card)

    def _helping(self, held: int) -> Iterator[tuple[int, int, int]]:
        """Each unseen card that would meld, with what the melds then save and how many cards stay odd."""
        for out in self._outs:
            if meldable(cards := held | out) & out:
                saved, used = self.melded(cards)
                if used & out:
                    yield out, saved, (cards & ~used).bit_count()

    def burden(self, cards: Sequence[str]) -> float:
        """The deadwood, less what the cards to come may take off it."""
        held, points, habits = bits(cards), _POINTS[self._standard], self.habits
        saved, helping = self.melded(held)[0], list(self._helping(held))
        gains = [
            max(0, then - saved - points[out] + habits.room) * (1 + habits.hope_per_point * (points[out] - 5))
            for out, then, _ in helping
        ]
        hopes = sum(gain * 0.94**place for place, gain in enumerate(sorted(gains, reverse=True)))
        cost = sum(points[BIT[card]] + habits.per_card for card in cards) - saved
        return cost - habits.hope * hopes - habits.last_card * sum(odd <= 1 for _, _, odd in helping)

    def waits_for_gin(self, cards: Sequence[str]) -> bool:
        """Each card that would bring gin counts as two turns."""
        return 2 * sum(odd <= 1 for _, _, odd in self._helping(bits(cards))) > self._haste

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

    def kept_after(knock: str) -> list[str]:
        return [card for card in judge.held if card != knock[-2:]]

    def deadwood_after(knock: str) -> int:
        kept = kept_after(knock)
        return count(kept, game.standard) - _melded(bits(kept), game.standard, 0)[0]

    knock = min((move for move in moves if move not in BIT), key=deadwood_after, default=None)
    if knock and not (deadwood_after(knock) and judge.waits_for_gin(kept_after(knock))):
        return Advice(knock, msg("hint.go-down"))
    card = judge.discard(judge.held, [move for move in moves if move in BIT])[1]
    return Advice(card, msg("hint.waits" if knock else "hint.discard"))


def _draw(situation: Situation[GinRummy], judge: _Judge, top: str) -> Advice:
    held = judge.held
    before, after = judge.melded(bits(held))[1], judge.melded(bits([*held, top]))[1]
    joins = bool(after & BIT[top]) and after.bit_count() > before.bit_count()
    then_down = judge.goes_down(bits([*held, top]), BIT[top]) and not judge.waits_for_gin(held)
    if then_down and situation.level != "gentle":
        return Advice(TAKE, msg("hint.then-down"))
    if joins and not situation.slips(0.2):
        return Advice(TAKE, msg("hint.take"))
    if (
        situation.level == "sharp"
        and judge.discard([*held, top], held)[0] < judge.burden(held) - judge.habits.fresh
    ):
        return Advice(TAKE, msg("hint.improves"))
    return Advice(next(move for move in situation.moves if move != TAKE), msg("hint.leave"))
