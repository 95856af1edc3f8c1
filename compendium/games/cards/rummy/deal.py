"""The state of a deal of Rummy, and what the seat to move may lay in it."""

from typing import Literal

from compendium.engine import EVERYONE, NOBODY, Game, Options, hand
from compendium.games.cards.melds import Meld, extensions, is_set, joker_stands_for, meld_value, melds_in
from compendium.games.packs import ACE_LOW, JOKER, by_rank

STOCK, DISCARDS = "stock", "discards"
HAND_SIZE = 7
TURNS_EACH = 20
DEALS = {"1-deal": 1, "3-deals": 3, "5-deals": 5, "to-1000": 50}


def meld_pile(number: int) -> str:
    return f"meld {number}"


class RummyOptions(Options):
    opening: int
    length: Literal["3-deals", "1-deal", "5-deals", "to-1000"]
    joker_swap: bool


class RummyDeal(Game):
    options: RummyOptions

    def prepare(self) -> None:
        self.minimum = self.options.opening
        self.deals = DEALS[self.options.length]
        self.target = 1000 if self.options.length == "to-1000" else None
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(DISCARDS, EVERYONE)
        self.totals = [0] * self.players
        self.results: list[list[int]] = []
        """What each finished deal added to the totals."""
        self.begin_deal()

    def begin_deal(self) -> None:
        self.deal_number = len(self.results) + 1
        self.turn = len(self.results) % self.players
        self.turns_left = TURNS_EACH * self.players
        self.meld_count = 0
        self.opened: list[int] = []
        self.just_opened = False
        """The seat to move has opened in this very turn."""
        self.half_open: Meld = ()
        """A first meld that must be followed by a second."""
        self.taken: str | None = None
        """The card taken from the discard pile in this turn."""
        self.drawn = self.hands_shown = False

    def held(self) -> list[str]:
        return by_rank(self.table[hand(self.turn)], ACE_LOW)

    def melds(self) -> dict[int, Meld]:
        """The melds on the table, numbered from 1 in the order they were laid."""
        return {number: tuple(self.table[meld_pile(number)]) for number in range(1, self.meld_count + 1)}

    def open_to_me(self) -> dict[int, Meld]:
        return self.melds() if self.turn in self.opened else {}

    def playable_melds(self) -> list[Meld]:
        melds = melds_in(self.held())
        if self.turn in self.opened:
            return melds
        if self.half_open:
            return [meld for meld in melds if self.opens(self.half_open, meld)]
        return [
            meld
            for meld in melds
            if self.opens(meld) or any(set(meld).isdisjoint(m) and self.opens(meld, m) for m in melds)
        ]

    def opens(self, *melds: Meld) -> bool:
        return sum(map(len, melds)) >= HAND_SIZE or sum(map(meld_value, melds)) >= self.minimum

    def lay_offs(self) -> dict[str, Meld]:
        """Each move that adds a card to a meld, and what the meld becomes."""
        moves = {}
        for number, meld in self.open_to_me().items():
            for card in self.held():
                for longer in extensions(meld, card):
                    end = " low" if longer[0] == JOKER else " high"
                    moves[f"add {card} {number}{end if card == JOKER and not is_set(meld) else ''}"] = longer
        return moves

    def swaps(self) -> list[str]:
        if not self.options.joker_swap:
            return []
        melds, held = self.open_to_me().items(), self.held()
        return [f"swap {card} {n}" for n, meld in melds for card in joker_stands_for(meld) if card in held]

    def discardable(self) -> list[str]:
        return [card for card in self.held() if card != self.taken] or self.held()
