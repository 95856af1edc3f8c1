"""Euchre for Three: the maker plays alone, and may look at two spare cards."""

from collections.abc import Sequence

from compendium.engine import NOBODY, Next, Stage, hand, name_of_move
from compendium.games.tricks.deal import STOCK
from compendium.games.tricks.euchre.rules import Euchre
from compendium.message import Text, msg

SPARE = "spare"


class EuchreForThree(Euchre):
    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(SPARE, NOBODY)

    def clear_deal(self) -> None:
        super().clear_deal()
        self.looked = False

    def set_aside(self) -> None:
        self.table.draw(STOCK, SPARE, 2)

    def side(self, seat: int) -> Sequence[int]:
        return [seat] if self.maker in (None, seat) else [s for s in range(3) if s != self.maker]

    def after_exchange(self) -> Next:
        return self.lead if self.looked else self.offer_spare

    def offer_spare(self) -> Stage:
        assert self.maker is not None
        move = yield from self.choose(self.maker, ["play", "look"], msg("ask.spare"))
        self.say(self.maker, name_of_move(move))
        if move == "play":
            return self.lead
        self.looked = True
        self.finds(self.maker, self.table.lift(SPARE, hand(self.maker)))
        return self.begin_exchange(self.maker, 2, 2, draws=False)

    def makers_score(self, tricks: int) -> int:
        if tricks == 5:
            return 2 if self.looked else 4
        return 1 if tricks >= 3 else 0

    def hidden_piles(self) -> list[tuple[Text, str]]:
        return [*super().hidden_piles(), (msg("spare"), SPARE)]
