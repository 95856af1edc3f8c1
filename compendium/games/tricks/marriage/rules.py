"""Marriage: two play for the points in the cards, and for kings led with their queens."""

from typing import Literal

from compendium.engine import Stage, hand
from compendium.games.tricks.ranking import (
    ACE_TEN,
    ACE_TEN_POINTS,
    BEAT_OR_TRUMP,
    FOLLOW_SUIT,
    NO_DUTIES,
    Duties,
)
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import msg

LAST_TRICK = 10


class MarriageOptions(TrickOptions, kw_only=True):
    endgame: Literal["follow", "strict"]


class Marriage(TrickGame):
    options: MarriageOptions
    ranks = ACE_TEN
    card_points = ACE_TEN_POINTS
    draws = True
    announces = True

    def clear_deal(self) -> None:
        super().clear_deal()
        self.marriages: list[tuple[int, str]] = []
        """Each with its seat and its suit."""

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.turn_up()
        return self.lead

    def first_leader(self) -> int:
        return self.dealer

    def duties_now(self) -> Duties:
        if self.to_draw():
            return NO_DUTIES
        return BEAT_OR_TRUMP if self.options.endgame == "strict" else FOLLOW_SUIT

    def dowry(self, suit: str) -> int:
        return 40 if suit == self.trump else 20

    def before_trick(self, leader: int) -> None:
        self.swap_seven(leader)

    def after_card(self, seat: int, card: str) -> None:
        if len(self.trick_seats) == 1 and (spouse := self.spouse(seat, card)):
            self.table.show_cards(hand(seat), [spouse])
            self.marriages.append((seat, card[1]))
            self.said[seat] = msg("married", n=self.dowry(card[1]))
            self.award(seat, self.dowry(card[1]), msg("for.marriage", cards=[card, spouse]))

    def score_deal(self) -> Stage:
        for seat in (0, 1):
            self.award(seat, self.points(self.captured(seat)), msg("for.cards"))
        self.award(self.turn, LAST_TRICK, msg("for.last-trick"))
        yield from self.book(msg("title", a=self.gained(0), b=self.gained(1)))
        return self.next_deal
