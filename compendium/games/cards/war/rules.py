"""War: both turn a card, and the higher takes them."""

from collections.abc import Sequence
from typing import Literal

from compendium.engine import NOBODY, Ask, Game, Moment, Options, Shuffle, Stage, Step
from compendium.games.packs import PACK_32, PACK_52, RANKS
from compendium.message import msg

BATTLE = "battle"
SAFETY_LIMIT = 2000
GATHERED = Moment("gathered")
TIED = Moment("tied")
BATTLE_WON = Moment("battle won")


class WarOptions(Options):
    pack: int
    battles: int | Literal["to-the-end"]
    tie: Literal["one-card", "face-down-first"]


class War(Game):
    options: WarOptions

    def prepare(self) -> None:
        self.pack = PACK_32 if self.options.pack == 32 else PACK_52
        for seat in (0, 1):
            for name in ("pile", "heap", "field"):
                self.table.add_pile(f"{name} {seat}", NOBODY)
        self.limit = SAFETY_LIMIT if self.options.battles == "to-the-end" else self.options.battles
        self.battles, self.won = 0, [0, 0]
        self.taker: int | None = None
        """Whose the cards are that still lie on the field."""

    def start(self) -> Stage:
        pack = yield Shuffle(self.pack)
        for seat in (0, 1):
            self.table.put_pack(f"pile {seat}", pack[seat::2])
        return self.battle

    def scores(self) -> list[int]:
        counts = [self.held(seat) for seat in (0, 1)]
        for seat in (0, 1):
            counts[seat if self.taker is None else self.taker] += len(self.table[f"field {seat}"])
        return counts

    def held(self, seat: int) -> int:
        return len(self.table[f"pile {seat}"]) + len(self.table[f"heap {seat}"])

    def turn_cards(self, count: int) -> Step[None]:
        """Each lays so many, the last face up."""
        for seat in (0, 1):
            for _ in range(count):
                if not self.table[f"pile {seat}"]:
                    self.table.put_pack(f"pile {seat}", (yield Shuffle(self.table.gather(f"heap {seat}"))))
                self.table.draw(f"pile {seat}", f"field {seat}")
            self.table.show(f"field {seat}", top=1)

    def battle(self) -> Stage:
        yield Ask(self.battles % 2, [BATTLE], msg("ask.battle"))
        if self.taker is not None:
            for side in (0, 1):
                self.table.lift(f"field {side}", f"heap {self.taker}")
            self.taker = None
            yield GATHERED
        self.battles += 1
        count = 1
        while not (short := [seat for seat in (0, 1) if self.held(seat) < count]):
            yield from self.turn_cards(count)
            first, second = (RANKS.index(self.table[f"field {seat}"][-1][0]) for seat in (0, 1))
            if first != second:
                return (yield from self.award(0 if first > second else 1))
            self.tell("tie")
            yield TIED
            count = 2 if self.options.tie == "face-down-first" else 1
        self.tell("runs-out", seats=short)
        return self.finish(1 - short[0]) if len(short) == 1 else self.finish_without_winner()

    def award(self, seat: int) -> Stage:
        self.taker = seat
        self.won[seat] += 1
        self.tell("takes", seat, n=2 * len(self.table["field 0"]))
        yield BATTLE_WON
        mine, theirs = self.scores()
        return (
            self.finish()
            if 0 in (mine, theirs) or (self.battles >= self.limit and mine != theirs)
            else self.battle
        )

    def follow_order(self, value: int, moves: Sequence[str]) -> str:
        return BATTLE
