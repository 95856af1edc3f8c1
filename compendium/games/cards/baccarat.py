"""Baccarat: two or three cards, nearer to 9 than the banker's."""

from collections.abc import Sequence
from math import cos, sin

from compendium.engine import EVERYONE, HIDDEN, NOBODY, Ask, Beat, Shuffle, Stage, hand
from compendium.engine.script import dealt
from compendium.games.display.figures import Ring
from compendium.games.display.seating import card_at
from compendium.games.display.sheets import name_cell, score_sheet
from compendium.games.display.stills import card, step
from compendium.games.packs import PACK_52
from compendium.games.unparted import UnpartedGame, named_figure
from compendium.layout import (
    CARD_ASPECT,
    TILE,
    Box,
    Cell,
    Chips,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Point,
    Row,
    Script,
    SeatNote,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import msg

SHOE, USED = "shoe", "used"
STAND, DRAW = "stand", "draw"


def worth(cards: Sequence[str]) -> int:
    return sum(1 if code[0] == "A" else int(code[0]) if code[0].isdigit() else 0 for code in cards) % 10


class Baccarat(UnpartedGame):
    announces = True
    void_remark = "void.stakes"
    pictures = Pictures(
        table=Script(
            4,
            "stake 3, stake 1, stake 5, draw, stand",
            packs=[dealt("2S 3H", "KD 7C", "4C QH", "AH 5D", then="4D")],
        ),
        tile=Shot(
            [
                named_figure("half_moon", Box(14, 20, 420, 236)),
                card("4C", (170, 124), 116, -8),
                card("5D", (274, 124), 116, 8),
                Label("9", (224, 224), size=34, lit=True),
            ],
            TILE,
        ),
        steps=[
            step("4 + 5 = 9", "4C 5D"),
            step("7 + 8 + 4 = 19", "7C 8D 4S"),
            step(msg("step.banker"), "AH 7D"),
        ],
    )

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(SHOE, NOBODY)
        self.table.add_pile(USED, EVERYONE)
        self.pack = PACK_52 * int(self.options["packs"])
        self.coups = -(-int(self.options["coups"]) // self.players) * self.players
        self.gains: list[list[int]] = [[] for _ in range(self.players)]
        self.coup = self.turn = 0
        self.stakes: dict[int, int] = {}
        self.shown = False

    @property
    def banker(self) -> int:
        return (self.coup - 2) % self.players

    def start(self) -> Stage:
        self.coup, self.stakes, self.shown = self.coup + 1, {}, False
        for seat in range(self.players):
            self.table.lift(hand(seat), USED)
        if len(self.table[SHOE]) < 3 * self.players:
            self.table.gather()
            self.table.put_pack(SHOE, (yield Shuffle(self.pack)))
        self.tell("banks", self.banker)
        return self.stake

    def stake(self) -> Stage:
        seats = self.round_from(self.left_of(self.banker))
        for self.turn in seats[:-1]:
            move = yield Ask(self.turn, [f"stake {n}" for n in range(1, 6)], msg("ask.stake"))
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
        moves = (
            [STAND, DRAW]
            if self.options["drawing"] == "free" or count == 5
            else [DRAW if count < 5 else STAND]
        )
        if (
            yield Ask(
                seat,
                moves,
                msg("ask.third", n=count),
                lambda m: msg("why.fixed") if m in (STAND, DRAW) else None,
                private=True,
            )
        ) == DRAW:
            self.tell("draws", seat, card=self.table.draw(SHOE, hand(seat))[0])
            self.table.show(hand(seat), top=1)
            yield Beat(700)
        else:
            self.tell("stands", seat)
        self.turn = self.left_of(seat)
        return self.show if seat == self.banker else self.third_card

    def show(self) -> Stage:
        self.shown = True
        counts = [worth(self.table[hand(seat)]) for seat in range(self.players)]
        gains = {
            seat: stake * ((counts[seat] > counts[self.banker]) - (counts[seat] < counts[self.banker]))
            for seat, stake in self.stakes.items()
        }
        gains[self.banker] = -sum(gains.values())
        rows = []
        for seat, gain in gains.items():
            self.table.show(hand(seat))
            self.gains[seat].append(gain)
            role = msg("banker") if seat == self.banker else msg("staked", n=self.stakes[seat])
            cards = Cell(counts[seat], cards=list(self.table[hand(seat)]), style="bold")
            rows.append(
                Row(
                    [name_cell(seat), cards, role, Cell(gain, style="bold")],
                    lit=seat == self.banker,
                    height=1.5,
                )
            )
        self.tell("bank-has", self.banker, n=counts[self.banker])
        yield Beat(
            1200,
            Sheet(
                msg("bank-has", who=self.banker, n=counts[self.banker]), rows, (1.5, 1.7, 1.1, 0.6), "lllr"
            ),
        )
        return self.finish() if self.coup == self.coups else self.start

    def whole_rounds(self) -> int:
        return self.coup - 1

    def scores(self) -> list[int]:
        return [50 + sum(gains) for gains in self.gains]

    def tokens(self) -> int:
        return sum(self.scores())

    def _seat(self, seat: int, at: Point, width: float, lit: bool) -> list[Part]:
        cards = sorted(self.table[hand(seat)], key=lambda code: code != HIDDEN)
        count = worth(cards) if cards and HIDDEN not in cards else None
        name = msg("name", who=seat) if count is None else msg("dotted", a=msg("name", who=seat), b=count)
        height = width / CARD_ASPECT
        return [
            Pile(hand(seat), cards, Box.around(at, 1.75 * width, height), width, "row"),
            Label(name, (at[0], at[1] + height / 2 + 20), seat=seat, size=16, width=2.1 * width, lit=lit),
        ]

    def layout(self, sight: Sight) -> Layout:
        parts: list[Part] = [
            named_figure("half_moon", Box(16, 16, 872, 628)),
            Pile(SHOE, self.table[SHOE], card_at((660, 110), 84), 84, angle=-70),
            Pile(USED, self.table[USED], card_at((240, 110), 64), 64, face_down=True),
            *self._seat(self.banker, (452, 112), 104, self.banker == sight.to_move),
        ]
        punters = self.round_from(self.banker)[1:]
        for index, seat in enumerate(punters):
            angle = (index - (len(punters) - 1) / 2) * min(0.62, 2.36 / max(1, len(punters) - 1))
            ring = (452 - 236 * sin(angle), 160 + 200 * cos(angle))
            parts += [
                Figure(Ring(), Box.around(ring, 62, 46)),
                Chips(f"stake {seat}", self.stakes.get(seat, 0), (ring[0], ring[1] + 10), 32, seat, False),
            ]
            parts += self._seat(
                seat,
                (452 - 384 * sin(angle), 150 + 356 * cos(angle)),
                112 if len(punters) < 4 else 64,
                seat == sight.to_move,
            )
        notes = [
            SeatNote(msg("banker") if seat == self.banker else None, score, msg("unit.tokens", n=score))
            for seat, score in enumerate(self.scores())
        ]
        return Layout(
            parts,
            msg("status", n=self.coup, of=self.coups),
            notes,
            reminder=msg("banks", who=self.banker),
            source=(660, 110),
        )

    def account(self) -> Sheet:
        stories = [
            msg("won-and-lost", won=sum(g for g in gains if g > 0), lost=-sum(g for g in gains if g < 0))
            for gains in self.gains
        ]
        return score_sheet(msg("account"), stories, self.scores())
