"""Draw the Pig: two dice draw a pig part by part."""

from collections import Counter
from typing import Any

from compendium.engine import Beat, Next, Stage, read_position
from compendium.games.dice.family import DiceGame
from compendium.games.display.sheets import column_heads, name_cell
from compendium.games.unparted import named_figure
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    Dice,
    Figure,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    SeatNote,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, msg

PIG = Counter(body=1, head=1, ear=2, tail=1, leg=4)
NUMBERS = {"body": 9, "head": 8, "ear": 7, "tail": 6, "leg": 1}
BY_TOTAL = {number: part for part, number in NUMBERS.items()}


def _drawing(box: Box, parts: list[str], seat: int | None = None, **more: Any) -> Figure:
    title = "" if seat is None else msg("name", who=seat)
    state = {"parts": tuple(parts), "seat": seat, "title": title, "fresh": 0, "large": False, "tilt": 0}
    return named_figure("pig", box, state | more, duration=450)


def _step(parts: list[str], *faces: int) -> Shot:
    dice = Dice("step", faces, Box(60, 222, 180, 70), size=62, tray=False)
    return Shot([_drawing(Box(22, 8, 256, 206), parts), dice], STEP)


class DrawThePig(DiceGame):
    pictures = Pictures(
        table=Script(
            4,
            ", ".join(["throw"] * 6),
            position=[["body", "head", "leg"], ["body", "leg", "tail"], ["body"], [*PIG]],
            dice=[1, 3, 5, 5, 2, 3, 6, 5, 4, 6, 3, 4],
        ),
        tile=Shot(
            [
                _drawing(Box(24, 22, 300, 228), [*PIG.elements()], tilt=-4),
                Dice("a", [4], Box(338, 48, 84, 84), size=76, tray=False),
                Dice("b", [5], Box(332, 146, 84, 84), size=76, tray=False),
            ],
            TILE,
        ),
        steps=[_step(["body"], 4, 5), _step(["body", "head", "leg"], 5, 3), _step([*PIG.elements()], 6, 1)],
    )

    def prepare(self) -> None:
        super().prepare()
        self.pigs: list[list[str]] = [[] for _ in range(self.players)]
        self.fresh: list[str] = []
        """What the latest throw drew."""

    def arrange(self, position: Any) -> Next:
        """The position is each seat's parts; seat 0 throws."""
        self.pigs = read_position(position, list[list[str]])
        if len(self.pigs) != self.players or not all(Counter(pig) < PIG for pig in self.pigs):
            raise ValueError("the position is an unfinished pig for each seat")
        return self.begin

    def begin(self) -> Stage:
        pig = self.pigs[self.turn]
        prompt = msg("ask.again", parts=self.fresh) if self.fresh else msg("ask.throw")
        dice = yield from self.throw(2, prompt)
        self.fresh = self.drawn_by(dice)
        if self.fresh:
            pig += self.fresh
            self.tell("draws", self.turn, dice=dice, parts=self.fresh)
            return self.finish(self.turn) if len(pig) == PIG.total() else self.begin
        self.tell("nothing", self.turn, dice=dice)
        yield Beat(550)
        self.pass_turn()
        return self.begin

    def drawn_by(self, dice: tuple[int, ...]) -> list[str]:
        shown = Counter(leg=dice.count(1))
        if sum(dice) in BY_TOTAL:
            shown[BY_TOTAL[sum(dice)]] += 1
        return sorted((shown & self.wanted(self.turn)).elements())

    def wanted(self, seat: int) -> Counter[str]:
        """The parts that the seat could draw now."""
        missing = PIG - Counter(self.pigs[seat])
        if missing["body"]:
            return Counter(body=1)
        if missing["head"] and self.options["ears-need-head"] == "on":
            del missing["ear"]
        return missing

    def scores(self) -> list[int]:
        return [len(pig) for pig in self.pigs]

    def scene(self, sight: Sight) -> Layout:
        pig, others = self.pigs[self.turn], self.round_from(self.turn)[1:]
        crowded = len(others) > 3
        easel = Box(382, 28, 492, 392) if crowded else Box(374, 28, 504, 414)
        shelf = Box(368, 436, 516, 204) if crowded else Box(368, 466, 516, 168)
        sums = (msg("sum", dice=self.dice), sum(self.dice)) if self.dice else ()
        parts: list[Part] = [
            self.tray(Box(30, 28, 316, 324), 2, *sums),
            Paper(self._legend(pig), Box(30, 372, 316, 260)),
            _drawing(easel, pig, self.turn, fresh=len(self.fresh), large=True, tilt=1.2),
        ]
        for seat, box in zip(
            others, shelf.tiles(len(others), 1 if len(others) == 3 else 1.25, 10), strict=True
        ):
            parts.append(_drawing(box, self.pigs[seat], seat, tilt=seat % 3 - 1))
        notes = [SeatNote(score=score, unit=msg("of-nine")) for score in self.scores()]
        return Layout(parts, msg("status", n=self.round), notes, advice=self._still_needed())

    def _still_needed(self) -> Msg:
        return msg("needs", parts=list(self.wanted(self.turn)))

    def _legend(self, pig: list[str]) -> Sheet:
        rows = [
            Row(
                [Cell(msg(f"legend.{part}"), disc=NUMBERS[part]), Cell(dots=(pig.count(part), count))],
                lit=part in self.fresh,
            )
            for part, count in PIG.items()
        ]
        return Sheet(msg("legend"), rows, (3, 1), "lr")

    def account(self) -> Sheet:
        head = column_heads(*PIG)
        rows = [
            Row([name_cell(seat), *(Cell(dots=(pig.count(part), count)) for part, count in PIG.items())])
            for seat, pig in enumerate(self.pigs)
        ]
        return Sheet(msg("account"), [head, *rows], (2.2, 1, 1, 1, 1, 1.4), "lc")
