"""The tokens of a poker table: limit betting, all-in, and side pots. It knows nothing of cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from compendium.message import Msg, msg

CHECK, CALL, FOLD, BET, RAISE = "check", "call", "fold", "bet", "raise"
ANTE = 1
STEPS = (1, 2, 5)
MOST_RAISES = 4


class Pot(NamedTuple):
    tokens: int
    claimants: tuple[int, ...]
    """Those still in who paid it in full, clockwise from the opener."""

    def shares(self, strengths: Mapping[int, Any]) -> dict[int, int]:
        """The best hands split it; odd tokens go one each to the first of them."""
        best = max(strengths[seat] for seat in self.claimants)
        winners = [seat for seat in self.claimants if strengths[seat] == best]
        each, odd = divmod(self.tokens, len(winners))
        return {seat: each + 1 if place < odd else each for place, seat in enumerate(winners)}


class Betting:
    def __init__(self, stacks: Sequence[int]) -> None:
        self.stacks = list(stacks)
        self.paid = [0] * len(stacks)
        """What each seat has put in during this hand."""
        self.staked = [0] * len(stacks)
        """The part of it that was put in during this round."""
        self.still_in: list[int] = []
        """Clockwise from the opener."""
        self.waiting: list[int] = []
        """Who has yet to act since the last bet or raise, in order."""
        self.raises = 0
        self.habits: list[Counter[str]] = [Counter() for _ in stacks]
        """How often each seat has been seen to check, bet, call, raise and fold."""

    def begin_hand(self, seats: Sequence[int]) -> None:
        self.still_in = list(seats)
        for seat in seats:
            self._pay(seat, ANTE)
        self.end_round()

    def begin_round(self, first: int | None = None) -> None:
        """From the opener, unless another seat is to be first."""
        place = 0 if first is None else self.still_in.index(first)
        self.waiting, self.raises = self.still_in[place:] + self.still_in[:place], 0

    def end_round(self) -> None:
        self.staked, self.waiting = [0] * len(self.stacks), []

    def to_act(self) -> int | None:
        """None once the round is over."""
        return next((s for s in self.waiting if self.stacks[s] and (self.owed(s) or self._opposed(s))), None)

    def owed(self, seat: int) -> int:
        return max(self.paid) - self.paid[seat]

    def cost_of_call(self, seat: int) -> int:
        return min(self.owed(seat), self.stacks[seat])

    def moves(self, seat: int) -> list[str]:
        word, quiet = (RAISE, [CALL, FOLD]) if self.owed(seat) else (BET, [CHECK])
        return quiet + [f"{word} {step}" for step in STEPS if not self._bar_to_raising(seat, step)]

    def act(self, seat: int, move: str) -> int:
        """Make a legal move; return the tokens it took."""
        word, _, step = move.partition(" ")
        self.habits[seat][word] += 1
        self.waiting = self.waiting[self.waiting.index(seat) + 1 :]
        if word == FOLD:
            self.still_in.remove(seat)
            return 0
        if step:
            place = self.still_in.index(seat)
            self.waiting = self.still_in[place + 1 :] + self.still_in[:place]
            self.raises += 1
        return self._pay(seat, self.cost_of_call(seat) + int(step or 0))

    def why_not(self, seat: int, attempt: str) -> Msg:
        word, _, step = attempt.partition(" ")
        owed = self.owed(seat)
        if word in (BET, RAISE):
            if step not in map(str, STEPS):
                return msg("why.steps")
            if bar := self._bar_to_raising(seat, int(step)):
                return bar
        elif word not in (CHECK, CALL, FOLD):
            return msg("why.betting")
        return msg("why.owing", n=owed) if owed else msg("why.nothing-owed")

    def pots(self) -> list[Pot]:
        """The tokens of finished rounds, cut into layers at each total of a player still in."""
        totals = [paid - staked for paid, staked in zip(self.paid, self.staked, strict=True)]
        pots, below = [], 0
        for level in sorted({totals[seat] for seat in self.still_in} - {0}):
            tokens = sum(min(total, level) - min(total, below) for total in totals)
            pots.append(Pot(tokens, tuple(seat for seat in self.still_in if totals[seat] >= level)))
            below = level
        return pots

    def pay_out(self, winnings: Mapping[int, int]) -> None:
        for seat, tokens in winnings.items():
            self.stacks[seat] += tokens
        self.paid = [0] * len(self.stacks)

    def _opposed(self, seat: int) -> bool:
        return any(self.stacks[other] for other in self.still_in if other != seat)

    def _bar_to_raising(self, seat: int, step: int) -> Msg | None:
        if self.raises == MOST_RAISES:
            return msg("why.four-raises")
        if not self._opposed(seat):
            return msg("why.no-opponent")
        cost = self.owed(seat) + step
        return msg("why.cannot-afford", n=cost) if cost > self.stacks[seat] else None

    def _pay(self, seat: int, tokens: int) -> int:
        self.stacks[seat] -= tokens
        self.paid[seat] += tokens
        self.staked[seat] += tokens
        return tokens
