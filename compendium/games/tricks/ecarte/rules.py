"""Écarté: five cards each, exchanged for as long as both agree."""

from compendium.engine import Next, Stage, hand, name_of_move
from compendium.games.tricks.deal import STOCK
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.rules import TrickGame
from compendium.message import msg


class Ecarte(TrickGame):
    ranks = FRENCH
    duties = BEAT_OR_TRUMP
    announces = True
    wins_at_once = True

    def clear_deal(self) -> None:
        super().clear_deal()
        self.exchanged = False

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        if self.turn_up()[0] == "K":
            self.award(self.dealer, 1, msg("for.turned-king"))
        return self.score_deal if self.is_decided() else self.offer

    def offer(self) -> Stage:
        if not self.table[STOCK]:
            return self.declare_king
        self.exchange = None
        prompt = msg("ask.propose-again" if self.exchanged else "ask.propose")
        move = yield from self.choose(self.eldest, ["play", "propose"], prompt)
        self.said = {}
        self.say(self.eldest, name_of_move(move))
        return self.answer if move == "propose" else self._play_on(self.eldest)

    def answer(self) -> Stage:
        prompt = msg("ask.accept-again" if self.exchanged else "ask.accept")
        move = yield from self.choose(self.dealer, ["accept", "refuse"], prompt)
        self.say(self.dealer, name_of_move(move))
        if move == "refuse":
            return self._play_on(self.dealer)
        self.exchanged = True
        return self.begin_exchange(self.eldest, 1, 5)

    def after_exchange(self) -> Next:
        return self.begin_exchange(self.dealer, 0, 5) if self.turn == self.eldest else self.offer

    def _play_on(self, seat: int) -> Next:
        self.maker = None if self.exchanged else seat
        return self.declare_king

    def declare_king(self) -> Next:
        king = self.ranking.trumps[0]
        for seat in (0, 1):
            if king in self.table[hand(seat)]:
                self.table.show_cards(hand(seat), [king])
                self.said[seat] = msg("king")
                self.award(seat, 1, msg("for.king"))
        return self.score_deal if self.is_decided() else self.lead

    def score_deal(self) -> Stage:
        if self.is_decided():
            yield from self.book(msg("title.king"))
            return self.next_deal
        winner = max((0, 1), key=self.taken)
        if self.maker == self.left_of(winner):
            self.award(winner, 2, msg("for.no-exchange"))
        elif self.taken(winner) == 5:
            self.award(winner, 2, msg("for.all-five"))
        else:
            self.award(winner, 1, msg("for.tricks"))
        yield from self.book(msg("takes-tricks", who=winner, n=self.taken(winner)))
        return self.next_deal
