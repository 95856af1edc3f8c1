"""Alliance and Packets: a row that shrinks wherever two cards of a suit or rank lie close together."""

from abc import abstractmethod
from collections.abc import Sequence

from compendium.engine import EVERYONE, Ask, Stage
from compendium.games.display.seating import card_at
from compendium.games.display.stills import card, step
from compendium.games.patience.building import STOCK
from compendium.games.patience.in_turn import GONE, PatienceInTurn
from compendium.games.unparted import named_figure
from compendium.layout import (
    CARD_ASPECT,
    STEP,
    TILE,
    Box,
    Figure,
    Gesture,
    Part,
    Pictures,
    Pile,
    Point,
    Script,
    Shot,
    Sight,
)
from compendium.message import Msg, msg

DEAL = "deal"
_ROW = Box(26, 26, 852, 440)


def _arcs(box: Box, *ends: tuple[Point, Point]) -> Figure:
    return named_figure("arcs", box, {"ends": ends})


def _allies(codes: str, box: Box, width: float) -> list[Part]:
    places = [
        column.centre
        for column in Box(box.x + 8, box.y + box.h * 0.25, box.w - 16, box.h * 0.75).columns(
            len(codes.split())
        )
    ]
    top = places[0][1] - width / CARD_ASPECT / 2
    return [
        *(card(code, at, width) for code, at in zip(codes.split(), places, strict=True)),
        _arcs(box, ((places[0][0], top), (places[-1][0], top))),
    ]


class RowPatience(PatienceInTurn):
    def prepare(self) -> None:
        super().prepare()
        self.row: list[str] = []
        """The names of the piles, from the left."""
        for number in range(len(self.pack)):
            self.table.add_pile(f"pile {number}", EVERYONE)

    @abstractmethod
    def leaps(self) -> dict[str, tuple[int, int]]:
        """Each move, with the places of its two allies."""

    @abstractmethod
    def close_up(self, left: int, right: int) -> None:
        """Deal with what lies between two allies."""

    def top(self, place: int) -> str:
        return self.table[self.row[place]][-1]

    def allies(self, gaps: Sequence[int]) -> list[tuple[int, int]]:
        spans = ((place, place + gap + 1) for place in range(len(self.row)) for gap in gaps)
        return [(a, b) for a, b in spans if b < len(self.row) and set(self.top(a)) & set(self.top(b))]

    def add_card(self) -> None:
        self.row.append(f"pile {len(self.table[STOCK]) - 1}")
        self.table.draw(STOCK, self.row[-1])

    def lay_out(self, count: int) -> None:
        self.row = []
        for _ in range(count):
            self.add_card()

    def play(self) -> Stage:
        if leaps := self.leaps():
            self.close_up(*leaps[(yield Ask(self.turn, [*leaps], msg("ask.move"), self.why_not))])
        elif self.table[STOCK]:
            yield Ask(self.turn, [DEAL], msg("ask.deal"), lambda _: msg("why.no-allies"))
            self.add_card()
        else:
            return self.conclude
        return self.play

    def why_not(self, attempt: str) -> Msg:
        return msg("why.must-move" if attempt in (DEAL, STOCK) else "why.not-allies")

    def left(self) -> int:
        return len(self.row)

    def gestures(self) -> list[Gesture]:
        pairs = {move: (self.top(a), self.top(b)) for move, (a, b) in self.leaps().items()}
        return [Gesture(move, way) for move, pair in pairs.items() for way in (pair, pair[::-1])]

    def parts(self, sight: Sight) -> tuple[list[Part], list[Gesture]]:
        across = 7 if len(self.row) <= 14 else 11
        slots = [slot for line in _ROW.rows(2 + (across == 11)) for slot in line.columns(across)]
        width = slots[0].w - 10
        tops = [(slot.cx, slot.bottom - width / CARD_ASPECT) for slot in slots]
        piles: list[Part] = [
            Pile(name, self.table[name], card_at((x, y + width / CARD_ASPECT / 2), width), width, live=True)
            for name, (x, y) in zip(self.row, tops, strict=False)
        ]
        arcs = _arcs(_ROW, *((tops[a], tops[b]) for a, b in self.leaps().values()))
        return [*piles, arcs, *self.stock_and_count(STOCK)], [*self.gestures(), Gesture(DEAL, [STOCK])]


class Alliance(RowPatience):
    pictures = Pictures(
        table=Script(
            1, "deal, deal, deal, deal, deal", packs=[["7H", "9S", "TD", "JC", "KH", "8S", "AD", "KC"]]
        ),
        tile=Shot(_allies("QH 9S TD QC", TILE, 100), TILE),
        steps=[
            Shot(_allies("7H 9S KH", STEP, 86), STEP),
            Shot(_allies("7H 9S TD 7C", STEP, 68), STEP),
            step(msg("step.deal"), "7H 9S TD ??"),
        ],
    )

    def leaps(self) -> dict[str, tuple[int, int]]:
        gaps = (1,) if self.options["gap"] == "one" else (1, 2)
        return {"remove " + " ".join(map(self.top, range(a + 1, b))): (a, b) for a, b in self.allies(gaps)}

    def close_up(self, left: int, right: int) -> None:
        removed = [code for name in self.row[left + 1 : right] for code in self.table.lift(name, GONE)]
        del self.row[left + 1 : right]
        self.tell("removes", self.turn, cards=removed)


class Packets(RowPatience):
    pictures = Pictures(
        table=Script(
            1,
            "move 9S, deal, deal, deal, deal, deal",
            packs=[["7H", "9S", "KH", "TD", "JC", "8S", "AD", "8H"]],
        ),
        tile=Shot(
            [
                Pile("thick", ["??"] * 4 + ["JH"], card_at((96, 168), 116), 116),
                card("AS", (206, 112), 116, -18),
                Pile("thin", ["??"] * 2 + ["KH"], card_at((358, 168), 116), 116),
            ],
            TILE,
        ),
        steps=[
            Shot(_allies("7H 9S KH", STEP, 86), STEP),
            step(msg("step.hop"), "9S KH"),
            step(msg("step.deal"), "9S KH ??"),
        ],
    )

    def leaps(self) -> dict[str, tuple[int, int]]:
        return {f"move {self.top(a + 1)}": (a, b) for a, b in self.allies((1,))}

    def close_up(self, left: int, right: int) -> None:
        self.tell("hops", self.turn, card=self.top(left + 1), onto=self.top(left))
        self.table.lift(self.row.pop(left + 1), self.row[left])

    def gestures(self) -> list[Gesture]:
        return [Gesture(move, [move.split()[1]]) for move in self.leaps()]
