"""What the trick-taking games share: dealing, playing to a trick, and the score sheet."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import msgspec

from compendium.engine import (
    EVERYONE,
    NOBODY,
    Ask,
    Beat,
    Game,
    Next,
    Shuffle,
    Stage,
    Step,
    hand,
    read_position,
)
from compendium.games.packs import PACK_32
from compendium.games.tricks.ranking import NATURAL, Ranking
from compendium.layout import Cell, Row, Sheet
from compendium.message import Msg, Text, msg

STOCK, TRICK = "stock", "trick"


def won(seat: int) -> str:
    """The name of the pile of a seat's tricks."""
    return f"won {seat}"


class Trick(NamedTuple):
    seats: tuple[int, ...]
    cards: tuple[str, ...]
    winner: int


class Standing(msgspec.Struct, forbid_unknown_fields=True):
    """A given position: the match before one of its deals."""

    scores: list[int]
    deal: int = 1


class TrickGame(Game):
    """A game fills in `start`, which deals, and `score_deal`; `lead` plays the tricks between them."""

    pack: ClassVar[Sequence[str]] = PACK_32
    card_points: ClassVar[Mapping[str, int]] = {}
    """By rank, in the games where the cards in a trick count."""

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(TRICK, EVERYONE)
        for seat in range(self.players):
            self.table.add_pile(won(seat), NOBODY)
        self.totals = [0] * self.players
        self.deal = 0
        self.ranking = Ranking(NATURAL)
        self.turn = 0
        self.trick_seats: list[int] = []
        self.tricks: list[Trick] = []
        self.ledger: list[tuple[Text, list[int]]] = []
        """What was played in each deal, and what each seat scored."""

    def arrange(self, position: Any) -> Next:
        standing = read_position(position, Standing)
        if len(standing.scores) != self.players or standing.deal < 1:
            raise ValueError("the position is a score for each seat, and the number of the deal from 1")
        self.totals, self.deal = standing.scores, standing.deal - 1
        return self.start

    @property
    def eldest(self) -> int:
        return (self.deal - 1) % self.players

    @property
    def dealer(self) -> int:
        return (self.eldest - 1) % self.players

    def scores(self) -> list[int]:
        return self.totals

    def held(self, seat: int) -> list[str]:
        return self.ranking.sorted(self.table[hand(seat)])

    def taken(self, *seats: int) -> int:
        return sum(trick.winner in seats for trick in self.tricks)

    def points(self, cards: Sequence[str]) -> int:
        return sum(self.card_points.get(card[0], 0) for card in cards)

    def side(self, seat: int) -> Sequence[int]:
        """The seats that play together with this one, itself included."""
        return [seat]

    def deal_cards(self, each: int) -> Step[None]:
        """The next deal, from a fresh shuffle; what is left is the stock."""
        self.deal += 1
        self.tricks = []
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.table.deal(STOCK, [hand(seat) for seat in self.round_from(self.eldest)], each * self.players)
        self.tell("deals", self.dealer)

    def lead(self) -> Next:
        self.turn = self.eldest
        return self.play_card

    def play_card(self) -> Stage:
        seat, trick = self.turn, self.table[TRICK]
        held = self.held(seat)
        playable = self.ranking.playable(held, trick)
        led = self.ranking.suit(trick[0]) if trick else None
        follows = led == self.ranking.suit(playable[0])
        prompt = msg("ask.lead") if led is None else msg("ask.follow" if follows else "ask.void", suit=led)

        def why(card: str) -> Msg | None:
            if card in held:
                return self.must_follow(card)
            return msg("why.not-your-card") if card in self.pack else None

        card = yield Ask(seat, playable, prompt, why, private=True, forced=len(held) == 1)
        self.tell("plays" if trick else "leads", seat, card=card)
        self.table.move(card, hand(seat), TRICK)
        self.trick_seats.append(seat)
        self.turn = self.left_of(seat)
        return self.collect if len(trick) == self.players else self.play_card

    def must_follow(self, card: str) -> Msg:
        return msg("why.follow", suit=self.ranking.suit(self.table[TRICK][0]))

    def collect(self) -> Stage:
        cards = tuple(self.table[TRICK])
        self.turn = self.trick_seats[self.ranking.winner(cards)]
        self.tell("takes-points", self.turn, cards=cards, n=self.points(cards))
        yield Beat(900)
        self.tricks.append(Trick(tuple(self.trick_seats), cards, self.turn))
        self.table.lift(TRICK, won(self.turn))
        self.trick_seats = []
        return self.score_deal if self.deal_is_over() else self.play_card

    def deal_is_over(self) -> bool:
        return not self.table[hand(self.turn)]

    @abstractmethod
    def score_deal(self) -> Stage:
        """Enter the deal with `book`, then go on to the next or finish."""

    def book(self, played: Text, gains: Sequence[int], title: Text, sums: Sequence[Row]) -> Step[None]:
        """Write a deal on the score sheet, and show everyone its `sums` (two columns) and the new totals."""
        self.totals = [total + gain for total, gain in zip(self.totals, gains, strict=True)]
        self.ledger.append((msg("numbered", n=self.deal, what=played), list(gains)))
        head = Row(
            [
                Cell(msg("player-column"), style="soft"),
                *(Cell(msg(k), style="soft") for k in ("this-deal", "total")),
            ],
            ruled=True,
        )
        lines = [
            Row(
                [Cell(msg("name", who=seat), seat), signed(gain), Cell(self.totals[seat], style="bold")],
                lit=gain != 0,
            )
            for seat, gain in enumerate(gains)
        ]
        yield Beat(400, Sheet(title, [*sums, head, *lines], (1.15, 1, 1), "l"))

    def account(self) -> Sheet:
        names = (Cell(msg("name", who=seat), seat, style="bold") for seat in range(self.players))
        deals = (Row([played, *map(signed, gains)]) for played, gains in self.ledger)
        totals = Row(
            [Cell(text, style="bold") for text in (msg("total"), *self.totals)], ruled=True, lit=True
        )
        return Sheet(None, [Row(["", *names]), *deals, totals], (1.7, *[1] * self.players), "lc", grid=True)


def signed(gain: int) -> Text:
    return f"+{gain}" if gain > 0 else gain or "–"
