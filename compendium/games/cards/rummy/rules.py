"""Rummy: draw, meld and lay off, discard; the first to have no cards leaves the others theirs to count."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec import Struct

from compendium.engine import EVERYONE, Ask, Moment, Next, Shuffle, Stage, hand, read_position
from compendium.games.cards.melds import Meld, hand_value, is_set, melds_in
from compendium.games.cards.rummy.deal import DISCARDS, HAND_SIZE, STOCK, TURNS_EACH, RummyDeal, meld_pile
from compendium.games.cards.rummy.refusals import why_not_draw, why_not_play
from compendium.games.packs import JOKER, PACK_52, rest_of
from compendium.message import msg

PACK = (*PACK_52, JOKER)
DRAW, TAKE = "draw", "take"
GOING_OUT, AT_A_STROKE = -20, -60
HANDS_SHOWN = Moment("hands shown")
DEAL_OVER = Moment("deal over")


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


class Rummy(RummyDeal):
    lowest_wins = True
    void_remark = "void.deal"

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
            full = HAND_SIZE + 1 if seat == 0 and given.drawn else HAND_SIZE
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
        move = yield Ask(self.turn, moves, msg("ask.draw"), why_not_draw, private=True)
        if move == TAKE:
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
        yield HANDS_SHOWN
        yield DEAL_OVER
        if len(self.results) == self.deals or (self.target and max(self.totals) >= self.target):
            return self.finish()
        return self.start

    def new_meld_pile(self) -> str:
        self.meld_count += 1
        self.table.add_pile(meld_pile(self.meld_count), EVERYONE)
        return meld_pile(self.meld_count)

    def whole_rounds(self) -> int:
        return len(self.results)

    def scores(self) -> Sequence[int]:
        return self.totals
