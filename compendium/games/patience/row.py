"""Alliance and Packets: a row that shrinks wherever two cards of a suit or rank lie close together."""

from abc import abstractmethod
from collections.abc import Sequence

from compendium.engine import EVERYONE, Ask, Stage
from compendium.games.patience.building import STOCK
from compendium.games.patience.in_turn import InTurnOptions, PatienceInTurn
from compendium.message import Msg, msg

DEAL = "deal"


def are_allies(one: str, other: str) -> bool:
    return one[0] == other[0] or one[1] == other[1]


class RowOptions(InTurnOptions):
    goal: int


class RowPatience(PatienceInTurn):
    options: RowOptions

    def prepare(self) -> None:
        super().prepare()
        self.row: list[str] = []
        """The names of the piles, from the left."""
        for number in range(len(self.pack)):
            self.table.add_pile(f"pile {number}", EVERYONE)

    @property
    def goal(self) -> int:
        return self.options.goal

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
        return [(a, b) for a, b in spans if b < len(self.row) and are_allies(self.top(a), self.top(b))]

    def add_card(self) -> None:
        self.row.append(f"pile {len(self.table[STOCK]) - 1}")
        self.table.draw(STOCK, self.row[-1])

    def lay_out(self, count: int) -> None:
        self.row = []
        for _ in range(count):
            self.add_card()

    def play(self) -> Stage:
        if leaps := self.leaps():
            move = yield Ask(self.turn, [*leaps], msg("ask.move"), self.why_not)
            self.close_up(*leaps[move])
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
