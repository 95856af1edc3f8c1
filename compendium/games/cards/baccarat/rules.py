"""Baccarat: two or three cards, nearer to 9 than the banker's."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Literal

from compendium.engine import EVERYONE, NOBODY, Ask, Game, Moment, Options, Shuffle, Stage, hand
from compendium.games.packs import PACK_52
from compendium.message import Msg, msg

SHOE, USED = "shoe", "used"
STAND, DRAW = "stand", "draw"
STAKES = range(1, 6)
DRAWN = Moment("drawn")
SHOWN = Moment("shown")


def worth(cards: Sequence[str]) -> int:
    aces = [1 for code in cards if code[0] == "A"]
    numbers = [int(code[0]) for code in cards if code[0].isdigit()]
    return sum(aces + numbers) % 10


def _gain(stake: int, count: int, bankers_count: int) -> int:
    if count == bankers_count:
        return 0
    return stake if count > bankers_count else -stake


class BaccaratOptions(Options):
    packs: int
    coups: int
    drawing: Literal["free", "fixed"]


class Baccarat(Game):
    options: BaccaratOptions
    announces = True
    void_remark = "void.stakes"

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(SHOE, NOBODY)
        self.table.add_pile(USED, EVERYONE)
        self.pack = PACK_52 * self.options.packs
        self.coups = ceil(self.options.coups / self.players) * self.players
        """Rounded up, so that all bank equally often."""
        self.gains: list[list[int]] = [[] for _ in range(self.players)]
        self.coup = self.turn = 0
        self.stakes: dict[int, int] = {}
        self.shown: dict[int, list[str]] = {}
        """The hands at the end of the coup, each in the order in which its cards came."""

    @property
    def banker(self) -> int:
        return (self.coup - 2) % self.players

    def start(self) -> Stage:
        self.coup += 1
        self.stakes = {}
        self.shown = {}
        for seat in range(self.players):
            self.table.lift(hand(seat), USED)
        if len(self.table[SHOE]) < 3 * self.players:
            self.table.gather()
            self.table.put_pack(SHOE, (yield Shuffle(self.pack)))
        self.tell("banks", self.banker)
        return self.stake

    def stake(self) -> Stage:
        seats = self.round_from(self.left_of(self.banker))
        for seat in seats[:-1]:
            self.turn = seat
            move = yield Ask(self.turn, [f"stake {n}" for n in STAKES], msg("ask.stake"))
            self.stakes[self.turn] = int(move[-1])
            self.tell("stakes", self.turn, n=self.stakes[self.turn])
        self.table.deal(SHOE, [hand(seat) for seat in seats], 2 * self.players)
        self.turn = seats[0]
        if worth(self.table[hand(self.banker)]) < 8:
            return self.third_card
        self.tell("natural", self.banker, n=worth(self.table[hand(self.banker)]))
        return self.show

    def third_card(self) -> Stage:
        seat, count = self.turn, worth(self.table[hand(self.turn)])
        if self.options.drawing == "free" or count == 5:
            moves = [STAND, DRAW]
        else:
            moves = [DRAW if count < 5 else STAND]

        def why(move: str) -> Msg | None:
            return msg("why.fixed") if move in (STAND, DRAW) else None

        move = yield Ask(seat, moves, msg("ask.third", n=count), why, private=True)
        if move == DRAW:
            self.tell("draws", seat, card=self.table.draw(SHOE, hand(seat))[0])
            self.table.show(hand(seat), top=1)
            yield DRAWN
        else:
            self.tell("stands", seat)
        self.turn = self.left_of(seat)
        return self.show if seat == self.banker else self.third_card

    def gains_at(self, counts: Mapping[int, int]) -> dict[int, int]:
        gains = {seat: _gain(stake, counts[seat], counts[self.banker]) for seat, stake in self.stakes.items()}
        gains[self.banker] = -sum(gains.values())
        return gains

    def show(self) -> Stage:
        counts = {seat: worth(self.table[hand(seat)]) for seat in range(self.players)}
        for seat, gain in self.gains_at(counts).items():
            self.table.show(hand(seat))
            self.shown[seat] = list(self.table[hand(seat)])
            self.gains[seat].append(gain)
        self.tell("bank-has", self.banker, n=counts[self.banker])
        yield SHOWN
        return self.finish() if self.coup == self.coups else self.start

    def whole_rounds(self) -> int:
        return self.coup - 1

    def scores(self) -> list[int]:
        return [50 + sum(gains) for gains in self.gains]

    def tokens(self) -> int:
        return sum(self.scores())
