"""Kvarteto: ask the others for the cards that your families lack. Each rank is a family."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from compendium.engine import (
    EVERYONE,
    NOBODY,
    Ask,
    Game,
    Moment,
    Next,
    Options,
    Shuffle,
    Stage,
    Step,
    hand,
    read_position,
)
from compendium.games.packs import PACK_32, SUIT_ORDER, by_rank, rest_of
from compendium.message import Msg, msg

STOCK = "stock"
MOST_REFUSALS = 100
HAND_OF_TWO = 8
ANSWERED, QUARTET_IS_LAID = Moment("answered"), Moment("quartet is laid")


def laid(seat: int) -> str:
    """The name of the pile of a seat's quartets."""
    return f"quartets {seat}"


def family(rank: str) -> list[str]:
    return [rank + suit for suit in SUIT_ORDER]


def lacking(held: Sequence[str]) -> list[str]:
    """The cards that the holder of these may ask for."""
    ranks = dict.fromkeys(card[0] for card in by_rank(held))
    return [card for rank in ranks for card in family(rank) if card not in held]


def asking(seat: int, card: str) -> str:
    return f"ask {seat} {card}"


class Question(NamedTuple):
    asker: int
    asked: int
    card: str
    given: bool
    drawers: tuple[int, ...] = ()
    """Who took a card from the stock after it."""


class KvartetoOptions(Options):
    next: Literal["asked", "left"]


class Position(Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    stock: list[str] = []
    scores: list[int] = []
    to_move: int = 0


class Kvarteto(Game):
    options: KvartetoOptions
    announces = True

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        for seat in range(self.players):
            self.table.add_pile(laid(seat), EVERYONE)
        self.turn = self.refusals = 0
        self.quartets = [0] * self.players
        self.questions: list[Question] = []
        self.last_laid = 0
        """Who has laid the latest quartet."""

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(PACK_32)))
        count = 2 * HAND_OF_TWO if self.players == 2 else len(PACK_32)
        self.table.deal(STOCK, [hand(seat) for seat in range(self.players)], count)
        return self.settle

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        cards = [*chain(*given.hands), *given.stock]
        rest_of(PACK_32, cards)
        if len(given.hands) != self.players or len(given.scores) not in (0, self.players):
            raise ValueError("the position has a hand for each seat, and a score for each or none")
        if set(Counter(card[0] for card in cards).values()) != {len(SUIT_ORDER)}:
            raise ValueError("the position has at least one quartet, and all four cards of each")
        if given.stock and self.players > 2:
            raise ValueError("only two players have a stock")
        if min(given.scores, default=0) < 0 or 4 * sum(given.scores) + len(cards) > len(PACK_32):
            raise ValueError("the scores count quartets that are gone, of eight in all")
        if given.to_move not in range(self.players):
            raise ValueError(f"there is no seat {given.to_move}")
        for seat, held in enumerate(given.hands):
            self.table.put(hand(seat), held)
        self.table.put_pack(STOCK, given.stock)
        self.quartets, self.turn = given.scores or self.quartets, given.to_move
        return self.settle

    def holders(self) -> list[int]:
        """The seats that have cards, from the one to move."""
        return [seat for seat in self.round_from(self.turn) if self.table[hand(seat)]]

    def ask(self) -> Stage:
        seat, wanted = self.turn, lacking(self.table[hand(self.turn)])
        others = self.holders()[1:]
        moves = [asking(other, card) for card in wanted for other in others]
        prompt = msg("ask.card" if len(others) == 1 else "ask.card-and-whom")
        _, number, card = (yield Ask(seat, moves, prompt, self.why_not, private=True)).split()
        asked = int(number)
        given = card in self.table[hand(asked)]
        self.questions.append(Question(seat, asked, card, given))
        self.tell("is-given" if given else "is-refused", seat, asked=asked, card=card)
        self.table.mark_new(hand(seat), 0)
        if given:
            self.table.move(card, hand(asked), hand(seat))
            self.table.mark_new(hand(seat), 1)
        self.refusals = 0 if given else self.refusals + 1
        yield ANSWERED
        if not given:
            self.draw(seat)
            self.turn = asked if self.options.next == "asked" else self.left_of(seat)
        return self.settle

    def draw(self, seat: int) -> None:
        if not self.table[STOCK]:
            return
        self.tell("draws", seat)
        self.whisper("gets", seat, card=self.table.draw(STOCK, hand(seat))[0])
        self.table.mark_new(hand(seat), 1)
        if self.questions:
            last = self.questions[-1]
            self.questions[-1] = last._replace(drawers=(*last.drawers, seat))

    def settle(self) -> Stage:
        """What happens by itself before the next question."""
        for seat in self.round_from(self.questions[-1].asker if self.questions else self.turn):
            yield from self.lay_quartets(seat)
            if not self.table[hand(seat)]:
                self.draw(seat)
        if self.refusals == MOST_REFUSALS:
            self.remarks.append(msg("too-many-refusals", n=MOST_REFUSALS))
        elif self.holders():
            self.turn = self.holders()[0]
            return self.ask
        return self.finish()

    def lay_quartets(self, seat: int) -> Step[None]:
        for rank, count in sorted(Counter(card[0] for card in self.table[hand(seat)]).items()):
            if count == len(SUIT_ORDER):
                for card in family(rank):
                    self.table.move(card, hand(seat), laid(seat))
                self.quartets[seat] += 1
                self.last_laid = seat
                self.tell("lays", seat, family=rank, cards=family(rank))
                yield QUARTET_IS_LAID

    def why_not(self, attempt: str) -> Msg:
        held = self.table[hand(self.turn)]
        card = next((word for word in attempt.split() if word in PACK_32), None)
        if card is None:
            return msg("why.picture-first")
        if card in held:
            return msg("why.own-card")
        return msg("why.whom" if card in lacking(held) else "why.not-your-family")

    def scores(self) -> Sequence[int]:
        return self.quartets
