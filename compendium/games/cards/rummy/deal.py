"""The state of a deal of Rummy, and what the seat to move may lay in it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from compendium.engine import EVERYONE, NOBODY, Game, Options, hand
from compendium.games.cards.melds import (
    Meld,
    extensions,
    hand_value,
    is_set,
    joker_stands_for,
    meld_value,
    melds_in,
)
from compendium.games.packs import ACE_LOW, JOKER, PACK_52, by_rank

STOCK, DISCARDS = "stock", "discards"
HAND_SIZE = 7
DEALS = {"1-deal": 1, "3-deals": 3, "5-deals": 5, "to-1000": 50}


def meld_pile(number: int) -> str:
    return f"meld {number}"


class RummyOptions(Options):
    opening: int
    length: Literal["3-deals", "1-deal", "5-deals", "to-1000"] = "3-deals"
    joker_swap: bool = False


class RummyDeal(Game):
    options: RummyOptions
    pack: ClassVar[Sequence[str]] = (*PACK_52, JOKER)
    hand_size: ClassVar[int] = HAND_SIZE
    turns_each: ClassVar[int] = 20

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
        self.turns_left = self.turns_each * self.players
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

    def is_meld(self, cards: Meld) -> bool:
        """In this very order. This and the next three are for a variant with other melds."""
        return cards in melds_in(cards)

    def stand_ins(self, meld: Meld) -> list[str]:
        """The cards that can take a joker's place."""
        return joker_stands_for(meld)

    def extensions(self, meld: Meld, card: str) -> list[Meld]:
        return extensions(meld, card)

    def hand_value(self, cards: Iterable[str]) -> int:
        return hand_value(cards)

    def must_meld(self) -> bool:
        """An opening is under way, and nothing else may be done."""
        return bool(self.half_open)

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
                ways = self.extensions(meld, card)
                names_end = len(ways) > 1 or (card == JOKER and not is_set(meld))
                for longer in ways:
                    end = " high" if longer[:-1] == meld else " low"
                    moves[f"add {card} {number}{end if names_end else ''}"] = longer
        return moves

    def swaps(self) -> list[str]:
        if not self.options.joker_swap:
            return []
        melds, held = self.open_to_me().items(), self.held()
        return [f"swap {card} {n}" for n, meld in melds for card in self.stand_ins(meld) if card in held]

    def discardable(self) -> list[str]:
        cards = list(dict.fromkeys(self.held()))
        return [card for card in cards if card != self.taken] or cards
