"""Packets: the pile between two allies hops onto the left one."""

from compendium.games.patience.row import RowPatience


class Packets(RowPatience):
    def leaps(self) -> dict[str, tuple[int, int]]:
        return {f"move {self.top(a + 1)}": (a, b) for a, b in self.allies((1,))}

    def close_up(self, left: int, right: int) -> None:
        self.tell("hops", self.turn, card=self.top(left + 1), onto=self.top(left))
        self.table.lift(self.row.pop(left + 1), self.row[left])
