"""Plays a deal of Skat to its end by the habits of a club player, on cards as bits.

A playout either sees all hands, or lets each seat go by the cards that are out and the suits that were not
followed. Seeing makes everybody too clever, and not seeing too plain, so Sharp tries its cards both ways.
"""

from collections.abc import Sequence
from functools import cache

from compendium.games.packs import PACK_32
from compendium.games.tricks.player.playout import Outcome, Pack, PlaysOut, Progress, pack_for
from compendium.games.tricks.ranking import ACE_TEN_POINTS
from compendium.games.tricks.skat.value import ranking_of

# With trumps, each suit has seven bits, from the seven to the ace, and the jacks lie above them all.
JACKS = 0b1111 << 28
ACES = sum(1 << 7 * suit + 6 for suit in range(4))
TENS = ACES >> 1
_NEXT = (1, 2, 0)
# A declarer throws a loser rather than trump a trick with fewer points.
_WORTH_A_TRUMP = 8


@cache
def pack_of(name: str) -> Pack:
    points = {} if name == "null" else ACE_TEN_POINTS
    return pack_for(ranking_of(name), tuple((card, points.get(card[0], 0)) for card in PACK_32))


def playout_of(name: str, declarer: int, sees: bool, lacking: Sequence[int] = (0, 0, 0)) -> "SkatPlayout":
    """`lacking` are the suits that each seat has failed to follow."""
    return (_Null if name == "null" else SkatPlayout)(pack_of(name), declarer, sees, lacking)


def _top(cards: int) -> int:
    return 1 << cards.bit_length() - 1


class SkatPlayout(PlaysOut):
    """It has its own loop over the tricks: `Playout`'s, which serves any rules, takes a fifth longer."""

    def __init__(self, pack: Pack, declarer: int, sees: bool, lacking: Sequence[int]) -> None:
        self.pack, self._declarer, self._sees, self._lacking = pack, declarer, sees, lacking

    def play(
        self, dealt: Sequence[int], start: Progress, card: int = 0, stock: Sequence[int] = ()
    ) -> Outcome:
        suit, value, trumps = self.pack.suit, self.pack.value, self.pack.trumps
        hands, points, tricks = list(dealt), list(start.points), list(start.tricks)
        winner, lacking, given = start.leader, list(self._lacking), [card, *reversed(start.trick)]
        for place, played in enumerate(start.trick):
            hands[(winner + place) % 3] |= played
        while held := hands[winner]:
            best = given.pop() if given else 0
            best = best or (self.lead(hands, lacking, winner) if held & (held - 1) else held)
            hands[winner] = held ^ best
            led, pot, seat = suit[best], value[best], winner
            for is_last in (False, True):
                seat = _NEXT[seat]
                held, card = hands[seat], given.pop() if given else 0
                if not card:
                    card = held & led or held
                    if card & (card - 1):
                        card = self.follow(hands, lacking, seat, led, best, winner, pot, is_last)
                if not card & led:
                    lacking[seat] |= led
                if card > best and card & (led | trumps):
                    best, winner = card, seat
                hands[seat] = held ^ card
                pot += value[card]
            points[winner] += pot
            tricks[winner] += 1
        return Outcome(points, tricks, winner)

    def habit(self, held: int, out: int, start: Progress) -> int:
        """The card of the seat to move, which knows only its hand and the cards that are `out`."""
        seat, pack = (start.leader + len(start.trick)) % 3, self.pack
        hands, lacking = [held if each == seat else out for each in range(3)], list(self._lacking)
        if not start.trick:
            return self.lead(hands, lacking, seat)
        led = pack.suit[start.trick[0]]
        best = max(card for card in start.trick if card & (led | pack.trumps))
        winner, pot = (start.leader + start.trick.index(best)) % 3, sum(pack.value[c] for c in start.trick)
        return self.follow(hands, lacking, seat, led, best, winner, pot, len(start.trick) == 2)

    def lead(self, hands: list[int], lacking: list[int], seat: int) -> int:
        second, third = _NEXT[seat], _NEXT[_NEXT[seat]]
        near, far = hands[second], hands[third]
        if not self._sees:
            near, far = (near | far) & ~lacking[second], (near | far) & ~lacking[third]
        if seat == self._declarer:
            return self._declarers_lead(hands[seat], near, far)
        if second == self._declarer:
            return self._defenders_lead(hands[seat], near, far, 1)
        return self._defenders_lead(hands[seat], far, near, -1)

    def _declarers_lead(self, held: int, near: int, far: int) -> int:
        """Draws trumps, cashes what wins, and then works on a long suit."""
        pack, trumps = self.pack, self.pack.trumps
        if (mine := held & trumps) and (against := (near | far) & trumps):
            count, longest = mine.bit_count(), max((near & trumps).bit_count(), (far & trumps).bit_count())
            if near & far & trumps:
                longest = longest // 2 + 1
            if mine > against and count >= longest:
                return _top(mine)
            if count > longest:
                # A jack, so that the defenders cannot bring their ace or ten of trumps home with it.
                jack = mine & JACKS & -(mine & JACKS)
                if jack and against & (ACES | TENS) and (against & -jack).bit_count() < 2:
                    return jack
                return pack.cheapest[mine]
        choice, most = 0, -99.0
        for suit in pack.plain_suits:
            if cards := held & suit:
                if cards > (near & suit or near & trumps) | (far & suit or far & trumps):
                    return _top(cards)
                if (merit := cards.bit_count() - 2 * pack.value[cards & -cards]) > most:
                    choice, most = cards & -cards, merit
        return choice or pack.cheapest[held]

    def _defenders_lead(self, held: int, declarers: int, partners: int, liking_for_length: int) -> int:
        """The long suit when the declarer plays second, and the short one when the declarer plays last."""
        pack, trumps = self.pack, self.pack.trumps
        if (mine := held & trumps) and (against := declarers & trumps):
            spare = mine.bit_count() - against.bit_count()
            if spare >= 0 and mine > against:
                return _top(mine)
            if spare > 1:
                return pack.cheapest[mine]
        choice, most, to_partner = 0, -99.0, 0
        for suit in pack.plain_suits:
            if cards := held & suit:
                threat = declarers & suit or declarers & trumps
                if cards > threat:
                    return _top(cards)
                if (partners & suit or partners & trumps) > threat:
                    to_partner = cards
                merit = liking_for_length * cards.bit_count() - 2 * pack.value[cards & -cards]
                if threat & trumps:
                    merit += 8
                elif threat & ACES and (cards | partners) & suit & TENS:
                    merit -= 10
                if merit > most:
                    choice, most = cards & -cards, merit
        return pack.gift[to_partner] if to_partner else choice or pack.cheapest[held]

    def follow(
        self,
        hands: list[int],
        lacking: list[int],
        seat: int,
        led: int,
        best: int,
        winner: int,
        pot: float,
        is_last: bool,
    ) -> int:
        pack, trumps, declarer = self.pack, self.pack.trumps, self._declarer
        cards, after = hands[seat] & led or hands[seat], _NEXT[seat]
        rivals = out = hands[after] | hands[_NEXT[after]]
        if seat != declarer:
            rivals = hands[declarer] if self._sees else out & ~lacking[declarer]
        threat = help_ = 0
        if not is_last:
            coming = hands[after] if self._sees else out & ~lacking[after]
            if declarer in (seat, after):
                threat = coming & led or coming & trumps
            elif self._sees:
                help_ = coming & led or coming & trumps
        if declarer not in (seat, winner) and best > threat:
            return self._smear(cards, rivals)
        sure = cards & (led | trumps) & -1 << (threat | best).bit_length()
        if help_ > best and not sure & led:
            return self._smear(cards, rivals)
        if not sure:
            return cards & -cards if cards & led & ~trumps else self._throw(cards, rivals)
        if seat == declarer and pot < _WORTH_A_TRUMP and not cards & led and cards & ~trumps:
            loser = self._throw(cards, rivals)
            own = cards & pack.suit[loser]
            is_cheap = not loser & (ACES | TENS) and (not own & ACES or own.bit_count() == 2)
            if is_cheap and loser < rivals & pack.suit[loser]:
                return loser
        top = _top(sure)
        return pack.gift[sure ^ top if top & trumps and sure != top else sure]

    def _smear(self, cards: int, rivals: int) -> int:
        """The most points, but not a jack, nor the one card that stops a suit of the declarer's."""
        pack = self.pack
        if not (plain := cards & ~pack.trumps):
            return pack.gift[cards & ~JACKS] if cards & ~JACKS else cards & -cards
        spare = plain
        for suit in pack.plain_suits:
            if (own := plain & suit) > (theirs := rivals & suit) > 0 and own ^ (top := _top(own)) < theirs:
                spare ^= top
        return pack.gift[spare or plain]

    def _throw(self, cards: int, rivals: int) -> int:
        """A cheap card of a short suit, but neither a winner nor the guard of a ten."""
        pack, choice, least = self.pack, 0, 99.0
        for suit in pack.plain_suits:
            if own := cards & suit:
                length = own.bit_count()
                cost = 2 * pack.value[own & -own] + length
                if length == 1 and own > rivals & suit:
                    cost += 8
                elif length == 2 and own & TENS and rivals & suit & ACES:
                    cost += 14
                if cost < least:
                    choice, least = own & -own, cost
        return choice or pack.cheapest[cards]


def _rank(card: int) -> int:
    """In null, from 0 for the seven."""
    return (card.bit_length() - 1) % 8


class _Null(SkatPlayout):
    def lead(self, hands: list[int], lacking: list[int], seat: int) -> int:
        held, out = hands[seat], hands[_NEXT[seat]] | hands[_NEXT[_NEXT[seat]]]
        suit = max(
            (suit for suit in self.pack.plain_suits if held & suit),
            key=lambda suit: self._as_lead(hands, lacking, seat, suit, out & suit),
        )
        return held & suit & -(held & suit)

    def _as_lead(self, hands: list[int], lacking: list[int], seat: int, suit: int, out: int) -> int:
        own, declarer = hands[seat] & suit, self._declarer
        if seat == declarer:
            lowest = own & -own
            return -10 * (out & lowest - 1).bit_count() - own.bit_count() if out > lowest else -99
        partner = 3 - seat - declarer
        if not out or (not hands[declarer] & suit if self._sees else lacking[declarer] & suit):
            return -50
        if not self._sees:
            return (8 if lacking[partner] & suit else 0) - 2 * own.bit_count()
        if _can_be_forced(hands[declarer] & suit, own, hands[partner] & suit):
            return 100
        return (0 if hands[partner] & suit else 10) - own.bit_count()

    def follow(
        self,
        hands: list[int],
        lacking: list[int],
        seat: int,
        led: int,
        best: int,
        winner: int,
        pot: float,
        is_last: bool,
    ) -> int:
        declarer = self._declarer
        if not (cards := hands[seat] & led):
            return self._discard(hands, lacking, seat)
        if seat != declarer and winner != declarer:
            theirs = hands[declarer] & led
            if is_last or _NEXT[seat] != declarer or (self._sees and theirs & -theirs < best):
                return _top(cards)
        if under := cards & best - 1:
            return _top(under)
        return _top(cards) if winner == declarer else cards & -cards

    def _discard(self, hands: list[int], lacking: list[int], seat: int) -> int:
        """The declarer sheds the most dangerous card, and a defender empties a suit of the declarer's."""
        held, out, declarer = hands[seat], hands[_NEXT[seat]] | hands[_NEXT[_NEXT[seat]]], self._declarer

        def merit(own: int) -> int:
            suit = self.pack.suit[own & -own]
            if seat == declarer:
                gap = _widest_gap(own, out & suit)
                return 20 + 4 * gap - 3 * own.bit_count() if gap > 0 else gap
            is_no_use = not hands[declarer] & suit if self._sees else lacking[declarer] & suit
            return -50 if is_no_use else _rank(own) - 3 * own.bit_count()

        return _top(max((held & suit for suit in self.pack.plain_suits if held & suit), key=merit))


def _can_be_forced(declarers: int, leaders: int, partners: int) -> bool:
    """Whether leading one suit from the bottom, again and again, makes the declarer take a trick."""
    while leaders and declarers:
        if not (under := declarers & max(leaders & -leaders, partners & -partners) - 1):
            return True
        declarers, leaders, partners = declarers ^ _top(under), leaders & leaders - 1, partners & partners - 1
    return False


def _widest_gap(own: int, out: int) -> int:
    """By how many the others' cards under one of these outnumber its own."""
    widest, lower = -9, 0
    while own:
        widest = max(widest, (out & (own & -own) - 1).bit_count() - lower)
        own, lower = own & own - 1, lower + 1
    return widest
