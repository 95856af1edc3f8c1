"""War: both turn a card, and the higher takes them."""

from collections.abc import Sequence

from compendium.engine import NOBODY, Ask, Beat, Shuffle, Stage, Step
from compendium.engine.script import dealt
from compendium.games.display.figures import Ring
from compendium.games.display.seating import card_at
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import card, gauge, step
from compendium.games.packs import PACK_32, PACK_52, RANKS
from compendium.games.unparted import UnpartedGame
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Figure,
    Label,
    Layout,
    Order,
    Part,
    Pictures,
    Pile,
    Script,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import msg

BATTLE = "battle"
_SAFETY_LIMIT = 2000


def _tug(box: Box, counts: Sequence[int]) -> Figure:
    return gauge(box, list(enumerate(counts)), sum(counts), sum(counts) / 2)


class War(UnpartedGame):
    pictures = Pictures(
        table=Script(2, ", ".join([BATTLE] * 5), packs=[dealt("AS 7H TD KC 9H QS", "8C JD 9S 7S 9C TH")]),
        tile=Shot(
            [
                card("??", (50, 150), 130, -20),
                card("??", (398, 150), 130, 20),
                card("KS", (156, 138), 150, -7),
                card("QH", (294, 138), 150, 7),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.higher"), "KS 9H"),
            step(msg("step.tie"), "9H 9S 7C AD"),
            Shot([_tug(Box(16, 110, 268, 80), (20, 12))], STEP),
        ],
    )

    def prepare(self) -> None:
        self.pack = PACK_32 if self.options["pack"] == "32" else PACK_52
        for seat in (0, 1):
            for name in ("pile", "heap", "field"):
                self.table.add_pile(f"{name} {seat}", NOBODY)
        self.limit = (
            _SAFETY_LIMIT if self.options["battles"] == "to-the-end" else int(self.options["battles"])
        )
        self.battles, self.won = 0, [0, 0]
        self.taker: int | None = None
        """Whose the cards are that still lie on the field."""

    def start(self) -> Stage:
        pack = yield Shuffle(self.pack)
        for seat in (0, 1):
            self.table.put_pack(f"pile {seat}", pack[seat::2])
        return self.battle

    def scores(self) -> list[int]:
        return [
            sum(len(self.table[name]) for name in (f"pile {seat}", f"heap {seat}"))
            + sum(
                len(self.table[f"field {side}"])
                for side in (0, 1)
                if seat == (side if self.taker is None else self.taker)
            )
            for seat in (0, 1)
        ]

    def turn_cards(self, count: int) -> Step[list[int]]:
        """Each lays so many, the last face up. Gives the seats that cannot, and then nobody lays any."""
        short = [s for s in (0, 1) if len(self.table[f"pile {s}"]) + len(self.table[f"heap {s}"]) < count]
        for seat in () if short else (0, 1):
            for _ in range(count):
                if not self.table[f"pile {seat}"]:
                    self.table.put_pack(f"pile {seat}", (yield Shuffle(self.table.gather(f"heap {seat}"))))
                self.table.draw(f"pile {seat}", f"field {seat}")
            self.table.show(f"field {seat}", top=1)
        return short

    def battle(self) -> Stage:
        yield Ask(self.battles % 2, [BATTLE], msg("ask.battle"))
        if self.taker is not None:
            for side in (0, 1):
                self.table.lift(f"field {side}", f"heap {self.taker}")
            self.taker = None
            yield Beat()
        self.battles, count = self.battles + 1, 1
        while not (short := (yield from self.turn_cards(count))):
            first, second = (RANKS.index(self.table[f"field {seat}"][-1][0]) for seat in (0, 1))
            if first != second:
                return (yield from self.award(int(second > first)))
            self.tell("tie")
            yield Beat(900)
            count = 1 + (self.options["tie"] == "face-down-first")
        self.tell("runs-out", seats=short)
        return self.finish(1 - short[0]) if len(short) == 1 else self.finish_without_winner()

    def award(self, seat: int) -> Stage:
        self.taker = seat
        self.won[seat] += 1
        self.tell("takes", seat, n=2 * len(self.table["field 0"]))
        yield Beat(550)
        mine, theirs = self.scores()
        return (
            self.finish()
            if 0 in (mine, theirs) or (self.battles >= self.limit and mine != theirs)
            else self.battle
        )

    def follow_order(self, value: int, moves: Sequence[str]) -> str:
        return BATTLE

    def _army(self, seat: int) -> list[Part]:
        side = 2 * seat - 1
        x, (pile, heap, field) = 452 + 340 * side, (f"{name} {seat}" for name in ("pile", "heap", "field"))
        return [
            Pile(pile, self.table[pile], card_at((x, 270), 150), 150, face_down=True, outline=""),
            Pile(heap, self.table[heap], card_at((x, 530), 110), 110, angle=8 * side, face_down=True),
            Label(msg("name", who=seat), (x, 410), seat=seat, width=190, lit=seat == self.taker),
            Pile(field, self.table[field], Box(452 + 104 * side - 90, 190, 180, 380), 180, "column"),
        ]

    def layout(self, sight: Sight) -> Layout:
        parts: list[Part] = [
            _tug(Box(152, 30, 600, 76), self.scores()),
            Figure(Ring(), Box(206, 136, 492, 380)),
            *self._army(0),
            *self._army(1),
        ]
        if self.taker is not None:
            parts.append(Label("", (452 + 104 * (2 * self.taker - 1), 160), sign="crown", size=34, lit=True))
        status = (
            msg("battle-of", n=self.battles, of=self.limit)
            if self.limit < _SAFETY_LIMIT
            else msg("battle", n=self.battles)
        )
        return Layout(parts, status, score_notes(self.scores(), "unit.cards"), order=Order(msg("by-itself")))

    def account(self) -> Sheet:
        return score_sheet(msg("account"), [msg("battles-won", n=won) for won in self.won], self.scores())
