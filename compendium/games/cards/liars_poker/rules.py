"""Liar's Poker: one hand goes round face down, and every claim must be higher than the last."""

from collections import Counter
from collections.abc import Sequence

from compendium.engine import NOBODY, Ask, Game, Moment, Options, Shuffle, Stage, Step, hand
from compendium.games.cards.poker_hands import in_order, rank_groups
from compendium.games.packs import PACK_52, RANKS
from compendium.message import Msg, msg

STOCK, ASIDE, PUT_DOWN, OFFERED = "stock", "aside", "put down", "offered"
DONE, ACCEPT, LIAR = "done", "accept", "liar"
LOWEST = {"high-card": "6", "pair": "2", "two-pairs": "3", "three": "2", "full-house": "2", "four": "2"}
CLAIMS = [(kind, rank) for kind, lowest in LOWEST.items() for rank in RANKS[RANKS.index(lowest) :]]
_SHAPES = {
    (1, 1): "high-card",
    (2, 1): "pair",
    (2, 2): "two-pairs",
    (3, 1): "three",
    (3, 2): "full-house",
    (4, 1): "four",
}
HAND_SHOWN = Moment("hand shown")
TOKEN_PAID = Moment("token paid")


def value(cards: Sequence[str]) -> int:
    """The hand's place among the claims. There are no straights or flushes."""
    groups = rank_groups(cards)
    return CLAIMS.index((_SHAPES[groups[0][0], groups[1][0]], RANKS[groups[0][1]]))


def claim_name(claim: int) -> Msg:
    return msg(f"claim.{CLAIMS[claim][0]}", a=CLAIMS[claim][1])


class LiarsPokerOptions(Options):
    tokens: int


class LiarsPoker(Game):
    options: LiarsPokerOptions
    rounds_skip_seats = True

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        for name in (STOCK, ASIDE, PUT_DOWN, OFFERED):
            self.table.add_pile(name, NOBODY)
        self.lives = [self.options.tokens] * self.players
        self.middle = 0
        self.turn = self.claimer = self.showdowns = 0
        self.claim = -1
        self.claims: list[int] = []
        """All that have been made for this hand."""
        self.exchanges: list[int] = []
        """How many cards were exchanged before each of them."""
        self.answers: list[Counter[str]] = [Counter() for _ in range(self.players)]
        """How often each seat has accepted, and called."""
        self.out_at: dict[int, int] = {}

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(PACK_52)))
        return self.new_hand

    def draw(self, count: int) -> Step[None]:
        for _ in range(count):
            if not self.table[STOCK]:
                self.table.put_pack(STOCK, (yield Shuffle(self.table.gather(ASIDE))))
            self.table.draw(STOCK, hand(self.turn))

    def new_hand(self) -> Stage:
        self.claim, self.claims, self.exchanges = -1, [], []
        self.table.forget(self.table)
        yield from self.draw(5)
        self.tell("new-hand", self.turn)
        return self.exchange

    def exchange(self) -> Stage:
        held, down = self.table[hand(self.turn)], len(self.table[PUT_DOWN])
        moves = [*(in_order(held) if down < 4 else []), DONE]
        move = yield Ask(
            self.turn,
            moves,
            msg("ask.exchange"),
            lambda m: msg("why.four") if m in held else None,
            private=True,
        )
        if move != DONE:
            self.table.move(move, hand(self.turn), PUT_DOWN)
            return self.exchange
        yield from self.draw(down)
        self.table.mark_new(hand(self.turn), down)
        self.table.lift(PUT_DOWN, ASIDE)
        self.exchanges.append(down)
        self.tell("exchanges" if down else "keeps", self.turn, n=down)
        return self.make_claim

    def make_claim(self) -> Stage:
        moves = {"claim {} {}".format(*CLAIMS[place]): place for place in range(self.claim + 1, len(CLAIMS))}
        why = msg("why.higher", what=claim_name(self.claim)) if self.claim >= 0 else msg("why.class-first")
        move = yield Ask(self.turn, [*moves], msg("ask.claim"), lambda _: why, private=True)
        self.claim = moves[move]
        self.claims.append(self.claim)
        self.table.lift(hand(self.turn), OFFERED)
        self.tell("claims", self.turn, what=claim_name(self.claim))
        self.claimer, self.turn = self.turn, self.next_in(self.left_of(self.turn))
        return self.judge

    def next_in(self, first: int) -> int:
        return next(seat for seat in self.round_from(first) if self.lives[seat])

    def judge(self) -> Stage:
        moves = [ACCEPT, LIAR] if self.claim < len(CLAIMS) - 1 else [LIAR]
        move = yield Ask(
            self.turn, moves, msg("ask.judge"), lambda m: msg("why.four-aces") if m == ACCEPT else None
        )
        if move == LIAR:
            return self.showdown
        self.answers[self.turn][ACCEPT] += 1
        self.table.lift(OFFERED, hand(self.turn))
        self.table.forget(self.table, by=[self.turn])
        self.tell("accepts", self.turn)
        return self.exchange

    def showdown(self) -> Stage:
        self.answers[self.turn][LIAR] += 1
        self.table.show(OFFERED)
        cards = in_order(self.table[OFFERED])
        true = value(cards) >= self.claim
        loser = self.turn if true else self.claimer
        self.tell("calls", self.turn, cards=cards)
        yield HAND_SHOWN
        self.lives[loser] -= 1
        self.middle += 1
        self.showdowns += 1
        self.tell("true" if true else "a-lie", loser, what=claim_name(value(cards)))
        if not self.lives[loser]:
            self.out_at[loser] = self.showdowns
        yield TOKEN_PAID
        if len(self.out_at) == self.players - 1:
            self.lives[self.next_in(0)] += self.middle
            self.middle = 0
            return self.finish()
        self.table.lift(OFFERED, ASIDE)
        self.turn = self.next_in(self.turn)
        return self.new_hand

    def scores(self) -> list[int]:
        return self.lives

    def merits(self) -> list[tuple[int, int]]:
        return [(lives, self.out_at.get(seat, 0)) for seat, lives in enumerate(self.lives)]

    def whole_rounds(self) -> int:
        return self.showdowns

    def tokens(self) -> int:
        return sum(self.lives) + self.middle
