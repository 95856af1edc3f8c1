"""Yams: five dice, three throws, and a sheet on which every box is filled once."""

from typing import Any, Literal

from compendium.engine import Next, Stage, read_position
from compendium.games.dice.rules import DiceGame, DiceOptions
from compendium.games.dice.rules.improving import ImprovingTurn
from compendium.games.dice.rules.throws import NUMBERS
from compendium.games.dice.yams.forms import FORMS, Form
from compendium.message import Msg, msg


class YamsOptions(DiceOptions):
    sheet: Literal["leaflet", "standard"]


class Yams(DiceGame):
    options: YamsOptions
    dice_count = 5

    def prepare(self) -> None:
        super().prepare()
        self.improving = ImprovingTurn(self)
        self.sheets: list[dict[str, int]] = [{} for _ in range(self.players)]
        self.latest: tuple[int, str] | None = None
        """The seat and the box last filled."""

    @property
    def form(self) -> Form:
        return FORMS[self.options.sheet]

    def arrange(self, position: Any) -> Next:
        """The position is each seat's filled boxes, equally many for all; seat 0 throws."""
        self.sheets = read_position(position, list[dict[str, int]])
        if len(self.sheets) != self.players or len(set(map(len, self.sheets))) != 1:
            raise ValueError("the position is a sheet for each seat, all with as many boxes filled")
        if not all(sheet.keys() < set(self.form.boxes) for sheet in self.sheets):
            raise ValueError(f"a sheet has some, but not all, of {', '.join(self.form.boxes)}")
        self.round = len(self.sheets[0]) + 1
        return self.begin

    def begin(self) -> Stage:
        entries = self.entries()
        yield from self.improving.first_throw()
        move = None
        while move is None:
            self.improving.tell_throw()
            move = yield from self.improving.offer([*entries], self.why_not)
        self.fill(entries[move])
        if all(len(sheet) == len(self.form.boxes) for sheet in self.sheets):
            return self.finish()
        return self.end_turn

    def fill(self, box: str) -> None:
        seat = self.turn
        had_bonus = self.bonus(seat)
        points = self.form.points(box, self.dice)
        self.sheets[seat][box] = points
        self.latest = seat, box
        self.tell("scores" if points else "strikes", seat, box=box, n=points)
        if self.bonus(seat) > had_bonus:
            self.tell("earns-bonus", seat, n=self.form.bonus)

    def entries(self) -> dict[str, str]:
        """The empty boxes of the seat whose turn it is, by the move that fills each."""
        return {f"score {box}": box for box in self.form.boxes if box not in self.sheets[self.turn]}

    def why_not(self, attempt: str) -> Msg | None:
        if attempt.split()[-1] in self.sheets[self.turn]:
            return msg("why.filled")
        return self.improving.why_not(attempt)

    def numbers(self, seat: int) -> int:
        """The total of the six number boxes."""
        return sum(self.sheets[seat].get(box, 0) for box in NUMBERS)

    def bonus(self, seat: int) -> int:
        return self.form.bonus if self.numbers(seat) >= self.form.bonus_from else 0

    def scores(self) -> list[int]:
        return [sum(sheet.values()) + self.bonus(seat) for seat, sheet in enumerate(self.sheets)]
