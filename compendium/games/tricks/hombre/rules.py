"""Hombre: one undertakes to take more tricks than either of the other two."""

from collections.abc import Sequence

from compendium.engine import Next, Stage, name_of_move
from compendium.games.packs import PACK_52
from compendium.games.tricks.ranking import FRENCH
from compendium.games.tricks.rules import TrickGame
from compendium.message import msg


class Hombre(TrickGame):
    pack = tuple(card for card in PACK_52 if card[0] not in "T98")
    ranks = FRENCH

    def clear_deal(self) -> None:
        super().clear_deal()
        self.stood = False
        self.sweeper: int | None = None
        """Who has taken all nine tricks, and with them the match."""

    def start(self) -> Stage:
        yield from self.deal_cards(9)
        self.turn_up()
        return self.speak

    def speak(self) -> Stage:
        seat = self.turn
        move = yield from self.choose(seat, ["pass", "stand", "exchange"], msg("ask.hombre"))
        self.say(seat, name_of_move(move))
        if move == "pass":
            self.turn = self.left_of(seat)
            return self.all_passed if seat == self.dealer else self.speak
        self.maker, self.stood = seat, move == "stand"
        return self.lead if self.stood else self.begin_exchange(seat, 5, 9)

    def after_exchange(self) -> Next:
        return self.begin_exchange(self.left_of(self.turn), 0, 9) if self.turn == self.maker else self.lead

    def score_deal(self) -> Stage:
        hombre = self.maker
        assert hombre is not None
        level = [seat for seat in self.round_from(hombre)[1:] if self.taken(seat) >= self.taken(hombre)]
        for seat in level:
            self.award(seat, 2, msg("for.holding"))
        if not level:
            self.award(hombre, 4 if self.stood else 2, msg("for.standing" if self.stood else "for.winning"))
        title = msg("title.lost" if level else "title.won", who=hombre)
        if self.taken(self.turn) == 9:
            self.sweeper, title = self.turn, msg("title.all-nine", who=self.turn)
        yield from self.book(title)
        return self.next_deal

    def is_decided(self) -> bool:
        return self.sweeper is not None

    def merits(self) -> Sequence[tuple[bool, int]]:
        return [(seat == self.sweeper, total) for seat, total in enumerate(self.totals)]
