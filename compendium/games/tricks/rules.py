"""What the trick-taking games share: playing to a trick. What comes before the first is in `deal.py`.

A game sets the class attributes and writes two stages. `start` deals and goes on, by way of any bidding,
to `lead`. After the last trick `score_deal` calls `award` and `book`, and returns `next_deal`.
Those, with `all_passed`, partners and the target, are in `scoring.py`.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from compendium.engine import HIDDEN, Ask, Moment, Next, Stage, Step, hand
from compendium.games.tricks.deal import STOCK, TRICK, TURN_UP, Deal, Trick, away, won
from compendium.games.tricks.ranking import FOLLOW_SUIT, Demand, Duties
from compendium.message import Msg, Text, msg

ALL_HAVE_SPOKEN = Moment("all have spoken")
TRICK_IS_FULL = Moment("trick is full")
DEAL_IS_SCORED = Moment("deal is scored")


def told_with_contract(verdict: Text, contract: Msg | None) -> Text:
    return msg("dotted", a=contract, b=verdict) if contract else verdict


class TrickGame(Deal):
    duties: ClassVar[Duties] = FOLLOW_SUIT
    draws: ClassVar[bool] = False
    """After each trick all draw a card, the winner first: the stock, and last of all any turn-up."""

    def after_exchange(self) -> "Stage | Next":
        return self.lead

    def first_leader(self) -> int:
        return self.in_play(self.eldest)[0]

    def lead(self) -> Stage:
        if self.said:
            yield ALL_HAVE_SPOKEN
        self.turn, self.said, self.exchange, self.playing = self.first_leader(), {}, None, True
        self.trick_count = len(self.table[hand(self.turn)]) + self.to_draw() // len(self.in_play(0))
        return self._next_card()

    def to_draw(self) -> int:
        return len(self.table[STOCK]) + len(self.table[TURN_UP]) if self.draws else 0

    def duties_now(self) -> Duties:
        """For a game whose duties change with the contract, or in mid-deal."""
        return self.duties

    def demand(self, seat: int) -> Demand:
        trick = self.table[TRICK]
        partner_wins = bool(trick) and self.trick_seats[self.ranking.winner(trick)] in self.side(seat)
        return self.ranking.demand(self.table[hand(seat)], trick, self.duties_now(), partner_wins)

    def play_card(self) -> Stage:
        seat, trick = self.turn, self.table[TRICK]
        held, (duty, cards) = self.table[hand(seat)], self.demand(seat)

        def why(card: str) -> Msg | None:
            if card in held:
                return self.why_not_played(card, duty)
            return msg("why.not-your-card") if card in self.pack else None

        # Skipping any other forced card would tell the table that it was forced.
        forced = len(cards) == 1 and (len(held) == 1 or HIDDEN not in self.table.known(hand(seat), None))
        card = yield Ask(seat, cards, self._about_trick(f"ask.{duty}"), why, private=True, forced=forced)
        self.tell("plays" if trick else "leads", seat, card=card)
        self.table.move(card, hand(seat), TRICK)
        self.table.mark_new(hand(seat), 0)
        self.trick_seats.append(seat)
        self.after_card(seat, card)
        seats = self.in_play(seat)
        if len(trick) == len(seats):
            return self.collect
        self.turn = seats[1]
        return self._next_card()

    def takes_the_rest(self, seat: int) -> bool:
        held = self.table[hand(seat)]
        if not self.playing or self.table[TRICK] or self.to_draw() or not self.duties_now().follow:
            return False
        others_hands = {hand(other) for other in self.in_play(seat) if other != seat}
        elsewhere = {card for pile in set(self.table) - others_hands for card in self.table.known(pile, seat)}
        outstanding = set(self.pack) - elsewhere
        return len(held) > 1 and not any(
            self.ranking.beats(other, own) for other in outstanding for own in held
        )

    def why_not_played(self, card: str, duty: str) -> Msg:
        """Why this card of the hand is against the duty."""
        if duty == "beat" and self.ranking.suit(card) != self.ranking.suit(self.table[TRICK][0]):
            duty = "follow"
        return self._about_trick(f"why.{duty}")

    def _about_trick(self, key: str) -> Msg:
        if not (trick := self.table[TRICK]):
            return msg(key)
        return msg(key, suit=self.ranking.suit(trick[0]), best=trick[self.ranking.winner(trick)])

    def collect(self) -> Stage:
        cards = tuple(self.table[TRICK])
        self.turn = self.trick_seats[self.ranking.winner(cards)]
        points = self.points(cards)
        self.tell("takes-points" if points else "takes", self.turn, cards=cards, n=points)
        yield TRICK_IS_FULL
        self.tricks.append(Trick(tuple(self.trick_seats), cards, self.turn))
        self.table.lift(TRICK, won(self.turn))
        self.trick_seats, self.said = [], {}
        for seat in self.in_play(self.turn)[: self.to_draw()]:
            self.table.draw(STOCK if self.table[STOCK] else TURN_UP, hand(seat))
            self.table.mark_new(hand(seat), 1)
        self.after_trick(self.tricks[-1])
        return self.score_deal if self.deal_is_over() else self._next_card()

    def _next_card(self) -> Next:
        if not self.is_decided():
            if not self.trick_seats:
                self.before_trick(self.turn)
            self.before_card(self.turn)
        return self.score_deal if self.is_decided() else self.play_card

    def before_trick(self, leader: int) -> None:
        """This and the next three are for what happens by itself: they may `award`, `say` and move cards."""

    def before_card(self, seat: int) -> None:
        """The seat is about to be asked for a card."""

    def after_card(self, seat: int, card: str) -> None:
        """The card now lies in the trick."""

    def after_trick(self, trick: Trick) -> None:
        """The trick has been taken in, and any cards drawn."""

    def deal_is_over(self) -> bool:
        return not self.table[hand(self.turn)]

    # After the tricks

    @abstractmethod
    def score_deal(self) -> Stage:
        """Also reached in mid-deal once somebody has won at once, when `award` no longer scores."""

    def book(self, verdict: Text, gains: Sequence[int] = (), played: Text | None = None) -> Step[None]:
        """Close the deal, and turn up what was hidden.

        `gains`, by seat, are scored besides the awards. `played` names the deal in the ledger.
        """
        self.reveal()
        self.verdict = verdict
        self.story = told_with_contract(verdict, self.contract_name())
        self.enter_deal(played or msg(f"contract.{self.trump or 'none'}"), gains)
        yield DEAL_IS_SCORED

    def contract_name(self) -> Msg | None:
        return msg(f"contract.{self.trump}") if self.trump else None

    def hidden_piles(self) -> list[tuple[Text, str]]:
        """The piles that are shown after a deal, each with its heading."""
        discards = [(msg("discarded-by", who=seat), away(seat)) for seat in range(self.players)]
        return [*discards, (msg("unused"), STOCK)]

    def reveal(self) -> None:
        for _, pile in self.hidden_piles():
            self.table.show(pile)
        if shown := [card for _, pile in self.hidden_piles() for card in self.table[pile]]:
            self.tell("revealed", shown=shown)
