"""Five-card draw poker for play tokens: bet, exchange, bet, show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from msgspec import Struct

from compendium.engine import NOBODY, Ask, Game, Moment, Next, Options, Shuffle, Stage, hand, read_position
from compendium.games.cards.poker.betting import FOLD, Betting, Pot
from compendium.games.cards.poker_hands import Strength, in_order, strength
from compendium.games.packs import JOKER, PACK_52
from compendium.message import Msg, msg

STOCK, MUCK, PUT_DOWN = "stock", "muck", "put down"
DONE = "done"
HAND_SIZE = 5
STARTING_TOKENS = 50
ROUND_OVER = Moment("round over")
DRAWN = Moment("drawn")
SHOWN = Moment("shown")
PAID_OUT = Moment("paid out")
HAND_OVER = Moment("hand over")


class Position(Struct, forbid_unknown_fields=True):
    """The tokens before the first ante; a seat with none is out. Cards come from scripted packs."""

    tokens: list[int]


class Settlement(NamedTuple):
    """Where the tokens of the latest hand came from and went."""

    paid: Sequence[int]
    awards: Sequence[tuple[Pot, Mapping[int, int]]]
    """Each pot, with its winners' shares."""
    winnings: Mapping[int, int]


class PokerOptions(Options):
    hands: int
    joker: Literal["off", "leaflet", "wild"] = "off"
    max_exchange: int = 0


class Poker(Game):
    options: PokerOptions
    phases: ClassVar[tuple[str, ...]] = ("betting", "exchange", "betting", "showdown")
    dealt_at_first = HAND_SIZE
    void_remark = "void.stakes"

    def prepare(self) -> None:
        self.pack = PACK_52 if self.options.joker == "off" else (*PACK_52, JOKER)
        self.hands = self.options.hands
        self.most_exchanged = self.options.max_exchange
        self.table.add_hands(self.players)
        for name in (STOCK, MUCK, PUT_DOWN):
            self.table.add_pile(name, NOBODY)
        self.betting = Betting([STARTING_TOKENS] * self.players)
        self.brought = list(self.betting.stacks)
        self.hand_number = self.dealer = self.turn = self.phase = 0
        self.to_exchange: list[int] = []
        self.deeds: list[tuple[int, int, str, int]] = []
        """All that was done in this hand: the phase, the seat, the deed, and its tokens or cards."""
        self.shown = False
        self.settlement = Settlement([], [], {})
        self.hands_won = [0] * self.players
        self.out_after: dict[int, int] = {}
        """The hand in which each seat that is out lost its last token."""

    def arrange(self, position: Any) -> Next:
        tokens = read_position(position, Position).tokens
        if len(tokens) != self.players or min(tokens) < 0 or sum(map(bool, tokens)) < 2:
            raise ValueError("the position is the tokens of each seat, and at least two have some")
        self.betting, self.brought = Betting(tokens), tokens
        self.out_after = {seat: 0 for seat, count in enumerate(tokens) if not count}
        return self.start

    def start(self) -> Stage:
        seats = [seat for seat in self.round_from(self.left_of(self.dealer)) if seat not in self.out_after]
        self.dealer = seats[0]
        from_opener = seats[-1:] + seats[:-1]
        self.hand_number += 1
        self.phase = 0
        self.deeds = []
        self.shown = False
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.tell("new-hand", self.dealer, n=self.hand_number)
        self.betting.begin_hand(from_opener)
        self.table.deal(STOCK, [hand(seat) for seat in from_opener], self.dealt_at_first * len(seats))
        return self.begin_phase()

    def begin_phase(self) -> Next:
        match self.phases[self.phase]:
            case "betting":
                self.betting.begin_round()
                return self.bet
            case "exchange":
                self.to_exchange = list(self.betting.still_in)
                return self.exchange
        return self.showdown

    def next_phase(self) -> Next:
        self.phase += 1
        return self.begin_phase()

    def bet(self) -> Stage:
        betting = self.betting
        seat = betting.to_act()
        if seat is None or len(betting.still_in) == 1:
            if any(betting.staked):
                yield ROUND_OVER
            betting.end_round()
            return self.next_phase if len(betting.still_in) > 1 else self.settle
        self.turn = seat
        prompt = msg("ask.call", n=betting.cost_of_call(seat)) if betting.owed(seat) else msg("ask.bet")
        move = yield Ask(seat, betting.moves(seat), prompt, lambda m: betting.why_not(seat, m), private=True)
        paid = betting.act(seat, move)
        word, _, step = move.partition(" ")
        if word == FOLD:
            self.table.lift(hand(seat), MUCK)
        if betting.stacks[seat]:
            self.announce(word, int(step or paid))
        else:
            self.announce("all-in", paid)
        return self.bet

    def exchange(self) -> Stage:
        if not self.to_exchange:
            return self.next_phase
        self.turn = self.to_exchange[0]
        room = self.most_exchanged - len(self.table[PUT_DOWN])
        cards = in_order(self.table[hand(self.turn)]) if room else []
        prompt = msg("ask.exchange", n=self.most_exchanged) if room else msg("ask.draw")
        move = yield Ask(self.turn, [*cards, DONE], prompt, self.why_not_exchange, private=True)
        if move == DONE:
            return self.draw
        self.table.move(move, hand(self.turn), PUT_DOWN)
        return self.exchange

    def draw(self) -> Stage:
        count, drawn = len(self.table[PUT_DOWN]), []
        for _ in range(count):
            if not self.table[STOCK]:
                self.table.put_pack(STOCK, (yield Shuffle(self.table.gather(MUCK))))
                self.tell("reshuffled")
            drawn += self.table.draw(STOCK, hand(self.turn))
        self.table.mark_new(hand(self.turn), count)
        self.table.lift(PUT_DOWN, MUCK)
        self.announce("exchange" if count else "keep", count)
        if drawn:
            self.whisper("gets", self.turn, cards=drawn)
            yield DRAWN
        self.to_exchange.pop(0)
        return self.exchange

    def showdown(self) -> Stage:
        self.shown = True
        for seat in self.betting.still_in:
            self.table.show(hand(seat))
            self.tell(
                "shows", seat, hand=self.strength_of(seat).name(), cards=in_order(self.table[hand(seat)])
            )
        yield SHOWN
        return self.settle

    def settle(self) -> Stage:
        betting = self.betting
        strengths = {seat: self.strength_of(seat) if self.shown else 0 for seat in betting.still_in}
        awards = [(pot, pot.shares(strengths)) for pot in betting.pots()]
        winnings: Counter[int] = sum((Counter(shares) for _, shares in awards), Counter())
        self.settlement = Settlement(list(betting.paid), awards, winnings)
        for seat in awards[0][1]:
            self.hands_won[seat] += 1
        for seat, tokens in winnings.items():
            self.tell("collects", seat, n=tokens)
        betting.pay_out(winnings)
        yield PAID_OUT
        yield HAND_OVER
        for seat in betting.still_in:
            if not betting.stacks[seat]:
                self.out_after[seat] = self.hand_number
                self.tell("is-out", seat)
        if self.hand_number == self.hands or len(self.out_after) == self.players - 1:
            return self.finish()
        return self.start

    def announce(self, deed: str, count: int) -> None:
        self.deeds.append((self.phase, self.turn, deed, count))
        self.tell(f"does.{deed}", self.turn, n=count)

    def strength_of(self, seat: int) -> Strength:
        return strength(self.table[hand(seat)], wild=self.options.joker == "wild")

    def why_not_exchange(self, attempt: str) -> Msg:
        if attempt in self.table[hand(self.turn)]:
            return msg("why.exchange-limit", n=self.most_exchanged)
        if attempt in self.table[PUT_DOWN]:
            return msg("why.put-down")
        return msg("why.not-your-card" if attempt in self.pack else "why.exchanging")

    def scores(self) -> Sequence[int]:
        return self.betting.stacks

    def merits(self) -> Sequence[tuple[int, int]]:
        """Tokens, and among those without any, how long they lasted."""
        return [(count, self.out_after.get(seat, self.hands + 1)) for seat, count in enumerate(self.scores())]

    def whole_rounds(self) -> int:
        return self.hand_number - 1

    def void_round(self) -> None:
        self.betting.pay_out(dict(enumerate(self.betting.paid)))

    def tokens(self) -> int:
        return sum(self.betting.stacks) + sum(self.betting.paid)
