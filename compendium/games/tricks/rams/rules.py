"""Rams: every trick rids its winner of a token, and whoever stays in for none gets five more."""

from compendium.engine import NOBODY, Next, Stage, hand, name_of_move
from compendium.games.tricks.deal import DREW_CARDS, STOCK, TURN_UP, Trick, away
from compendium.games.tricks.ranking import FOLLOW_OR_TRUMP
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import Msg, Text, msg

DEAD, RAMS = "dead hand", 5


class RamsOptions(TrickOptions, kw_only=True):
    tokens: int


class Rams(TrickGame):
    options: RamsOptions
    duties = FOLLOW_OR_TRUMP
    lowest_wins = True

    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(DEAD, NOBODY)
        self.totals = [self.options.tokens] * self.players
        self.bowl = 0

    def is_decided(self) -> bool:
        return min(self.totals) <= 0

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.table.draw(STOCK, DEAD, 5)
        self.turn_up()
        self.turn = self.dealer
        return self.speak

    def speak(self) -> Stage:
        seat = self.turn
        allowed = {"keep": True, "swap": bool(self.table[DEAD]), "fold": len(self.in_play(0)) > 2}

        def why(move: str) -> Msg | None:
            return msg(f"why.{move}") if move in ("swap", "fold") else None

        move = yield from self.choose(seat, [m for m in allowed if allowed[m]], msg("ask.stay"), why)
        self.say(seat, name_of_move(move))
        if move != "keep":
            self.table.lift(hand(seat), away(seat))
        if move == "swap":
            self.finds(seat, self.table.lift(DEAD, hand(seat)))
            yield DREW_CARDS
        elif move == "fold":
            self.out.append(seat)
        self.turn = self.left_of(seat)
        return self.offer_turn_up if self.turn == self.dealer else self.speak

    def offer_turn_up(self) -> Stage:
        dealer = self.dealer
        if dealer in self.out:
            return self.lead
        move = yield from self.choose(dealer, ["take", "leave"], msg("ask.turn-up", card=self.turned))
        self.say(dealer, name_of_move(move))
        return self.take_turn_up if move == "take" else self.lead

    def take_turn_up(self) -> Next:
        self.table.draw(TURN_UP, hand(self.dealer))
        return self.begin_exchange(self.dealer, 1, 1, draws=False, kept=self.turned)

    def after_trick(self, trick: Trick) -> None:
        self.award(trick.winner, -1, msg("for.tricks"))
        self.bowl += 1

    def score_deal(self) -> Stage:
        rams = [] if self.is_decided() else [seat for seat in self.in_play(0) if not self.taken(seat)]
        for seat in rams:
            self.award(seat, RAMS, msg("for.rams"))
            self.bowl = max(0, self.bowl - RAMS)
        title = msg("title.rams", who=rams) if rams else msg("title.no-rams")
        yield from self.book(msg("title.out", who=self.turn) if self.is_decided() else title)
        return self.next_deal

    def hidden_piles(self) -> list[tuple[Text, str]]:
        return [(msg("dead-hand"), DEAD), *super().hidden_piles()]
