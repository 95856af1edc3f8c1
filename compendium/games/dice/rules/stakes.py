"""Stakes against a bank: placing them, and settling them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from compendium.engine import Ask, Step
from compendium.games.dice.rules.purses import Purses
from compendium.games.dice.rules.throws import number_in
from compendium.message import Msg, msg

PASS = "pass"
MAIN = "main"
"""The bet of a game that has only one."""


class Stakes:
    def __init__(self, purses: Purses, amounts: Sequence[int] = (1, 2, 5)) -> None:
        self.game = purses.game
        self.purses = purses
        self.amounts = amounts
        self.banker: int | None = None
        self.placed: dict[tuple[str, int], int] = {}
        """Tokens that have left the purses, by the bet and the seat."""
        self.bet = MAIN
        """The bet that is being asked for."""
        self.habits: dict[tuple[str, int], str] = {}
        """What each seat answered last time."""

    def total(self) -> int:
        return sum(self.placed.values())

    def choose(self, seat: int, prompt: Msg, may_pass: bool = False) -> Step[int]:
        """An amount, or 0 for a pass."""
        purse = self.game.points[seat]

        def why(attempt: str) -> Msg:
            known = attempt in (f"stake {amount}" for amount in self.amounts)
            return msg("why.too-poor", n=purse) if known else msg("why.stake-first")

        moves = [f"stake {amount}" for amount in self.amounts if amount <= purse]
        if may_pass:
            moves.append(PASS)
        move = yield Ask(seat, moves, prompt, why)
        self.habits[self.bet, seat] = move
        return 0 if move == PASS else number_in(move)

    def place(self, seat: int, prompt: Msg, bet: str = MAIN, may_pass: bool = False) -> Step[None]:
        game = self.game
        if not game.points[seat]:
            return
        self.bet = bet
        interrupted = game.turn
        game.turn = seat
        amount = yield from self.choose(seat, prompt, may_pass)
        game.turn = interrupted
        game.tell("stakes" if amount else "no-stake", seat, n=amount, bet=bet)
        if amount:
            self.placed[bet, seat] = self.purses.take(seat, amount)

    def settle(self, winnings: Mapping[str, Callable[[int], int]], won: bool) -> None:
        """Close these bets. Each comes with what it pays on a stake, if it has won."""
        game = self.game
        assert self.banker is not None
        before = list(game.points)
        owed: Counter[int] = Counter()
        staked: Counter[int] = Counter()
        for bet, seat in [(bet, seat) for bet, seat in self.placed if bet in winnings]:
            stake = self.placed.pop((bet, seat))
            staked[seat] += stake
            if won:
                self.purses.refund(seat, stake)
                owed[seat] += winnings[bet](stake)
            else:
                game.gain(self.banker, stake)
        self.purses.pay_each(self.banker, owed)
        event = "bank-pays" if won else "bank-takes"
        for seat in game.others(self.banker):
            tokens = game.points[seat] - before[seat] - staked[seat] if won else staked[seat]
            if tokens:
                game.tell(event, self.banker, total=sum(game.dice), n=tokens, punter=seat)
