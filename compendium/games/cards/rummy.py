"""Rummy: draw, meld and lay off, discard; the first to have no cards leaves the others theirs to count."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec import Struct

from compendium.engine import EVERYONE, NOBODY, Ask, Beat, Next, Shuffle, Stage, hand, read_position
from compendium.games.cards import rummy_table
from compendium.games.cards.melds import (
    Meld,
    extensions,
    hand_value,
    is_set,
    joker_stands_for,
    meld_value,
    melds_in,
)
from compendium.games.cards.rummy_refusals import why_not_draw, why_not_play
from compendium.games.cards.rummy_table import DISCARDS, STOCK, meld_pile
from compendium.games.packs import ACE_LOW, JOKER, PACK_52, by_rank, rest_of
from compendium.games.unparted import UnpartedGame
from compendium.layout import Layout, Sheet, Sight
from compendium.message import Msg, msg

PACK = (*PACK_52, JOKER)
DRAW, TAKE = "draw", "take"
HAND_SIZE = 7
TURNS_EACH = 20
GOING_OUT, AT_A_STROKE = -20, -60
DEALS = {"1-deal": 1, "3-deals": 3, "5-deals": 5, "to-1000": 50}


class Position(Struct, forbid_unknown_fields=True):
    """It is seat 0's turn. Piles are written top card first; cards not named end the stock."""

    hands: list[list[str]]
    discards: list[str] = []
    stock: list[str] = []
    melds: list[list[str]] = []
    opened: list[int] = []
    drawn: bool = False
    """Seat 0 has drawn already."""
    totals: list[int] = []


class Rummy(UnpartedGame):
    pictures = rummy_table.PICTURES
    lowest_wins = True
    void_remark = "void.deal"

    def prepare(self) -> None:
        self.minimum = int(self.options["opening"])
        self.deals = DEALS[self.options["length"]]
        self.target = 1000 if self.options["length"] == "to-1000" else None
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

    def start(self) -> Stage:
        self.begin_deal()
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(PACK)))
        self.table.deal(STOCK, [hand(seat) for seat in self.round_from(self.turn)], HAND_SIZE * self.players)
        self.tell("new-deal", n=self.deal_number, card=self.table.draw(STOCK, DISCARDS)[0])
        return self.draw

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        rest = rest_of(PACK, chain(*given.hands, *given.melds, given.discards, given.stock))
        self.check(given)
        for seat, cards in enumerate(given.hands):
            self.table.put(hand(seat), cards)
        for meld in given.melds:
            self.table.put(self.new_meld_pile(), meld)
        self.table.put_pack(DISCARDS, given.discards)
        self.table.put_pack(STOCK, given.stock + rest)
        self.opened = given.opened
        self.totals, self.drawn = given.totals or self.totals, given.drawn
        return self.play if given.drawn else self.draw

    def check(self, given: Position) -> None:
        if len(given.hands) != self.players or len(given.totals) not in (0, self.players):
            raise ValueError("the position has a hand for each seat, and a total for each or none")
        for seat, cards in enumerate(given.hands):
            full = HAND_SIZE + (seat == 0 and given.drawn)
            if not (0 < len(cards) <= full if seat in given.opened else len(cards) == full):
                raise ValueError(f"seat {seat} holds {full} cards, or fewer once it has opened")
        if not all(tuple(meld) in melds_in(meld) for meld in given.melds):
            raise ValueError("a set is written in the order CDHS, joker last, and a run from its lowest card")
        if not (given.discards or given.drawn):
            raise ValueError("a turn begins with a card on the discard pile")

    def draw(self) -> Stage:
        if not self.table[STOCK] and len(self.table[DISCARDS]) > 1:
            self.table.put_pack(STOCK, (yield Shuffle(self.table.gather(DISCARDS, leave=1))))
            self.tell("refilled")
            return self.draw
        moves = [DRAW, TAKE] if self.table[STOCK] else [TAKE]
        if (yield Ask(self.turn, moves, msg("ask.draw"), why_not_draw, private=True)) == TAKE:
            (self.taken,) = self.table.draw(DISCARDS, hand(self.turn))
            self.tell("takes", self.turn, card=self.taken)
        else:
            self.tell("draws", self.turn)
            self.whisper("gets", self.turn, card=self.table.draw(STOCK, hand(self.turn))[0])
        self.table.mark_new(hand(self.turn), 1)
        self.drawn = True
        return self.play

    def play(self) -> Stage:
        moves = [" ".join(("meld", *meld)) for meld in self.playable_melds()]
        if not self.half_open:
            moves += [*self.lay_offs(), *self.swaps(), *self.discardable()]
        can_lay = any(move not in PACK for move in moves)
        prompt = msg("ask.second-meld" if self.half_open else "ask.play" if can_lay else "ask.discard")
        move = yield Ask(self.turn, moves, prompt, lambda tried: why_not_play(self, tried), private=True)
        match move.split():
            case ["meld", *cards]:
                self.lay_meld(tuple(cards))
            case ["add", card, number, *_]:
                self.rebuild(int(number), card, self.lay_offs()[move])
                self.tell("lays-off", self.turn, card=card)
            case ["swap", card, number]:
                self.swap(int(number), card)
            case _:
                return self.discard(move)
        return self.play if self.held() else self.score_deal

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
        if self.options["joker-swap"] == "off":
            return []
        melds, held = self.open_to_me().items(), self.held()
        return [f"swap {card} {n}" for n, meld in melds for card in joker_stands_for(meld) if card in held]

    def discardable(self) -> list[str]:
        return [card for card in self.held() if card != self.taken] or self.held()

    def lay_meld(self, meld: Meld) -> None:
        pile = self.new_meld_pile()
        for card in meld:
            self.table.move(card, hand(self.turn), pile)
        self.tell("melds", self.turn, cards=meld)
        if self.turn in self.opened:
            return
        if self.half_open or self.opens(meld):
            self.opened.append(self.turn)
            self.just_opened, self.half_open = True, ()
        else:
            self.half_open = meld

    def swap(self, number: int, card: str) -> None:
        meld = tuple(card if old == JOKER else old for old in self.melds()[number])
        self.table.move(JOKER, meld_pile(number), hand(self.turn))
        self.rebuild(number, card, tuple(sorted(meld)) if is_set(meld) else meld)
        self.tell("swaps", self.turn, card=card)

    def rebuild(self, number: int, card: str, meld: Meld) -> None:
        """Play a card into a meld, which then lies in this order."""
        self.table.move(card, hand(self.turn), meld_pile(number))
        self.table.gather(meld_pile(number))
        self.table.put(meld_pile(number), meld)

    def discard(self, card: str) -> Next:
        self.table.move(card, hand(self.turn), DISCARDS)
        self.tell("discards", self.turn, card=card)
        self.turns_left -= 1
        if not self.held() or not self.turns_left:
            return self.score_deal
        self.table.mark_new(hand(self.turn), 0)
        self.turn, self.taken = self.left_of(self.turn), None
        self.drawn = self.just_opened = False
        return self.draw

    def score_deal(self) -> Stage:
        points = [hand_value(self.table[hand(seat)]) for seat in range(self.players)]
        if self.held():
            self.tell("nobody-out", n=TURNS_EACH)
        else:
            points[self.turn] = AT_A_STROKE if self.just_opened else GOING_OUT
            self.tell("out-at-a-stroke" if self.just_opened else "out", self.turn)
        for seat, added in enumerate(points):
            self.table.show(hand(seat))
            self.totals[seat] += added
        self.results.append(points)
        self.hands_shown = True
        yield Beat(900)
        yield Beat(sheet=rummy_table.deal_sheet(self))
        if len(self.results) == self.deals or (self.target and max(self.totals) >= self.target):
            return self.finish()
        return self.start

    def held(self) -> list[str]:
        return by_rank(self.table[hand(self.turn)], ACE_LOW)

    def melds(self) -> dict[int, Meld]:
        """The melds on the table, numbered from 1 in the order they were laid."""
        return {number: tuple(self.table[meld_pile(number)]) for number in range(1, self.meld_count + 1)}

    def open_to_me(self) -> dict[int, Meld]:
        return self.melds() if self.turn in self.opened else {}

    def new_meld_pile(self) -> str:
        self.meld_count += 1
        self.table.add_pile(meld_pile(self.meld_count), EVERYONE)
        return meld_pile(self.meld_count)

    def whole_rounds(self) -> int:
        return len(self.results)

    def scores(self) -> Sequence[int]:
        return self.totals

    def label(self, move: str) -> Msg:
        """Buttons are needed only to tell apart moves that are made with the same clicks."""
        match move.split():
            case ["meld", *cards] if JOKER in cards:
                return msg("move.joker-as", cards=joker_stands_for(tuple(cards))[:1])
            case ["add", card, *_] if card == JOKER and move in self.lay_offs():
                return msg("move.joker-as", cards=joker_stands_for(self.lay_offs()[move])[:1])
            case [word, *_]:
                return msg("move.discard" if word in PACK else f"move.{word}")
        return super().label(move)

    def layout(self, sight: Sight) -> Layout:
        return rummy_table.layout(self, sight)

    def account(self) -> Sheet:
        return rummy_table.account(self)
