"""Triomphe: whoever names the highest stake must take three tricks of the five."""

from compendium.engine import Stage, name_of_move
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import Msg, msg

STAKES, NEEDED = (1, 2, 5), 3


class TriompheOptions(TrickOptions, kw_only=True):
    rounds: int


class Triomphe(TrickGame):
    options: TriompheOptions
    ranks = FRENCH
    duties = BEAT_OR_TRUMP

    @property
    def deals(self) -> int:
        return self.options.rounds * (4 if self.players == 2 else self.players)

    def tokens(self) -> int:
        return sum(self.totals)

    def clear_deal(self) -> None:
        super().clear_deal()
        self.stake = 0

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.turn_up()
        return self.speak

    def speak(self) -> Stage:
        seat = self.turn
        raises = [f"stake {stake}" for stake in STAKES if stake > self.stake]
        moves = ["match", *raises] if self.stake else raises
        prompt = msg("ask.raise", n=self.stake) if self.stake else msg("ask.stake")
        move = yield from self.choose(seat, moves, prompt, self._why_not_staked)
        self.say(seat, name_of_move(move))
        if move != "match":
            self.maker, self.stake = seat, int(move.split()[1])
        self.turn = self.left_of(seat)
        return self.lead if seat == self.dealer or self.stake == STAKES[-1] else self.speak

    def _why_not_staked(self, move: str) -> Msg | None:
        return msg("why.stake") if move.startswith(("stake", "match", "pass")) else None

    def taker_has_won(self) -> bool:
        assert self.maker is not None
        return self.taken(self.maker) >= NEEDED

    def score_deal(self) -> Stage:
        taker, others = self.maker, self.players - 1
        each = self.stake if self.taker_has_won() else -self.stake
        gains = [each * others if seat == taker else -each for seat in range(self.players)]
        verdict = "title.won" if self.taker_has_won() else "title.lost"
        self.tell(verdict, taker)
        yield from self.book(msg(verdict, who=taker), gains)
        return self.next_deal
