"""Five-Card Stud: one card face down, four face up, and betting after each."""

from collections.abc import Sequence
from typing import Literal

from compendium.engine import Ask, Moment, Next, Stage, hand
from compendium.games.cards.poker.rules import STOCK, Poker, PokerOptions
from compendium.games.cards.poker_hands import in_order, rank_groups
from compendium.message import msg

DEALT = Moment("dealt")


def showing(cards: Sequence[str]) -> tuple[list[int], list[int]]:
    """What face-up cards are worth: only like ranks count."""
    groups = rank_groups(cards)
    return [count for count, _ in groups], [rank for _, rank in groups]


class StudOptions(PokerOptions, kw_only=True):
    up_card: Literal["chosen", "dealt"]


class Stud(Poker):
    options: StudOptions
    dealt_at_first = 2
    phases = ("turning", "betting", *("dealing", "betting") * 3, "showdown")

    def prepare(self) -> None:
        super().prepare()
        self.face_up: list[list[str]] = []

    def begin_phase(self) -> Next:
        match self.phases[self.phase]:
            case "turning":
                self.face_up = [[] for _ in range(self.players)]
                return self.turn_one
            case "dealing":
                return self.deal_one
            case "betting":
                self.betting.begin_round(self.leader())
                self.tell("best-showing", self.leader(), cards=in_order(self.face_up[self.leader()]))
                return self.bet
        return self.showdown

    def leader(self) -> int:
        return max(self.betting.still_in, key=lambda seat: showing(self.face_up[seat]))

    def turn_up(self, seat: int, code: str) -> None:
        self.table.show_cards(hand(seat), [code])
        self.face_up[seat].append(code)

    def turn_one(self) -> Stage:
        seat = self.turn = next(seat for seat in self.betting.still_in if not self.face_up[seat])
        code = self.table[hand(seat)][1]
        if self.options.up_card == "chosen":
            code = yield Ask(
                seat,
                in_order(self.table[hand(seat)]),
                msg("ask.turn"),
                lambda _: msg("why.turn-one"),
                private=True,
            )
        self.turn_up(seat, code)
        self.tell("turns", seat, card=code)
        return self.next_phase if seat == self.betting.still_in[-1] else self.turn_one

    def deal_one(self) -> Stage:
        for seat in self.betting.still_in:
            self.turn_up(seat, self.table.draw(STOCK, hand(seat))[0])
        yield DEALT
        return self.next_phase
