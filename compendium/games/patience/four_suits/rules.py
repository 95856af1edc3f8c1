"""Four Suits: take pairs of a suit from four places, until all four suits show."""

from collections.abc import Sequence
from itertools import combinations

from compendium.engine import EVERYONE, Ask, Moment, Stage
from compendium.games.packs import PACK_32, PACK_52
from compendium.games.patience.building import STOCK
from compendium.games.patience.in_turn import GONE, InTurnOptions, PatienceInTurn
from compendium.message import Msg, msg

PLACES = [f"place {number}" for number in range(4)]
REMOVED = Moment("removed")


class FourSuitsOptions(InTurnOptions):
    pack: int


class FourSuits(PatienceInTurn):
    options: FourSuitsOptions
    first_cards = len(PLACES)

    def prepare(self) -> None:
        super().prepare()
        for place in PLACES:
            self.table.add_pile(place, EVERYONE)

    def chosen_pack(self) -> Sequence[str]:
        return PACK_52 if self.options.pack == 52 else PACK_32

    @property
    def goal(self) -> int:
        return 4 if self.options.pack == 52 else 0

    def lying(self) -> dict[str, str]:
        return {code: place for place in PLACES for code in self.table[place]}

    def pairs(self) -> dict[str, tuple[str, str]]:
        return {f"remove {a} {b}": (a, b) for a, b in combinations(self.lying(), 2) if a[1] == b[1]}

    def lay_out(self, count: int) -> None:
        if count > len(PLACES):
            raise ValueError("the position has four places")
        for place in PLACES:
            if self.table[STOCK] and not self.table[place]:
                self.table.draw(STOCK, place)

    def play(self) -> Stage:
        if not (pairs := self.pairs()):
            return self.conclude

        def why(move: str) -> Msg | None:
            suits = {word[1] for word in move.split() if word in self.lying()}
            return msg("why.same-suit") if len(suits) > 1 else None

        move = yield Ask(self.turn, [*pairs], msg("ask.pair"), why)
        pair = pairs[move]
        for code in pair:
            self.table.lift(self.lying()[code], GONE)
        self.tell("removes", self.turn, cards=pair)
        yield REMOVED
        self.lay_out(len(PLACES))
        return self.play

    def left(self) -> int:
        return len(self.pack) - len(self.table[GONE])
