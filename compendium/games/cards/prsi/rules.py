"""Prší: match the suit or the rank, and be the first with no cards."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec import Struct

from compendium.engine import (
    EVERYONE,
    NOBODY,
    Ask,
    Game,
    Moment,
    Next,
    Shuffle,
    Stage,
    Step,
    hand,
    read_position,
)
from compendium.games.cards.prsi.laying import OBER, RED_SEVEN, SEVEN, PrsiOptions, Top, attacks
from compendium.games.packs import PACK_32, SUIT_MOVES, by_suit, rest_of
from compendium.message import Msg, msg

STOCK, PILE = "stock", "pile"
DRAW, STAND = "draw", "stand"
MOST_MOVES = 1000
DRAWN = Moment("drawn")
TURNED_OVER = Moment("turned over")


def layings(card: str) -> list[str]:
    """The moves that lay this card."""
    return [f"{card} {suit}" for suit in SUIT_MOVES] if card[0] == OBER else [card]


class Position(Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    pile: list[str]
    stock: list[str] = []
    suit: str | None = None
    active: int = 0
    to_move: int = 0


class Prsi(Game):
    options: PrsiOptions
    lowest_wins = True

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(PILE, EVERYONE)
        self.top = Top("", "")
        self.turn = self.laps = self.moves_made = 0
        self.out: list[int] = []
        self.drawn = [0] * self.players
        """How many cards each seat has had to take."""

    def start(self) -> Stage:
        pack = yield Shuffle(PACK_32)
        self.table.put_pack(STOCK, pack)
        hands = [hand(seat) for seat in range(self.players)]
        self.table.deal(STOCK, hands, self.options.cards * self.players)
        (card,) = self.table.draw(STOCK, PILE)
        self.top = self.top.covered_by(card, None, self.options)
        self.tell("turned-up", card=card)
        return self.take_turn

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        rest = rest_of(PACK_32, chain(*given.hands, given.pile, given.stock))
        if len(given.hands) != self.players or not all(given.hands) or not given.pile:
            raise ValueError("the position is some cards for each seat, and a pile")
        if given.to_move not in range(self.players):
            raise ValueError(f"there is no seat {given.to_move}")
        card = given.pile[-1]
        if given.suit is not None and (card[0] != OBER or given.suit not in SUIT_MOVES):
            raise ValueError(f"only an Ober on top names a suit, which is one of {', '.join(SUIT_MOVES)}")
        most_active = 4 if card[0] == SEVEN else 1 if attacks(card, self.options) else 0
        if not 0 <= given.active <= most_active:
            raise ValueError(f"with {card} on top, active is at most {most_active}")
        for seat, cards in enumerate(given.hands):
            self.table.put(hand(seat), cards)
        self.table.put(PILE, given.pile)
        self.table.put_pack(STOCK, given.stock + rest)
        self.top = Top(card, SUIT_MOVES[given.suit] if given.suit else card[1], given.active)
        self.turn = given.to_move
        return self.take_turn

    def take_turn(self) -> Stage:
        held = by_suit(self.table[hand(self.turn)])
        moves = [move for card in held if self.top.takes(card, self.options) for move in layings(card)]
        moves.append(STAND if self.top.stops else DRAW)
        # Only what everyone knows to be the one move is made unasked: anything else would betray the hand.
        helpless = not held or (self.top.active > 0 and not self.top.can_be_answered(self.options))
        move = yield Ask(self.turn, moves, self.prompt(), self.why_not, private=not helpless, forced=helpless)
        self.moves_made += 1
        if move == DRAW:
            yield from self.draw()
        elif move == STAND:
            self.tell("stands", self.turn)
            self.top = self.top.settled()
        else:
            self.lay(move)
        return self.pass_turn

    def lay(self, move: str) -> None:
        card, _, wish = move.partition(" ")
        self.table.move(card, hand(self.turn), PILE)
        self.top = self.top.covered_by(card, SUIT_MOVES.get(wish), self.options)
        self.tell("wishes" if wish else "lays", self.turn, card=card, suit=self.top.suit)
        if not self.table[hand(self.turn)] and not self.options.red_seven:
            self.go_out()

    def draw(self) -> Step[None]:
        cards: list[str] = []
        while len(cards) < self.top.to_draw and (self.table[STOCK] or len(self.table[PILE]) > 1):
            if not self.table[STOCK]:
                self.table.put_pack(STOCK, self.table.gather(PILE, leave=1))
                self.tell("turned-over")
                yield TURNED_OVER
            cards += self.table.draw(STOCK, hand(self.turn))
            yield DRAWN
        self.table.mark_new(hand(self.turn), len(cards))
        self.drawn[self.turn] += len(cards)
        self.top = self.top.settled()
        self.tell("draws" if cards else "draws-nothing", self.turn, n=len(cards))
        if cards:
            self.whisper("gets", self.turn, cards=cards)

    def go_out(self) -> None:
        self.out.append(self.turn)
        self.tell("is-out", self.turn)

    def pass_turn(self) -> Next:
        if len(self.out) == (1 if self.options.end == "first-out" else self.players - 1):
            return self.finish()
        if self.moves_made == MOST_MOVES:
            self.remarks.append(msg("too-long", n=MOST_MOVES))
            return self.finish()
        following = next(seat for seat in self.round_from(self.left_of(self.turn)) if seat not in self.out)
        if following < self.turn:
            self.laps += 1
        self.turn = following
        is_called_back = self.top.card == RED_SEVEN and self.top.active > 0
        if self.table[hand(self.turn)] or is_called_back:
            return self.take_turn
        self.go_out()
        return self.pass_turn

    def prompt(self) -> Msg:
        top = self.top
        if top.stops:
            return msg("ask.ace")
        if top.active:
            return msg("ask.seven" if top.can_be_answered(self.options) else "ask.draw", n=top.to_draw)
        return msg("ask.wished" if top.card[0] == OBER else "ask.lay", suit=top.suit, rank=top.card[0])

    def why_not(self, attempt: str) -> Msg:
        top, card = self.top, attempt.partition(" ")[0]
        if card in PACK_32 and card not in self.table[hand(self.turn)]:
            return msg("why.not-your-card")
        if top.active and not top.can_be_answered(self.options):
            return msg("why.no-answer")
        if top.active:
            return msg("why.ace") if top.stops else msg("why.seven", n=top.to_draw)
        if card not in PACK_32:
            return msg("why.lay-or-draw")
        if top.takes(card, self.options):
            return msg("why.name-a-suit" if card[0] == OBER else "why.only-obers-wish")
        return msg("why.wished" if top.card[0] == OBER else "why.no-match", suit=top.suit, rank=top.card[0])

    def whole_rounds(self) -> int:
        return self.laps

    def scores(self) -> Sequence[int]:
        return [len(self.table[hand(seat)]) for seat in range(self.players)]

    def merits(self) -> list[tuple[int, int]]:
        """The order of going out, and then the fewest cards."""
        places = {seat: place for place, seat in enumerate(self.out)}
        return [(-places.get(seat, self.players), -cards) for seat, cards in enumerate(self.scores())]
