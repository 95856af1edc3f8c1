"""Alliance: the one or two cards between allies are taken away."""

from typing import Literal

from compendium.games.patience.in_turn import GONE
from compendium.games.patience.row import RowOptions, RowPatience


class AllianceOptions(RowOptions):
    gap: Literal["one-or-two", "one"]


class Alliance(RowPatience):
    options: AllianceOptions

    def leaps(self) -> dict[str, tuple[int, int]]:
        gaps = (1,) if self.options.gap == "one" else (1, 2)
        return {"remove " + " ".join(map(self.top, range(a + 1, b))): (a, b) for a, b in self.allies(gaps)}

    def close_up(self, left: int, right: int) -> None:
        removed = [code for name in self.row[left + 1 : right] for code in self.table.lift(name, GONE)]
        del self.row[left + 1 : right]
        self.tell("removes", self.turn, cards=removed)
