"""Bank: five dice in a row, joined by each of the four operations once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from compendium.engine import Ask, Beat, Next, Stage
from compendium.games.dice.pictured import STAGE, PicturedGame, stills
from compendium.games.unparted import named_figure
from compendium.layout import Box, Layout, Part, Sight
from compendium.message import Msg, msg

SIGNS = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}


def applied(total: int, operation: str, face: int) -> int:
    """A remainder is dropped, towards zero."""
    results = (total + face, total - face, total * face, int(total / face))
    return results[list(SIGNS).index(operation)]


def choices(total: int, unused: Sequence[str], face: int) -> list[str]:
    return [operation for operation in unused if operation != "divide" or total % face == 0]


def _slip(seat: int) -> str:
    """The pile on which a seat's choice lies until all have chosen."""
    return f"choice {seat}"


class Bank(PicturedGame):
    figure, legend = "bank_hall", ((3,), (5, 6, 1), (4,))
    pictures = stills(
        legend, "throw, add, multiply, throw, multiply, add, throw", tile_top=0, dice=[3, 5, 6, 1]
    )

    def prepare(self) -> None:
        super().prepare()
        for seat in range(self.players):
            self.table.add_pile(_slip(seat), [seat], holds="choices")
        self.banker = 0
        self.clear()

    def clear(self) -> None:
        self.chain: list[int] = []
        self.totals = [0] * self.players
        self.used: list[list[str]] = [[] for _ in range(self.players)]
        self.dice, self.sum, self.lit = (), (None, None), 0

    @property
    def rounds(self) -> int:
        chosen = self.options["rounds"]
        return int(chosen) if chosen != "auto" else 3 if self.players <= 3 else 1

    def reckoners(self) -> list[int]:
        """The seats that score in this deal, from the banker's left."""
        seats = self.round_from(self.left_of(self.banker))
        return seats if self.players == 1 or self.options["banker-plays"] == "on" else seats[:-1]

    def unused(self, seat: int) -> list[str]:
        return [operation for operation in SIGNS if operation not in self.used[seat]]

    def begin(self) -> Stage:
        self.banker = self.turn
        self.clear()
        self.chain += yield from self.throw(1, msg("ask.bank"))
        self.totals = self.chain * self.players
        yield Beat(300)
        self.chain += yield from self.roll(1)
        return self.reckon

    def reckon(self) -> Next:
        self.tell("chain", self.banker, dice=self.chain)
        self.sum, self.lit = (None, None), 2 if len(self.chain) < 5 else 3
        return self.choose

    def open_to(self, seat: int) -> list[str]:
        """The last sign must be used, even if it leaves a remainder."""
        unused = self.unused(seat)
        return unused if len(unused) == 1 else choices(self.totals[seat], unused, self.chain[-1])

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

    def guess_choices(self, pile: str, pick: Callable[[Sequence[str]], str]) -> Sequence[str]:
        seat = next(seat for seat in range(self.players) if _slip(seat) == pile)
        return [pick(self.open_to(seat))]

    def reveal(self) -> Next:
        face = self.chain[-1]
        for seat in self.reckoners():
            self.table.show(_slip(seat))
            (operation,) = self.table.gather(_slip(seat))
            before, self.totals[seat] = self.totals[seat], applied(self.totals[seat], operation, face)
            self.used[seat].append(operation)
            working = msg("working", a=before, sign=SIGNS[operation], b=face)
            self.show(working, self.totals[seat], self.lit)
            self.tell("reckons", seat, working=working, n=self.totals[seat])
        self.turn = self.banker
        return self.lengthen if len(self.chain) < 5 else self.score

    def lengthen(self) -> Stage:
        self.chain += yield from self.throw(1, msg("ask.bank"))
        return self.reckon

    def score(self) -> Stage:
        for seat in self.reckoners():
            self.gain(seat, self.totals[seat])
        yield Beat(1600)
        return self.end_turn

    def why_not(self, attempt: str) -> Msg | None:
        if attempt not in SIGNS:
            return None
        if attempt in self.used[self.turn]:
            return msg("why.used")
        return msg("why.remainder", total=self.totals[self.turn], face=self.chain[-1])

    def state(self) -> Mapping[str, Any]:
        used = [[SIGNS[operation] for operation in each] for each in self.used]
        return {
            "chain": self.chain,
            "totals": self.totals,
            "used": used,
            "playing": self.reckoners(),
            "banks": msg("banks"),
        }

    def scene(self, sight: Sight) -> Layout:
        plain = super().scene(sight)
        tiles: list[Part] = []
        boxes = Box(STAGE.x + 24, STAGE.y + 186, STAGE.w - 48, 96).columns(4, 16)
        for (operation, sign), box in zip(SIGNS.items(), boxes, strict=True):
            legal = operation in sight.moves
            result = applied(self.totals[self.turn], operation, self.chain[-1]) if legal else None
            spot = operation if set(sight.moves) & set(SIGNS) else None
            tiles.append(
                named_figure(
                    "sign_tile", box, {"sign": sign, "result": result, "on": legal}, spot=spot, key=operation
                )
            )
        return replace(plain, parts=[*plain.parts, *tiles])
