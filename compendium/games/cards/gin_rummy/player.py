"""Gin Rummy: lower the deadwood, keep cards that could yet meld, and go down when it pays."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf

from compendium.engine import HIDDEN, hand
from compendium.games.cards.gin_rummy.hands import count
from compendium.games.cards.gin_rummy.player_habits import Habits, Weights, fitted, habits_after
from compendium.games.cards.gin_rummy.rules import BIG_GIN, DISCARDS, STOCK, TAKE, GinRummy
from compendium.games.cards.player_melds import BIT, MELDS_WITH, bits, meldable, use_to_rival, why_discarded
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

# After so many turns of both players, gin or an undercut pays better than a knock, until the stock runs low.
_EARLY, _LOW_STOCK = 8, 6
# About what a knock gains from the rival's odd cards.
_RIVALS_DEADWOOD = 15
_SCALES = {True: Scale(equal=0.5, costly=11), False: Scale(equal=1.5, costly=40)}
"""By whether the rules are the standard ones. It takes about a broken meld to be costly."""
_BETWEEN_KNOCKS = Scale(equal=0.5, costly=2.5)
"""Five points more of deadwood score less, and may be undercut."""
_POINTS = {
    standard: {bit: count([card], standard) for card, bit in BIT.items()} for standard in (True, False)
}


@lru_cache(maxsize=4096)
def _melded(cards: int, standard: bool, per_card: float) -> tuple[float, int]:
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


class _Hand:
    """The gentle level forgets the discards; only the sharp one minds what the rival collects."""

    def __init__(self, situation: Situation[GinRummy], weights: Weights) -> None:
        game, sharp = situation.game, situation.level == "sharp"
        self.held = list(game.table[hand(situation.seat)])
        self._standard = game.standard
        self.habits = habits_after(game.turns, weights) if sharp else Habits(0 if game.standard else 6)
        self._haste = _haste(situation)
        self._unseen = bits(situation.knowledge.unseen)
        if situation.level == "gentle":
            self.habits = self.habits._replace(hope=0 if situation.slips(0.6) else 0.08)
            self._unseen = bits(set(BIT) - {*self.held, *game.table[DISCARDS][-1:]})
        self._limit = game.limit
        self._outs = [bit for bit in BIT.values() if bit & self._unseen]
        rivals = game.table.known(hand(1 - situation.seat), situation.seat)
        self._rivals = bits(card for card in rivals if card != HIDDEN)

    def melded(self, cards: int) -> tuple[float, int]:
        return _melded(meldable(cards), self._standard, self.habits.per_card)

    def _helping(self, held: int) -> Iterator[tuple[int, float, int]]:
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

    def bringing_gin(self, cards: Sequence[str]) -> int:
        return sum(odd <= 1 for _, _, odd in self._helping(bits(cards)))

    def waits_for_gin(self, cards: Sequence[str]) -> bool:
        """Each card that would bring gin counts as two turns."""
        return 2 * self.bringing_gin(cards) > self._haste

    def goes_down(self, cards: int, kept: int = 0) -> bool:
        """Whether these eleven cards can, without discarding the one that is `kept`."""
        odd, points = cards & ~self.melded(cards)[1], _POINTS[self._standard]
        values = [value for bit, value in points.items() if odd & bit and bit != kept]
        left = sorted(values)[:-1] + ([points[kept]] if odd & kept else [])
        return sum(left) <= self._limit and (self._standard or len(left) <= 1)

    def in_melds(self, cards: Sequence[str]) -> list[str]:
        melded = self.melded(bits(cards))[1]
        return [card for card in cards if BIT[card] & melded]

    def discards(self, cards: Sequence[str], choices: Sequence[str]) -> dict[str, float]:
        """Less the burden that each leaves, and its danger."""

        def cost(card: str) -> float:
            danger = self.habits.danger * use_to_rival(BIT[card], self._rivals, self._unseen)
            return self.burden([other for other in cards if other != card]) + danger

        return {card: -cost(card) for card in sorted(choices)}

    def loose(self, cards: Sequence[str], choices: Sequence[str]) -> Sequence[str]:
        in_melds = self.in_melds(cards)
        return [card for card in choices if card not in in_melds] or choices


def judge(situation: Situation[GinRummy], weights: Weights | None = None) -> Judgement:
    own = _Hand(situation, weights or fitted(situation.game.options.rules))
    return _draw(situation, own) if TAKE in situation.moves else _discard(situation, own)


def _discard(situation: Situation[GinRummy], own: _Hand) -> Judgement:
    game, moves, scale = situation.game, situation.moves, _SCALES[situation.game.standard]

    def kept_after(move: str) -> list[str]:
        return [card for card in own.held if card != move[-2:]]

    def deadwood_after(knock: str) -> int:
        kept = kept_after(knock)
        return count(kept, game.standard) - int(_melded(bits(kept), game.standard, 0)[0])

    choices = own.loose(own.held, [move for move in moves if move in BIT])
    values = own.discards(own.held, [*choices, *(move for move in situation.compared if move in BIT)])
    playing_on = max(values.values())
    knocks = {move: deadwood_after(move) for move in moves if move not in BIT}
    knock = BIG_GIN if BIG_GIN in knocks else min(knocks, key=knocks.__getitem__, default=None)
    waits = knock is not None and knocks[knock] > 0 and own.waits_for_gin(kept_after(knock))
    for move, deadwood in knocks.items():
        # By the standard rules, whether to knock or to wait is a matter of taste, short of gin.
        gain = 2 * scale.costly if not deadwood or not game.standard else scale.costly / 2
        values[move] = playing_on + (-scale.costly / 2 if waits else gain) - deadwood / 2

    def reason(move: str) -> Msg:
        if move in knocks:
            return msg("hint.go-down", n=knocks[move]) if knocks[move] else msg("hint.gin")
        if waits and (outs := own.bringing_gin(kept_after(move))):
            return msg("hint.waits", n=outs)
        return why_discarded(move, own.held, own.in_melds(own.held), situation.knowledge.unseen)

    if situation.compared and set(situation.compared) <= set(knocks):
        scale = _BETWEEN_KNOCKS
    return Judgement(values, scale, reason, choice=BIG_GIN if knock == BIG_GIN else None)


def _draw(situation: Situation[GinRummy], own: _Hand) -> Judgement:
    held, top, scale = own.held, situation.game.table[DISCARDS][-1], _SCALES[situation.game.standard]
    with_it, leave = [*held, top], next(move for move in situation.moves if move != TAKE)
    more_melded = len(own.in_melds(with_it)) - len(own.in_melds(held))
    joins = top in own.in_melds(with_it) and more_melded > 0
    then_down = own.goes_down(bits(with_it), BIT[top]) and not own.waits_for_gin(held)
    gain: float
    if then_down and situation.level != "gentle":
        gain, key = scale.costly, "hint.then-down"
    elif joins and not situation.slips(0.2):
        # To lengthen a meld is worth less than to make one.
        gain, key = scale.costly * more_melded / 3, "hint.completes"
    elif situation.level == "sharp":
        taken = max(own.discards(with_it, own.loose(with_it, held)).values())
        gain, key = taken + own.burden(held) - own.habits.fresh, "hint.improves"
    else:
        gain, key = -1, "hint.improves"
    values = {leave: 0, TAKE: gain}
    return Judgement(values, scale, lambda move: msg(key if move == TAKE else "hint.leave", card=top))
