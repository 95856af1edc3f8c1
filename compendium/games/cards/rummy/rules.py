"""Rummy: draw, meld and lay off, discard; the first to have no cards leaves the others theirs to count."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec import Struct

from compendium.engine import EVERYONE, Ask, Moment, Next, Shuffle, Stage, hand, read_position
from compendium.games.cards.melds import Meld, in_set_order, is_set
from compendium.games.cards.rummy.deal import DISCARDS, STOCK, meld_pile
from compendium.games.cards.rummy.refusals import RummyRefusals
from compendium.games.packs import JOKER, rest_of
from compendium.message import Msg, msg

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


class Rummy(RummyRefusals):
    lowest_wins = True
    void_remark = "void.deal"

    def start(self) -> Stage:
        self.begin_deal()
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        hands = [hand(seat) for seat in self.round_from(self.turn)]
        self.table.deal(STOCK, hands, self.hand_size * self.players)
        return self.after_dealing

    def after_dealing(self) -> Next:
        self.tell("new-deal", n=self.deal_number, card=self.table.draw(STOCK, DISCARDS)[0])
        return self.draw

    def arrange(self, position: Any) -> Next:
        return self.set_out(read_position(position, Position))

    def set_out(self, given: Position) -> Next:
        rest = rest_of(self.pack, chain(*given.hands, *given.melds, given.discards, given.stock))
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
            full = self.hand_size + 1 if seat == 0 and given.drawn else self.hand_size
            if not (0 < len(cards) <= full if seat in given.opened else len(cards) == full):
                raise ValueError(f"seat {seat} holds {full} cards, or fewer once it has opened")
        if not all(self.is_meld(tuple(meld)) for meld in given.melds):
            raise ValueError("a set is written in the order CDHS, joker last, and a run from its lowest card")
        if not (given.discards or given.drawn):
            raise ValueError("a turn begins with a card on the discard pile")

    def draw(self) -> Stage:
        if not self.table[STOCK] and len(self.table[DISCARDS]) > 1:
            self.table.put_pack(STOCK, (yield Shuffle(self.table.gather(DISCARDS, leave=1))))
            self.tell("refilled")
            return self.draw
        move = yield Ask(self.turn, self.sources(), self.draw_prompt(), self.why_not_draw, private=True)
        self.take_card(move)
        self.table.mark_new(hand(self.turn), 1)
        self.drawn = True
        return self.play

    def sources(self) -> list[str]:
        return [DRAW, TAKE] if self.table[STOCK] else [TAKE]

    def draw_prompt(self) -> Msg:
        return msg("ask.draw")

    def take_card(self, move: str) -> None:
        if move == TAKE:
            (self.taken,) = self.table.draw(DISCARDS, hand(self.turn))
            self.tell("takes", self.turn, card=self.taken)
        else:
            self.tell("draws", self.turn)
            self.whisper("gets", self.turn, card=self.table.draw(STOCK, hand(self.turn))[0])

    def play(self) -> Stage:
        moves = [" ".join(("meld", *meld)) for meld in self.playable_melds()]
        if not self.must_meld():
            moves += [*self.lay_offs(), *self.swaps(), *self.discardable()]
        can_lay = any(move not in self.pack for move in moves)
        prompt = msg("ask.second-meld" if self.must_meld() else "ask.play" if can_lay else "ask.discard")
        move = yield Ask(self.turn, moves, prompt, self.why_not_play, private=True)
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
        if self.turn not in self.opened and self.count_towards_opening(meld):
            self.opened.append(self.turn)
            self.just_opened = True

    def count_towards_opening(self, meld: Meld) -> bool:
        """Whether the meld that has just been laid completes it."""
        self.half_open = () if self.half_open or self.opens(meld) else meld
        return not self.half_open

    def swap(self, number: int, card: str) -> None:
        old = self.melds()[number]
        jokers = [place for place, each in enumerate(old) if each == JOKER]
        place = jokers[0 if is_set(old) else self.stand_ins(old).index(card)]
        meld = (*old[:place], card, *old[place + 1 :])
        self.table.move(JOKER, meld_pile(number), hand(self.turn))
        self.rebuild(number, card, in_set_order(meld) if is_set(meld) else meld)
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

    def penalties(self) -> Sequence[int]:
        """What the deal that has just ended adds to each total."""
        left = [self.hand_value(self.table[hand(seat)]) for seat in range(self.players)]
        return self.penalties_for(left, None if self.held() else self.turn)

    def penalties_for(self, left: Sequence[int], out: int | None) -> Sequence[int]:
        """From the worth of each hand, and who went out."""
        bonus = AT_A_STROKE if self.just_opened else GOING_OUT
        return [bonus if seat == out else points for seat, points in enumerate(left)]

    def deal_in_words(self, out: int | None) -> Msg:
        if out is None:
            return msg("nobody-out", n=self.turns_each)
        return msg("out-at-a-stroke" if self.just_opened else "out", who=out)

    def add_to_totals(self, points: Sequence[int]) -> None:
        self.totals = [total + added for total, added in zip(self.totals, points, strict=True)]
        self.results.append(list(points))

    def match_is_over(self) -> bool:
        return len(self.results) >= self.deals or bool(self.target and max(self.totals) >= self.target)

    def score_deal(self) -> Stage:
        points = list(self.penalties())
        if self.held():
            self.tell("nobody-out", n=self.turns_each)
        else:
            self.tell("out-at-a-stroke" if self.just_opened else "out", self.turn)
        for seat in range(self.players):
            self.table.show(hand(seat))
        self.add_to_totals(points)
        self.hands_shown = True
        yield HANDS_SHOWN
        yield DEAL_OVER
        return self.finish() if self.match_is_over() else self.start

    def new_meld_pile(self) -> str:
        self.meld_count += 1
        self.table.add_pile(meld_pile(self.meld_count), EVERYONE)
        return meld_pile(self.meld_count)

    def whole_rounds(self) -> int:
        return len(self.results)

    def scores(self) -> Sequence[int]:
        return self.totals
