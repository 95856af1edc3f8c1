"""Imperial: counters for honours and tricks, six of which make an imperial."""

from collections.abc import Sequence
from typing import Any

import msgspec

from compendium.engine import Moment, Next, Stage, hand, read_position
from compendium.games.packs import SUITS
from compendium.games.tricks.deal import Trick
from compendium.games.tricks.holdings import longest_suit
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import Standing, TrickOptions
from compendium.message import Msg, msg

RACK, HONOURS = 6, "KQJA7"
SHOWED_IMPERIAL = Moment("showed imperial")


class Racks(Standing):
    counters: list[int] = msgspec.field(default_factory=lambda: [0, 0])


class ImperialOptions(TrickOptions, kw_only=True):
    wipe: bool


class Imperial(TrickGame):
    options: ImperialOptions
    ranks = FRENCH
    duties = BEAT_OR_TRUMP
    announces = True
    wins_at_once = True

    def prepare(self) -> None:
        self.counters = [0, 0]
        super().prepare()

    def clear_deal(self) -> None:
        super().clear_deal()
        self.counters_before = list(self.counters)
        self.earned: dict[tuple[int, str], int] = {}
        """The counters of this deal, by seat and reason."""
        self.dealt_the_trumps: int | None = None
        """Who has shown the four top trumps."""

    def arrange(self, position: Any) -> Next:
        racks = read_position(position, Racks)
        if len(racks.counters) != 2 or not all(0 <= count < RACK for count in racks.counters):
            raise ValueError("each of the two seats has from 0 to 5 counters")
        self.counters = racks.counters
        return super().arrange({"scores": racks.scores, "deal": racks.deal})

    def void_round(self) -> None:
        super().void_round()
        self.counters = self.counters_before

    def card_value(self, card: str) -> int:
        return int(card[1] == self.trump and card[0] in HONOURS)

    def add_counters(self, seat: int, count: int, reason: str) -> None:
        if count and not self.is_decided():
            self.tell("gets-counters", seat, n=count, reason=reason)
        for _ in range(count):
            if self.is_decided():
                return
            self.earned[seat, reason] = self.earned.get((seat, reason), 0) + 1
            self.counters[seat] = (self.counters[seat] + 1) % RACK
            if not self.counters[seat]:
                self.add_imperial(seat, msg("for.rack"))

    def add_imperial(self, seat: int, reason: Msg) -> None:
        if self.is_decided():
            return
        self.award(seat, 1, reason)
        other = self.left_of(seat)
        if self.options.wipe and self.counters[other]:
            self.tell("loses-counters", other, n=self.counters[other])
            self.counters[other] = 0

    def start(self) -> Stage:
        yield from self.deal_cards(12)
        self.add_counters(self.dealer, self.card_value(self.turn_up()), "turn-up")
        for seat in (self.eldest, self.dealer):
            for reason, cards in self.imperials_in(self.held(seat)):
                if not self.is_decided():
                    self.table.show_cards(hand(seat), cards)
                    if reason.key == "for.trumps":
                        self.dealt_the_trumps = seat
                    self.said[seat] = msg("imperial")
                    self.add_imperial(seat, reason)
                    yield SHOWED_IMPERIAL
        return self.score_deal if self.is_decided() else self.compare_points

    def imperials_in(self, held: Sequence[str]) -> list[tuple[Msg, Sequence[str]]]:
        white = [] if any(card[0] in "KQJ" for card in held) else [(msg("for.white"), held)]
        sets: list[tuple[Msg, Sequence[str]]] = [(msg("for.trumps"), self.ranking.trumps[:4])]
        sets += [(msg("for.four", rank=rank), [rank + suit for suit in SUITS]) for rank in HONOURS]
        return [*white, *(each for each in sets if set(each[1]) <= set(held))]

    def point(self, seat: int) -> tuple[int, int]:
        return longest_suit(self.held(seat))

    def compare_points(self) -> Next:
        seats = (self.eldest, self.dealer)
        for seat in seats:
            self.say(seat, msg("long-suit", n=self.point(seat)[0]))
        self.add_counters(max(seats, key=self.point), 1, "point")
        return self.score_deal if self.is_decided() else self.lead

    def after_trick(self, trick: Trick) -> None:
        self.add_counters(trick.winner, self.points(trick.cards), "honours")

    def score_deal(self) -> Stage:
        for seat in (0, 1):
            if seat != self.dealt_the_trumps and set(self.ranking.trumps[:4]) <= set(self.captured(seat)):
                self.add_imperial(seat, msg("for.capture"))
        winner = max((0, 1), key=self.taken)
        if self.taken(winner) == 12:
            for _ in range(2):
                self.add_imperial(winner, msg("for.all-twelve"))
        else:
            self.add_counters(winner, max(0, self.taken(winner) - 6), "tricks")
        yield from self.book(msg("title", a=self.totals[0], b=self.totals[1]))
        return self.next_deal
