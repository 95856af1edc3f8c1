"""Plays a deal to its end with all hands open, far faster than the rules can.

A card is one bit and a hand the sum of its cards. Each suit lies in rising order and the trumps lie above
all, so of the cards that could take a trick the greatest number does.
So `cards & -cards` is the lowest of some cards, `cards & -best` those from `best` up, and
`cards & (cards - 1)` is zero for a single card.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from compendium.games.tricks.ranking import Duties, Ranking


class _Choice(dict[int, int]):
    """For any set of cards, the one that is least by `key`."""

    def __init__(self, key: Callable[[int], tuple[int, ...]]) -> None:
        self._key = key

    def __missing__(self, cards: int) -> int:
        if len(self) > 20_000:
            self.clear()
        card = cards & -cards
        if cards != card:
            card = min(card, self[cards ^ card], key=self._key)
        self[cards] = card
        return card


class Pack:
    def __init__(self, ranking: Ranking, values: tuple[tuple[str, float], ...]) -> None:
        order = sorted(
            dict(values), key=lambda c: (c in ranking.trumps, ranking.suit(c), ranking.strength(c))
        )
        self.bit = {card: 1 << place for place, card in enumerate(order)}
        self.value = {self.bit[card]: value for card, value in values}
        suits = {s: self.bits(c for c in order if ranking.suit(c) == s) for s in map(ranking.suit, order)}
        self.suit = {self.bit[card]: suits[ranking.suit(card)] for card in order}
        self.trumps = self.bits(card for card in order if card in ranking.trumps)
        self.plain_suits = [suit for suit in suits.values() if suit != self.trumps]
        facts = {self.bit[c]: (c in ranking.trumps, round(10 * v), ranking.strength(c)) for c, v in values}
        self.cheapest = _Choice(facts.__getitem__)
        self.gift = _Choice({c: (trump, -v, high) for c, (trump, v, high) in facts.items()}.__getitem__)
        self.worst = _Choice({c: (-v, -high) for c, (_, v, high) in facts.items()}.__getitem__)
        self.harmless = _Choice({c: (v, -high) for c, (_, v, high) in facts.items()}.__getitem__)

    def bits(self, cards: Iterable[str]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def playable(self, held: int, led: int, best: int, duties: Duties, partner_wins: bool) -> int:
        """As `Ranking.demand`, when `led` is the suit of a trick that has begun."""
        if not duties.follow:
            return held
        excused = partner_wins and duties.partner_excuses
        if following := held & led:
            beat = duties.beat
            if (beat == "always" and not excused) or (beat == "in trumps" and led == self.trumps):
                return following & -best or following
            return following
        if duties.trump and not excused and (trumps := held & self.trumps):
            return trumps & -best or (trumps if duties.undertrump else held)
        return held


pack_for = lru_cache(maxsize=8)(Pack)


class Outcome(NamedTuple):
    points: list[float]
    tricks: list[int]
    last: int
    """Who took the last trick."""


class Progress(NamedTuple):
    """How far a deal has come."""

    points: Sequence[float]
    tricks: Sequence[int]
    leader: int
    trick: Sequence[int] = ()


class PlaysOut(Protocol):
    def play(
        self, dealt: Sequence[int], start: Progress, card: int = 0, stock: Sequence[int] = ()
    ) -> Outcome:
        """The first card is `card`, if one is given. The top of the stock is its end."""


class Playout(PlaysOut):
    def __init__(
        self,
        pack: Pack,
        sides: Mapping[int, Sequence[int]],
        duties: Duties,
        avoids: bool = False,
        drawing_duties: Duties | None = None,
        dowries: Mapping[int, tuple[int, int]] | None = None,
    ) -> None:
        """`sides` has the seats in play, in order; `dowries` a card's spouse and what leading it scores."""
        self.pack, self._sides, self._avoids, self._dowries = pack, sides, avoids, dowries or {}
        self._duties, self._drawing_duties = duties, drawing_duties or duties
        self._turns: dict[int, list[tuple[int, list[int], list[int]]]] = {}
        """For each leader: each seat in turn, with the rivals and the friends who play after it."""
        seats = list(sides)
        for first, leader in enumerate(seats):
            order = seats[first:] + seats[:first]
            self._turns[leader] = [
                (s, [o for o in order[at:] if o not in sides[s]], [o for o in order[at:] if o in sides[s]])
                for at, s in enumerate(order, 1)
            ]

    def play(
        self, dealt: Sequence[int], start: Progress, card: int = 0, stock: Sequence[int] = ()
    ) -> Outcome:
        pack, sides, dowries = self.pack, self._sides, self._dowries
        value, trumps, playable = pack.value, pack.trumps, pack.playable
        lead, follow = (self._lead_low, self._duck) if self._avoids else (self._lead, self._contest)
        hands, points, tricks, to_draw = list(dealt), list(start.points), list(start.tricks), list(stock)
        winner, given = start.leader, [card, *reversed(start.trick)]
        for (seat, _, _), played in zip(self._turns[winner], start.trick, strict=False):
            hands[seat] |= played
        while hands[winner]:
            led = best = 0
            pot, duties = 0.0, self._drawing_duties if to_draw else self._duties
            for seat, rivals, friends in self._turns[winner]:
                held, card = hands[seat], given.pop() if given else 0
                if not led:
                    best = card = card or lead(hands, held, rivals, friends, duties.follow)
                    led = pack.suit[card]
                    if card in dowries and held & dowries[card][0]:
                        points[seat] += dowries[card][1]
                else:
                    if not card:
                        ours = winner in sides[seat]
                        card = playable(held, led, best, duties, ours)
                        if card & (card - 1):
                            card = follow(hands, card, led, best, ours, rivals, friends)
                    if card > best and card & (led | trumps):
                        best, winner = card, seat
                hands[seat] = held ^ card
                pot += value[card]
            points[winner] += pot
            tricks[winner] += 1
            if to_draw:
                for seat, _, _ in self._turns[winner][: len(to_draw)]:
                    hands[seat] |= to_draw.pop()
        return Outcome(points, tricks, winner)

    def _lead(self, hands: list[int], held: int, rivals: list[int], friends: list[int], bound: bool) -> int:
        """Draws trumps from strength, cashes what wins, leads to the partner, or else gives little away."""
        if not held & (held - 1):
            return held
        pack, trumps = self.pack, self.pack.trumps
        for card, (spouse, _) in self._dowries.items():
            if held & card and held & spouse:
                return card
        against = longest = 0
        for rival in rivals:
            against |= (theirs := hands[rival] & trumps)
            longest = max(longest, theirs.bit_count())
        mine = held & trumps
        if against and bound and (count := mine.bit_count()) >= longest:
            if mine > against:
                return 1 << mine.bit_length() - 1
            if count > longest + 1 or (count > longest and not friends):
                return pack.cheapest[mine]
        to_partner = long_suit = 0
        for suit in pack.plain_suits:
            if cards := held & suit:
                threat = 0 if bound else against
                for rival in rivals:
                    threat |= hands[rival] & suit or hands[rival] & trumps
                if cards > threat:
                    return 1 << cards.bit_length() - 1
                for friend in friends:
                    if (hands[friend] & suit or hands[friend] & trumps) > threat:
                        to_partner = cards
                if cards.bit_count() > long_suit.bit_count() and not pack.value[cards & -cards]:
                    long_suit = cards
        if to_partner:
            return pack.gift[to_partner]
        return long_suit & -long_suit or pack.cheapest[held]

    def _contest(
        self,
        hands: list[int],
        cards: int,
        led: int,
        best: int,
        ours: bool,
        rivals: list[int],
        friends: list[int],
    ) -> int:
        pack, trumps, threat = self.pack, self.pack.trumps, 0
        for rival in rivals:
            threat |= hands[rival] & led or hands[rival] & trumps
        if ours and best > threat:
            return pack.gift[cards & ~trumps] if cards & ~trumps else pack.cheapest[cards]
        threat |= best
        sure = cards & (led | trumps) & -1 << threat.bit_length()
        if not sure & led:
            for friend in friends:
                if (hands[friend] & led or hands[friend] & trumps) > threat:
                    return pack.gift[cards & ~trumps] if cards & ~trumps else pack.cheapest[cards]
        if not sure:
            return pack.cheapest[cards]
        # Points are brought home while they can be, but the best trump will bring its own at any time.
        top = 1 << sure.bit_length() - 1
        return pack.gift[sure ^ top if top & trumps and sure != top else sure]

    def _lead_low(
        self, hands: list[int], held: int, rivals: list[int], friends: list[int], bound: bool
    ) -> int:
        """A card that some rival must beat, from the shortest suit that has one."""
        choice, shortest = 0, 99
        for suit in self.pack.plain_suits:
            if (cards := held & suit) and cards.bit_count() < shortest:
                low = cards & -cards
                for rival in rivals:
                    if (theirs := hands[rival] & suit) & -theirs > low:
                        choice, shortest = low, cards.bit_count()
        return choice or self.pack.cheapest[held]

    def _duck(
        self,
        hands: list[int],
        cards: int,
        led: int,
        best: int,
        ours: bool,
        rivals: list[int],
        friends: list[int],
    ) -> int:
        if under := cards & ~((led | self.pack.trumps) & -best):
            return self.pack.worst[under]
        return cards & -cards if rivals else self.pack.harmless[cards]
