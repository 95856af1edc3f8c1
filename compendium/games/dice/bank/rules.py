"""Bank: five dice in a row, joined by each of the four operations once."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from compendium.engine import Ask, Next, Stage
from compendium.games.dice.rules import ROLLED, SCORED, DiceGame, DiceOptions
from compendium.message import Msg, msg

SIGNS = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}
CHAIN_LENGTH = 5


class BankOptions(DiceOptions):
    rounds: int | Literal["auto"]
    banker_plays: bool


class Reckoning(NamedTuple):
    before: int
    operation: str
    face: int

    @property
    def result(self) -> int:
        return applied(*self)

    @property
    def written(self) -> Msg:
        return msg("working", a=self.before, sign=SIGNS[self.operation], b=self.face)


def applied(total: int, operation: str, face: int) -> int:
    """A remainder is dropped, towards zero."""
    results = {
        "add": total + face,
        "subtract": total - face,
        "multiply": total * face,
        "divide": int(total / face),
    }
    return results[operation]


def choices(total: int, unused: Sequence[str], face: int) -> list[str]:
    """A division must come out even, unless it is the last sign left."""
    if len(unused) == 1:
        return list(unused)
    return [operation for operation in unused if operation != "divide" or total % face == 0]


def _slip(seat: int) -> str:
    """The pile on which a seat's choice lies until all have chosen."""
    return f"choice {seat}"


class Bank(DiceGame):
    options: BankOptions

    def prepare(self) -> None:
        super().prepare()
        if self.options.rounds == "auto":
            self.rounds = 3 if self.players <= 3 else 1
        else:
            self.rounds = self.options.rounds
        for seat in range(self.players):
            self.table.add_pile(_slip(seat), [seat], holds="choices")
        self.banker = 0
        self.clear()

    def clear(self) -> None:
        self.dice = ()
        self.chain: list[int] = []
        self.totals = [0] * self.players
        self.used: list[list[str]] = [[] for _ in range(self.players)]
        self.latest: Reckoning | None = None
        """The last one that was made with the open die."""

    def reckoners(self) -> list[int]:
        """The seats that score in this deal, from the banker's left."""
        banker_plays = self.players == 1 or self.options.banker_plays
        return [*self.others(self.banker), self.banker] if banker_plays else self.others(self.banker)

    def unused(self, seat: int) -> list[str]:
        return [operation for operation in SIGNS if operation not in self.used[seat]]

    def open_to(self, seat: int) -> list[str]:
        return choices(self.totals[seat], self.unused(seat), self.chain[-1])

    def begin(self) -> Stage:
        self.banker = self.turn
        self.clear()
        (first,) = yield from self.throw(1, msg("ask.bank"))
        self.chain = [first]
        self.totals = [first] * self.players
        yield ROLLED
        yield from self.roll(1)
        return self.lengthen

    def throw_next(self) -> Stage:
        yield from self.throw(1, msg("ask.bank"))
        return self.lengthen

    def lengthen(self) -> Next:
        self.chain += self.dice
        self.latest = None
        self.tell("chain", self.banker, dice=self.chain)
        return self.choose

    def choose(self) -> Stage:
        waiting = [seat for seat in self.reckoners() if not self.table[_slip(seat)]]
        if not waiting:
            return self.reveal
        seat = self.turn = waiting[0]
        legal = self.open_to(seat)
        operation = legal[0]
        if len(legal) > 1:
            prompt = msg("ask.choose", total=self.totals[seat], face=self.chain[-1])
            operation = yield Ask(seat, legal, prompt, self.why_not, private=len(self.reckoners()) > 1)
        self.table.put(_slip(seat), [operation])
        return self.choose

    def reveal(self) -> Next:
        for seat in self.reckoners():
            self.table.show(_slip(seat))
            (operation,) = self.table.gather(_slip(seat))
            self.latest = Reckoning(self.totals[seat], operation, self.chain[-1])
            self.totals[seat] = self.latest.result
            self.used[seat].append(operation)
            self.tell("reckons", seat, working=self.latest.written, n=self.totals[seat])
        self.turn = self.banker
        return self.throw_next if len(self.chain) < CHAIN_LENGTH else self.score

    def score(self) -> Stage:
        for seat in self.reckoners():
            self.gain(seat, self.totals[seat])
        yield SCORED
        return self.end_turn

    def why_not(self, attempt: str) -> Msg | None:
        if attempt not in SIGNS:
            return None
        if attempt in self.used[self.turn]:
            return msg("why.used")
        return msg("why.remainder", total=self.totals[self.turn], face=self.chain[-1])

    def guess_choices(self, pile: str, pick: Callable[[Sequence[str]], str]) -> Sequence[str]:
        seat = next(seat for seat in range(self.players) if _slip(seat) == pile)
        return [pick(self.open_to(seat))]
