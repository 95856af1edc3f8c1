"""Yams: five dice, three throws, and a sheet on which every box is filled once."""

from typing import Any

from compendium.engine import Beat, Next, Stage, read_position
from compendium.games.dice import yams_table
from compendium.games.dice.improving import ImprovingGame
from compendium.games.dice.throws import Hand
from compendium.games.dice.yams_sheets import FORMS, NUMBERS, Form
from compendium.games.display.sheets import name_cell
from compendium.layout import Cell, Layout, Row, Sheet, Sight
from compendium.message import Msg, msg


class Yams(ImprovingGame):
    pictures = yams_table.PICTURES

    def prepare(self) -> None:
        super().prepare()
        self.sheets: list[dict[str, int]] = [{} for _ in range(self.players)]
        self.latest: tuple[int, str] | None = None
        """The seat and the box last filled."""

    @property
    def form(self) -> Form:
        return FORMS[self.options["sheet"]]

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
        seat, entries = self.turn, self.entries()
        box = entries[(yield from self.improving_turn(5, [*entries]))]
        had_bonus = self.bonus(seat)
        points = self.sheets[seat][box] = self.form.points(box, self.dice)
        self.latest = seat, box
        self.tell("scores" if points else "strikes", seat, box=box, n=points)
        if self.bonus(seat) > had_bonus:
            self.tell("earns-bonus", seat, n=self.form.bonus)
        if all(len(sheet) == len(self.form.boxes) for sheet in self.sheets):
            return self.finish()
        yield Beat(600)
        self.pass_turn()
        return self.begin

    def entries(self) -> dict[str, str]:
        """The empty boxes of the seat whose turn it is, by the move that fills each."""
        return {f"score {box}": box for box in self.form.boxes if box not in self.sheets[self.turn]}

    def appeal(self, hand: Hand) -> float:
        """Any throw at all fills the box for chance, so that is no reason to keep a die."""
        boxes = [box for box in self.entries().values() if box != "chance"] or ["chance"]
        return max(self.form.points(box, hand) for box in boxes)

    def why_not(self, attempt: str) -> Msg | None:
        if attempt.split()[-1] in self.sheets[self.turn]:
            return msg("why.filled")
        return super().why_not(attempt)

    def numbers(self, seat: int) -> int:
        """The total of the six number boxes."""
        return sum(self.sheets[seat].get(box, 0) for box in NUMBERS)

    def bonus(self, seat: int) -> int:
        return self.form.bonus if self.numbers(seat) >= self.form.bonus_from else 0

    def scores(self) -> list[int]:
        return [sum(sheet.values()) + self.bonus(seat) for seat, sheet in enumerate(self.sheets)]

    def scene(self, sight: Sight) -> Layout:
        return yams_table.layout(self, sight)

    def account(self) -> Sheet:
        columns = ("column.numbers", "bonus", "column.patterns", "total")
        rows = [Row(["", *(Cell(msg(key), style="soft") for key in columns)])]
        for seat, total in enumerate(self.scores()):
            numbers, bonus = self.numbers(seat), self.bonus(seat)
            name, patterns = name_cell(seat), total - numbers - bonus
            rows.append(Row([name, numbers, bonus, patterns, Cell(total, style="bold")]))
        return Sheet(None, rows, (1.7, 1, 1, 1.2, 1), "lc")
