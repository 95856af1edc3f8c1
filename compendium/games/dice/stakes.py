"""What games against a bank share: placing stakes, settling them, and throwing for a point."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from compendium.engine import Ask, Beat, Step
from compendium.games.dice.pictured import STAGE, PicturedGame
from compendium.games.dice.purses import TokenGame
from compendium.layout import Chips, Layout, Part, Point, SeatNote, Sight
from compendium.message import Msg, msg

PASS = "pass"
MAIN = "main"


def throws_for(game: PicturedGame, point: int, first: Callable[[int], None] | None = None) -> Step[bool]:
    """Throw on until the point comes, which is True, or a 7. `first` is told the first total."""
    while True:
        total = sum((yield from game.roll(game.count)))
        game.show_total({point: 1, 7: 2}.get(total, 3))
        if first:
            first(total)
        if total in (point, 7):
            return total == point
        first = None
        yield Beat(250)


class StakeGame(TokenGame):
    menu: ClassVar[Sequence[int]] = (1, 2, 5)
    chip_size: ClassVar[float] = 40

    def prepare(self) -> None:
        super().prepare()
        self.banker: int | None = None
        self.stakes: dict[tuple[str, int], int] = {}
        """Tokens that have left the purses, by the bet and the seat."""
        self.bet = MAIN
        """The bet that is being asked for."""
        self.habits: dict[tuple[str, int], str] = {}
        """What each seat answered last time."""

    def tokens(self) -> int:
        return super().tokens() + sum(self.stakes.values())

    def solvent(self, seats: Sequence[int]) -> list[int]:
        return [seat for seat in seats if self.points[seat]]

    def choose_stake(self, seat: int, prompt: Msg, may_pass: bool = False) -> Step[int]:
        def why(attempt: str) -> Msg:
            known = attempt in (f"stake {amount}" for amount in self.menu)
            return msg("why.too-poor", n=self.points[seat]) if known else msg("why.stake-first")

        moves = [f"stake {amount}" for amount in self.menu if amount <= self.points[seat]]
        move = self.habits[self.bet, seat] = yield Ask(seat, moves + [PASS] * may_pass, prompt, why)
        return 0 if move == PASS else int(move.split()[1])

    def place_stake(self, seat: int, prompt: Msg, bet: str = MAIN, may_pass: bool = False) -> Step[None]:
        if not self.points[seat]:
            return
        thrower, self.turn, self.bet = self.turn, seat, bet
        amount = yield from self.choose_stake(seat, prompt, may_pass)
        self.turn = thrower
        self.tell("stakes" if amount else "no-stake", seat, n=amount, bet=bet)
        if amount:
            self.gain(seat, -amount)
            self.stakes[bet, seat] = amount

    def settle(self, winnings: Mapping[str, Callable[[int], int]], won: bool) -> None:
        """Close these bets. Each comes with what it pays on a stake, if it has won."""
        assert self.banker is not None
        owed, before = dict.fromkeys(range(self.players), 0), list(self.points)
        staked = dict.fromkeys(range(self.players), 0)
        for bet, seat in [key for key in self.stakes if key[0] in winnings]:
            stake = self.stakes.pop((bet, seat))
            staked[seat] += stake
            if won:
                self.refund(seat, stake)
                owed[seat] += winnings[bet](stake)
            else:
                self.gain(self.banker, stake)
        self.pay_round(self.banker, owed)
        for seat in self.others(self.banker):
            tokens = self.points[seat] - before[seat] - staked[seat] if won else staked[seat]
            if tokens:
                key = "bank-pays" if won else "bank-takes"
                self.tell(key, self.banker, total=sum(self.dice), n=tokens, punter=seat)

    def place_of(self, bet: str, seat: int) -> Point:
        """Where on the picture a stake stands: side by side, unless the game knows better."""
        return 256 + (seat - (self.players - 1) / 2) * min(130, 488 / self.players), 420

    def state(self) -> Mapping[str, Any]:
        places = [self.place_of(MAIN, seat) for seat in range(self.players)]
        return {"banker": self.banker, "places": places}

    def props(self) -> list[Part]:
        places = {key: self.place_of(*key) for key in self.stakes}
        heaps = [
            Chips(f"{bet} {seat}", self.stakes[bet, seat], (STAGE.x + x, STAGE.y + y), self.chip_size, seat)
            for (bet, seat), (x, y) in places.items()
        ]
        return [*super().props(), *heaps]

    def note(self, seat: int) -> SeatNote:
        return replace(super().note(seat), role=msg("banker") if seat == self.banker else None)

    def scene(self, sight: Sight) -> Layout:
        return replace(super().scene(sight), preselected=self.habits.get((self.bet, self.turn)))
