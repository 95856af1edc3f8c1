"""Whist: two partnerships, thirteen tricks, and the honours."""

from collections.abc import Sequence
from typing import Literal

from compendium.engine import Stage, hand
from compendium.games.packs import PACK_52
from compendium.games.tricks.deal import STOCK, TURN_UP
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import Msg, msg

BOOK = 6
HONOUR_POINTS = {3: 2, 4: 4}


class WhistOptions(TrickOptions, kw_only=True):
    honours: Literal["won", "held", "off"]


class Whist(TrickGame):
    options: WhistOptions
    pack = PACK_52
    partners = True
    wins_at_once = True

    def start(self) -> Stage:
        yield from self.deal_cards(13)
        # The dealer's last card lies open until the first lead, so that everyone has seen it.
        self.table.lift(hand(self.dealer), STOCK, 1)
        self.turn_up()
        return self.lead

    def after_card(self, seat: int, card: str) -> None:
        self.table.lift(TURN_UP, hand(self.dealer))

    def honours(self, seat: int) -> list[str]:
        """The four top trumps that count for this seat's side."""
        side, rule = self.side(seat), self.options.honours
        theirs = {"won": self.captured(*side), "held": self.played_by(*side), "off": []}[rule]
        return [honour for honour in self.ranking.trumps[:4] if honour in theirs]

    def winner(self) -> int:
        """A seat of the side that has taken more tricks."""
        return max((0, 1), key=lambda seat: self.taken(*self.side(seat)))

    def score_deal(self) -> Stage:
        winner = self.winner()
        honours = [len(self.honours(seat)) for seat in (0, 1)]
        yield from self.book(self.award_deal(winner, self.taken(*self.side(winner)), honours))
        return self.next_deal

    def award_deal(self, winner: int, tricks: int, honours: Sequence[int]) -> Msg:
        """Score the winners' tricks and then each side's honours, and return the verdict."""
        self.award(winner, tricks - BOOK, msg("for.odd-tricks"))
        for seat in (0, 1):
            self.award(seat, HONOUR_POINTS.get(honours[seat], 0), msg("for.honours"))
        return msg("title", who=self.team(winner), n=tricks)
