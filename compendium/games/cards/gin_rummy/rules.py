"""Gin Rummy: make melds in the hand, and go down first with less deadwood."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from compendium.engine import EVERYONE, NOBODY, Ask, Game, Moment, Next, Options, Shuffle, Stage, hand
from compendium.games.cards.gin_rummy.hands import Arrangement, arrangements, best, count, may_go_down
from compendium.games.packs import ACE_LOW, PACK_52, by_suit
from compendium.message import Msg, msg

DRAW, TAKE, PASS, BIG_GIN = "draw", "take", "pass", "big gin"
STOCK, DISCARDS = "stock", "discards"
_MOST_TURNS = 80
_BONUS = {"gin": 40, "knock": 20, "undercut": 20}
_STANDARD_BONUS = {"gin": 25, "knock": 0, "undercut": 25}
GONE_DOWN = Moment("gone down")
VOIDED = Moment("voided")


class Showdown(NamedTuple):
    hands: Mapping[int, Arrangement]
    """By seat, the knocker first."""
    winner: int
    outcome: str
    bonus: int


class GinRummyOptions(Options):
    rules: Literal["leaflet", "standard"]
    target: int


class GinRummy(Game):
    options: GinRummyOptions
    void_remark = "void.deal"

    def prepare(self) -> None:
        self.table.add_hands(2)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(DISCARDS, EVERYONE)
        self.standard = self.options.rules == "standard"
        self.target = self.options.target
        self.deals = 14 if self.target == 200 else 7
        self.gains: list[list[int]] = [[], []]
        self.deal = self.turn = self.turns = self.limit = 0
        self.taken: str | None = None
        self.showdown: Showdown | None = None

    def start(self) -> Stage:
        self.turn = self.deal % 2
        self.deal += 1
        self.turns = 0
        self.showdown = None
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(PACK_52)))
        self.table.deal(STOCK, [hand(seat) for seat in self.round_from(self.turn)], 20)
        turned = self.table.draw(STOCK, DISCARDS)
        self.limit = 10 if self.standard else count(turned, False)
        self.tell("deals", 1 - self.turn, card=turned[0])
        return self.offer

    def offer(self) -> Stage:
        for _ in range(2):
            prompt = msg("ask.offer", card=self.table[DISCARDS][-1])
            move = yield Ask(self.turn, [TAKE, PASS], prompt, private=True)
            if move == TAKE:
                return self.pick_up(TAKE)
            self.tell("passes", self.turn)
            self.turn = 1 - self.turn
        yield Ask(self.turn, [DRAW], msg("ask.draw"), forced=True)
        return self.pick_up(DRAW)

    def draw(self) -> Stage:
        move = yield Ask(
            self.turn, [DRAW, TAKE], msg("ask.draw"), lambda _: msg("why.draw-first"), private=True
        )
        return self.pick_up(move)

    def pick_up(self, move: str) -> Next:
        (code,) = self.table.draw(DISCARDS if move == TAKE else STOCK, hand(self.turn))
        self.table.mark_new(hand(self.turn), 1)
        self.taken = code if move == TAKE else None
        if self.taken:
            self.tell("takes", self.turn, card=code)
        else:
            self.tell("draws", self.turn)
            self.whisper("finds", self.turn, card=code)
        return self.discard

    def discard(self) -> Stage:
        held = self.table[hand(self.turn)]
        ways = arrangements(held)
        knocks = {
            code
            for way in ways
            for code in way.odd
            if may_go_down([c for c in way.odd if c != code], self.limit, self.standard)
        }
        cards = [code for code in by_suit(held, ACE_LOW) if code != self.taken]
        moves = [*cards, *(f"knock {code}" for code in cards if code in knocks)]
        if not self.standard and any(not way.odd for way in ways):
            moves.append(BIG_GIN)
        move = yield Ask(self.turn, moves, msg("ask.discard"), self.why_not, private=True)
        self.table.mark_new(hand(self.turn), 0)
        if move != BIG_GIN:
            self.table.move(move[-2:], hand(self.turn), DISCARDS)
            self.tell("discards", self.turn, card=move[-2:])
        if move not in cards:
            return self.go_down
        self.turn = 1 - self.turn
        self.turns += 1
        return self.void if len(self.table[STOCK]) == 2 or self.turns == _MOST_TURNS else self.draw

    def why_not(self, attempt: str) -> Msg:
        cards = [word for word in attempt.split() if word in self.table[hand(self.turn)]]
        if self.taken in cards:
            return msg("why.just-taken")
        if len(cards) != 1:
            return msg("why.one-card")
        return msg("why.deadwood" if self.standard else "why.one-odd", n=self.limit)

    def laid_down(self) -> tuple[Arrangement, Arrangement]:
        """The knocker's least deadwood, laid as is worst for the other; and the other's best answer."""
        ways = [
            way
            for way in arrangements(self.table[hand(self.turn)])
            if may_go_down(way.odd, self.limit, self.standard)
        ]
        pairs = (
            (way, best(self.table[hand(1 - self.turn)], self.standard, way.melds if way.odd else ()))
            for way in ways
        )
        return min(
            pairs, key=lambda pair: (count(pair[0].odd, self.standard), -count(pair[1].odd, self.standard))
        )

    def go_down(self) -> Stage:
        ours, theirs = self.laid_down()
        mine, other = (count(each.odd, self.standard) for each in (ours, theirs))
        winner, outcome, bonus = self.award(self.turn, mine, other)
        self.showdown = Showdown({self.turn: ours, 1 - self.turn: theirs}, winner, outcome, bonus)
        for seat in (0, 1):
            self.table.show(hand(seat))
        self.tell(f"wins.{outcome}", winner, n=self.gains[winner][-1])
        yield GONE_DOWN
        return self.next_deal

    def award(self, knocker: int, mine: int, other: int) -> tuple[int, str, int]:
        """Score for the two counts of deadwood; return the winner, the outcome and its bonus."""
        outcome = "gin" if not mine else "knock" if mine < other else "undercut"
        winner = 1 - knocker if outcome == "undercut" else knocker
        bonus = (_STANDARD_BONUS if self.standard else _BONUS)[outcome]
        self.gains[winner].append(bonus + abs(other - mine))
        return winner, outcome, bonus

    def match_is_over(self) -> bool:
        return max(self.scores()) >= self.target or self.deal >= self.deals

    def void(self) -> Stage:
        self.tell("void")
        yield VOIDED
        return self.next_deal

    def next_deal(self) -> Next:
        return self.finish() if self.match_is_over() else self.start

    def whole_rounds(self) -> int:
        return self.deal - 1

    def scores(self) -> list[int]:
        return [sum(gains) for gains in self.gains]
