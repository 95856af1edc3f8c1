"""Hearts: take no hearts, nor the queen of spades; or else take them all."""

from typing import Literal

from compendium.engine import Moment, Next, Stage, hand
from compendium.games.packs import PACK_52
from compendium.games.tricks.deal import DREW_CARDS, TRICK, away
from compendium.games.tricks.ranking import Demand
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import Msg, Text, msg

QUEEN, FIRST_LEAD = "QS", "2C"
MOON = 26
PASSED = 3
MOON_IS_SHOT = Moment("moon is shot")
# How many seats to the left the cards go, from the first deal on.
_PASSES = (1, 3, 2, 0)


class HeartsOptions(TrickOptions, kw_only=True):
    target: int | Literal["one-deal"]  # type: ignore[assignment]
    passing: bool
    queen_breaks: bool


class Hearts(TrickGame):
    options: HeartsOptions
    pack = PACK_52
    lowest_wins = True
    announces = True

    @property
    def target(self) -> int:
        return 0 if self.options.target == "one-deal" else self.options.target

    @property
    def deals(self) -> int:
        return 1 if self.options.target == "one-deal" else 0

    @property
    def passes_by(self) -> int:
        """How many seats to the left the cards go in this deal; 0 if none do."""
        return self.passes_in(self.deal)

    def passes_in(self, deal: int) -> int:
        return _PASSES[(deal - 1) % len(_PASSES)] if self.options.passing else 0

    def receiver(self, seat: int) -> int:
        return (seat + self.passes_by) % self.players

    def card_value(self, card: str) -> int:
        if card == QUEEN:
            return 13
        return 1 if card[1] == "H" else 0

    def start(self) -> Stage:
        yield from self.deal_cards(len(self.pack) // self.players)
        return self.begin_exchange(0, PASSED, PASSED, draws=False) if self.passes_by else self.lead

    def after_exchange(self) -> Next:
        if self.turn + 1 < self.players:
            return self.begin_exchange(self.turn + 1, PASSED, PASSED, draws=False)
        return self.hand_over

    def hand_over(self) -> Stage:
        self.exchange = None
        self.tell("passed", way=str(self.passes_by))
        for seat in range(self.players):
            self.finds(self.receiver(seat), self.table.lift(away(seat), hand(self.receiver(seat))))
        yield DREW_CARDS
        return self.lead

    def first_leader(self) -> int:
        return next(seat for seat in range(self.players) if FIRST_LEAD in self.table[hand(seat)])

    def before_trick(self, leader: int) -> None:
        if not self.tricks:
            # Having the lead tells everyone where this card is.
            self.table.show_cards(hand(leader), [FIRST_LEAD])
            self.tell("has-first-lead", leader, card=FIRST_LEAD)

    def hearts_are_free(self) -> bool:
        played = self.captured(*range(self.players))
        return any(card[1] == "H" for card in played) or (self.options.queen_breaks and QUEEN in played)

    def demand(self, seat: int) -> Demand:
        usual = super().demand(seat)
        leads = not self.table[TRICK]
        if leads and not self.tricks:
            return Demand("first-lead", [FIRST_LEAD])
        if leads and not self.hearts_are_free():
            narrower = Demand("no-hearts-yet", [card for card in usual.cards if card[1] != "H"])
        elif not self.tricks and usual.duty == "void":
            narrower = Demand("no-points-yet", [card for card in usual.cards if not self.card_value(card)])
        else:
            return usual
        return narrower if 0 < len(narrower.cards) < len(usual.cards) else usual

    def why_not_played(self, card: str, duty: str) -> Msg:
        if duty == "no-hearts-yet" and self.options.queen_breaks:
            return msg("why.no-hearts-or-queen-yet")
        return super().why_not_played(card, duty)

    def penalty_cards(self, seat: int) -> list[str]:
        return self.ranking.sorted(card for card in self.captured(seat) if self.card_value(card))

    def taken_points(self) -> list[int]:
        return [self.points(self.captured(seat)) for seat in range(self.players)]

    def hidden_piles(self) -> list[tuple[Text, str]]:
        return []

    def score_deal(self) -> Stage:
        points = self.taken_points()
        caught = next(seat for seat in range(self.players) if QUEEN in self.captured(seat))
        if MOON in points:
            self.tell("title.moon", caught)
            yield MOON_IS_SHOT
        yield from self.book(*settle(points, caught), msg("played.moon" if MOON in points else "played"))
        return self.next_deal


def settle(points: list[int], caught: int) -> tuple[Msg, list[int]]:
    """The verdict and the penalties, from what each seat has taken and who has the queen."""
    if MOON in points:
        return msg("title.moon", who=caught), [MOON - taken for taken in points]
    return msg("title.queen", who=caught), points
