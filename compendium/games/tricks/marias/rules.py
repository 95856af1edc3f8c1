"""Mariáš: one against two, for aces, tens and marriages. What comes before the play is in `bidding.py`."""

from typing import Any

from compendium.engine import Next, Stage, hand
from compendium.games.tricks.marias.bidding import TALON, WITH_TRUMPS, Bidding
from compendium.games.tricks.marias.bill import (
    BETL,
    DURCH,
    GAME,
    SEVEN,
    Bill,
    Count,
    Item,
    with_trumps,
    without_trumps,
)
from compendium.games.tricks.ranking import Demand, Duties
from compendium.games.tricks.rules import ALL_HAVE_SPOKEN
from compendium.message import Msg, Text, msg

LAST_TRICK = 10
SHARP_CARDS = {"A": 10, "T": 10}


class Marias(Bidding):
    card_points = SHARP_CARDS
    duties = Duties(beat="always", trump=True, undertrump=True)
    announces = True

    def clear_deal(self) -> None:
        super().clear_deal()
        self.marriages: list[tuple[int, str]] = []
        """Each with its seat, and the card with which it was declared."""
        self.bill = Bill([])

    def arrange(self, position: Any) -> Next:
        first = super().arrange(position)
        if sum(self.totals):
            raise ValueError("the balances of the position add up to 0")
        return first

    def after_doubling(self) -> Next:
        bill = self.bill_unplayed()
        if bill is None:
            return self.lead
        self.bill = bill
        return self.pay_unplayed

    def bill_unplayed(self) -> Bill | None:
        """None if the deal has to be played."""
        if self.options.undoubled == "played":
            return None
        parts, in_hearts = list(self.parts), self.trump == "H"
        if parts == [GAME] and not self.calls:
            return Bill([Item(GAME, 1)], in_hearts)
        if self.calls != [f"double {GAME}"]:
            return None
        if parts == [GAME, SEVEN]:
            return Bill([Item(GAME, -1, doubles=1), Item(SEVEN, 2)], in_hearts)
        if parts == [GAME] and self.options.undoubled == "needs-re":
            return Bill([Item(GAME, -1, doubles=1)], in_hearts)
        return None

    def pay_unplayed(self) -> Stage:
        self.tell("not-played")
        yield ALL_HAVE_SPOKEN
        return self.pay

    def first_leader(self) -> int:
        return self.declarer

    def card_value(self, card: str) -> int:
        return 0 if self.contract in (BETL, DURCH) else super().card_value(card)

    def demand(self, seat: int) -> Demand:
        """An announced seven waits for the last trick, if any other card will do."""
        duty, cards = super().demand(seat)
        others = [card for card in cards if card != f"7{self.trump}"]
        return Demand(duty, others if SEVEN in self.parts and others else cards)

    def why_not_played(self, card: str, duty: str) -> Msg:
        if card in super().demand(self.turn).cards:
            return msg("why.keep-seven")
        return super().why_not_played(card, duty)

    def dowry(self, card: str) -> int:
        return 40 if card[1] == self.trump else 20

    def after_card(self, seat: int, card: str) -> None:
        if self.contract == WITH_TRUMPS and (spouse := self.spouse(seat, card)):
            self.table.show_cards(hand(seat), [spouse])
            self.marriages.append((seat, card))
            self.said[seat] = msg("married", n=self.dowry(card))
            self.tell("marries", seat, n=self.dowry(card), cards=[card, spouse])

    def has_failed(self) -> bool:
        """Of a betl or a durch."""
        taken = self.taken(self.declarer)
        return taken > 0 if self.contract == BETL else taken < len(self.tricks)

    def deal_is_over(self) -> bool:
        return super().deal_is_over() or (self.contract != WITH_TRUMPS and self.has_failed())

    def takes_the_rest(self, seat: int) -> bool:
        """When the seven of trumps is played can still change the bill."""
        played = self.captured(*range(self.players))
        return (not self.trump or f"7{self.trump}" in played) and super().takes_the_rest(seat)

    def count(self, seat: int) -> Count:
        """Of the seat's side, once all the tricks are played."""
        side, last = self.side(seat), self.tricks[-1]
        in_tricks = self.points(self.captured(*side)) + (LAST_TRICK if last.winner in side else 0)
        marriages = [self.dowry(card) for who, card in self.marriages if who in side]
        played_by = dict(zip(last.cards, last.seats, strict=True)).get(f"7{self.trump}")
        return Count(in_tricks, marriages, played_by == last.winner if played_by in side else None)

    def score_deal(self) -> Stage:
        if self.contract == WITH_TRUMPS:
            own, other = self.count(self.declarer), self.count(self.left_of(self.declarer))
            self.bill = with_trumps(self.parts, own, other, self.trump == "H", self.options)
        else:
            self.bill = without_trumps(
                self.contract, self.parts[self.contract], not self.has_failed(), self.options
            )
        return (yield from self.pay())

    def pay(self) -> Stage:
        verdict = self.bill_in_words()
        self.tell(verdict.key, self.declarer, n=verdict.get("n"))
        gains = [self.gain_of(seat) for seat in range(self.players)]
        yield from self.book(verdict, gains, self.contract_name())
        return self.next_deal

    def gain_of(self, seat: int) -> int:
        return 2 * self.bill.each if seat == self.declarer else -self.bill.each

    def bill_in_words(self) -> Msg:
        each = self.bill.each
        return msg("collects" if each > 0 else "pays" if each else "even", who=self.declarer, n=abs(each))

    def contract_name(self) -> Msg:
        return msg(f"contract.{self.trump or self.contract}")

    def hidden_piles(self) -> list[tuple[Text, str]]:
        return [(msg("talon"), TALON)]
