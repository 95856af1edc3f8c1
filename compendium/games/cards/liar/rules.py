"""Liar: each card goes face down as the next rank, and anyone may doubt it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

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
    hand,
    read_position,
)
from compendium.games.packs import PACK_32, PACK_52, RANKS, by_rank, rest_of
from compendium.message import Msg, msg

BELIEVE, LIAR = "believe", "liar"
LEAD, PILE = "lead", "pile"
ASIDE = "aside"
"""The pack while it is dealt, and the cards that a given position leaves out."""
CALLED = Moment("called")
CARD_TURNED = Moment("card turned")


class Position(Struct, forbid_unknown_fields=True):
    """Seat 0 starts a new pile with any card."""

    hands: list[list[str]]
    laid: int = 0


@dataclass
class Reputation:
    """What the turned cards have shown of a player."""

    caught: int = 0
    cleared: int = 0
    right_calls: int = 0
    wrong_calls: int = 0


class LiarOptions(Options):
    claim: Literal["rank", "suit"]
    callers: Literal["everyone", "next"]
    restart: Literal["winner", "loser"]
    card_limit: int


class Liar(Game):
    options: LiarOptions
    lowest_wins = True

    def prepare(self) -> None:
        self.pack = PACK_32 if self.players <= 4 else PACK_52
        self.ranks = RANKS[-len(self.pack) // 4 :]
        self.by_suit = self.options.claim == "suit"
        self.limit = self.options.card_limit
        self.table.add_hands(self.players)
        self.table.add_pile(LEAD, EVERYONE)
        self.table.add_pile(PILE, NOBODY)
        self.table.add_pile(ASIDE, NOBODY)
        self.turn = self.laid = self.laps = 0
        self.have_laid: set[int] = set()
        """In this lap, which a challenge may send round again."""
        self.claim = ""
        """The rank or suit that the latest card is, or is said to be; empty while there is no pile."""
        self.claimant: int | None = None
        """Who laid the top card, if it lies face down."""
        self.answers: dict[int, str] = {}
        self.asked: int | None = None
        self.verdict: bool | None = None
        """Whether the challenged card is true, while it lies turned."""
        self.reputations = [Reputation() for _ in range(self.players)]

    def start(self) -> Stage:
        self.table.put_pack(ASIDE, (yield Shuffle(self.pack)))
        self.table.deal(ASIDE, [hand(seat) for seat in range(self.players)], len(self.pack))
        if self.by_suit:
            return self.lead
        self.turn = next(seat for seat in range(self.players) if self.sevens(seat))
        return self.lead_a_seven

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        if len(given.hands) != self.players or not all(given.hands) or not 0 <= given.laid < self.limit:
            raise ValueError("the position is some cards for each seat, and fewer laid than the limit")
        self.table.put(ASIDE, rest_of(self.pack, (card for cards in given.hands for card in cards)))
        for seat, cards in enumerate(given.hands):
            self.table.put(hand(seat), cards)
        self.laid = given.laid
        return self.lead

    def lead_a_seven(self) -> Stage:
        sevens = self.sevens(self.turn)
        card = yield Ask(self.turn, sevens, msg("ask.seven"), self.why_not, private=True)
        return self.lay_face_up(card)

    def lead(self) -> Stage:
        cards = self.held(self.turn)
        card = yield Ask(self.turn, cards, msg("ask.lead"), self.why_not, private=True)
        return self.lay_face_up(card)

    def lay_face_up(self, card: str) -> Next:
        self.table.move(card, hand(self.turn), LEAD)
        self.claim = self.quality(card)
        self.laid += 1
        self.tell("leads", self.turn, card=card)
        return self.go_on(self.left_of(self.turn))

    def lay_face_down(self) -> Stage:
        claim = self.claim_after(1)
        prompt = msg("ask.lay", claim=claim)
        card = yield Ask(self.turn, self.held(self.turn), prompt, self.why_not, private=True)
        self.table.move(card, hand(self.turn), PILE)
        self.claim, self.claimant, self.answers = claim, self.turn, {}
        self.laid += 1
        self.whisper("really", self.turn, card=card)
        self.tell("claims", self.turn, claim=claim)
        return self.doubt

    def doubt(self) -> Stage:
        others = self.round_from(self.turn)[1:]
        callers = others[:1] if self.options.callers == "next" else others
        for seat in callers:
            self.asked = seat
            prompt = msg("ask.doubt", claim=self.claim)
            self.answers[seat] = yield Ask(seat, [BELIEVE, LIAR], prompt, lambda _: msg("why.answer"))
            if self.answers[seat] == LIAR:
                return self.challenge
        self.asked = None
        if len(callers) == 1:
            self.tell("believes", callers[0])
        else:
            self.tell("all-believe")
        return self.go_on(self.left_of(self.turn))

    def challenge(self) -> Stage:
        assert self.asked is not None
        accuser, card = self.asked, self.table[PILE][-1]
        self.tell("calls", accuser)
        yield CALLED
        self.table.show(PILE, top=1)
        self.verdict = self.quality(card) == self.claim
        self.note_verdict(accuser, self.verdict)
        self.tell("true" if self.verdict else "false", self.turn, card=card)
        yield CARD_TURNED
        right, wrong = (self.turn, accuser) if self.verdict else (accuser, self.turn)
        taken = self.table.lift(LEAD, hand(wrong)) + self.table.lift(PILE, hand(wrong))
        self.table.forget(hand(seat) for seat in range(self.players) if seat != wrong)
        self.tell("takes", wrong, n=len(taken))
        self.claim, self.answers = "", {}
        self.claimant = self.asked = self.verdict = None
        return self.go_on(right if self.options.restart == "winner" else wrong)

    def note_verdict(self, accuser: int, true: bool) -> None:
        if true:
            self.reputations[self.turn].cleared += 1
            self.reputations[accuser].wrong_calls += 1
        else:
            self.reputations[self.turn].caught += 1
            self.reputations[accuser].right_calls += 1

    def go_on(self, seat: int) -> Next:
        """The latest card is settled: the match ends, or this seat lays the next."""
        if not self.table[hand(self.turn)]:
            self.tell("out", self.turn)
            return self.finish()
        if self.laid >= self.limit:
            self.tell("limit", n=self.limit)
            return self.finish()
        self.have_laid.add(self.turn)
        if len(self.have_laid) == self.players:
            self.laps, self.have_laid = self.laps + 1, set()
        self.turn = seat
        return self.lay_face_down if self.claim else self.lead

    def quality(self, card: str) -> str:
        """The side of a card that claims are about."""
        return card[1] if self.by_suit else card[0]

    def claim_after(self, cards: int, claim: str = "") -> str:
        """What is claimed so many cards after this claim, or after the latest."""
        claim = claim or self.claim
        return claim if self.by_suit else self.ranks[(self.ranks.index(claim) + cards) % len(self.ranks)]

    def held(self, seat: int) -> list[str]:
        return by_rank(self.table[hand(seat)])

    def sevens(self, seat: int) -> list[str]:
        return [card for card in self.held(seat) if card[0] == "7"]

    def why_not(self, move: str) -> Msg:
        if move in self.table[hand(self.turn)]:
            return msg("why.seven")
        return msg("why.not-your-card" if move in PACK_52 else "why.lay")

    def whole_rounds(self) -> int:
        return self.laps

    def scores(self) -> Sequence[int]:
        return [len(self.table[hand(seat)]) for seat in range(self.players)]
