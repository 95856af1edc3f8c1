"""A deal of a trick-taking game up to the first lead: its state, dealing, speaking and exchanging cards."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from compendium.engine import EVERYONE, NOBODY, Ask, Moment, Next, Shuffle, Stage, Step, hand
from compendium.games.packs import PACK_32
from compendium.games.tricks.ranking import NATURAL, Ranking
from compendium.games.tricks.scoring import ScoredDeals
from compendium.message import Msg, Text, msg

STOCK, TURN_UP, TRICK = "stock", "turn-up", "trick"
NO_TRUMPS = "no trumps"
PACK_30 = tuple(card for card in PACK_32 if card not in ("7S", "7C"))
DREW_CARDS = Moment("drew cards")


def won(seat: int) -> str:
    """The name of the pile of a seat's tricks."""
    return f"won {seat}"


def away(seat: int) -> str:
    """The name of the pile of a seat's discards, which that seat alone has seen."""
    return f"discards {seat}"


class Trick(NamedTuple):
    seats: tuple[int, ...]
    cards: tuple[str, ...]
    winner: int


@dataclass
class Exchange:
    seat: int
    least: int
    most: int
    draws: bool
    kept: str | None
    count: int = 0


class Deal(ScoredDeals):
    pack: Sequence[str] = PACK_32
    """Set in `prepare` where it depends on the number of players."""
    ranks: ClassVar[str] = NATURAL
    card_points: ClassVar[Mapping[str, int]] = {}
    """By rank, in the games where the cards in a trick count; see also `card_value`."""

    def prepare(self) -> None:
        super().prepare()
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(TURN_UP, EVERYONE)
        self.table.add_pile(TRICK, EVERYONE)
        for seat in range(self.players):
            self.table.add_pile(won(seat), NOBODY)
            self.table.add_pile(away(seat), [seat])
        self.clear_deal()

    def clear_deal(self) -> None:
        """Make the state of a deal that has not begun. A game adds its own."""
        self.awards, self.totals_before = {}, list(self.totals)
        self.turn = self.eldest
        self.set_trumps(None)
        self.turned: str | None = None
        """The card that was turned up, wherever it is now."""
        self.maker: int | None = None
        """Who has undertaken to win the deal, in the games where somebody does."""
        self.out: list[int] = []
        """The seats that sit out this deal."""
        self.said: dict[int, Text] = {}
        """Each seat's speech bubble. They vanish at the first lead and with every trick."""
        self.exchange: Exchange | None = None
        self.playing = False
        self.trick_count = 0
        """How many tricks the deal has, once they have begun."""
        self.trick_seats: list[int] = []
        self.tricks: list[Trick] = []
        self.verdict: Text = ""
        """How the deal came out, once it is booked."""
        self.story: Text = ""
        """The same, with what was played where the verdict does not say."""

    # Trumps, sides and points

    def set_trumps(self, suit: str | None) -> None:
        self.trump = suit
        self.ranking = self.ranking_for(suit)

    def ranking_for(self, suit: str | None) -> Ranking:
        """The ranking if this suit were trumps; computer players ask it to judge their bids."""
        return Ranking.of(self.ranks, suit)

    def held(self, seat: int) -> list[str]:
        return self.ranking.sorted(self.table[hand(seat)])

    def spouse(self, seat: int, card: str) -> str | None:
        """The queen to this king or the king to this queen, if the seat holds it."""
        other = {"K": "Q", "Q": "K"}.get(card[0], "") + card[1]
        return other if other in self.table[hand(seat)] else None

    def side(self, seat: int) -> Sequence[int]:
        """The seats whose tricks count together with this one's in this deal, itself included."""
        return self.team(seat)

    def in_play(self, first: int) -> list[int]:
        """The seats that take part in the deal, clockwise from this one."""
        return [seat for seat in self.round_from(first) if seat not in self.out]

    def taken(self, *seats: int) -> int:
        return sum(trick.winner in seats for trick in self.tricks)

    def played_by(self, *seats: int) -> list[str]:
        """In this deal, the trick on the table included."""
        return [
            card
            for players, cards in self.all_tricks()
            for seat, card in zip(players, cards, strict=True)
            if seat in seats
        ]

    def all_tricks(self) -> list[tuple[Sequence[int], Sequence[str]]]:
        """The seats and the cards of each, ending with the one on the table."""
        return [*((trick.seats, trick.cards) for trick in self.tricks), (self.trick_seats, self.table[TRICK])]

    def captured(self, *seats: int) -> list[str]:
        return [card for trick in self.tricks if trick.winner in seats for card in trick.cards]

    def card_value(self, card: str) -> int:
        return self.card_points.get(card[0], 0)

    def points(self, cards: Sequence[str]) -> int:
        return sum(map(self.card_value, cards))

    # Before the tricks

    def deal_cards(self, each: int) -> Step[None]:
        """The next deal, from a fresh shuffle; what is left is the stock."""
        self.deal += 1
        self.clear_deal()
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.table.deal(STOCK, [hand(seat) for seat in self.round_from(self.eldest)], each * self.players)
        self.tell("deals", self.dealer)

    def turn_up(self, *, gives_trumps: bool = True) -> str:
        """Turn the top card of the stock."""
        card = self.turned = self.table.draw(STOCK, TURN_UP)[0]
        self.tell("turns-up", self.dealer, card=card)
        if gives_trumps:
            self.set_trumps(card[1])
        return card

    def swap_seven(self, seat: int) -> None:
        """If the seat holds the seven of trumps and a trump is turned up, they change places."""
        seven, lying = f"7{self.trump}", self.table[TURN_UP]
        if lying and lying[0][1] == self.trump and seven in self.table[hand(seat)]:
            self.tell("swaps-seven", seat, card=self.table.draw(TURN_UP, hand(seat))[0])
            self.table.move(seven, hand(seat), TURN_UP)

    def choose(
        self, seat: int, moves: Sequence[str], prompt: Msg, why: Callable[[str], Msg | None] | None = None
    ) -> Step[str]:
        """Ask among `moves` that everyone knows, so that a sole answer makes itself."""

        def refusal(move: str) -> Msg | None:
            return (why and why(move)) or (msg("why.speak-first") if move in self.pack else None)

        move: str = yield Ask(seat, moves, prompt, refusal, private=True, forced=len(moves) == 1)
        return move

    def say(self, seat: int, words: Text) -> None:
        """In a bubble and in the log. For a move, the words are `name_of_move(move)`."""
        self.said[seat] = words
        self.tell("says", seat, what=words)

    def finds(self, seat: int, cards: Sequence[str]) -> None:
        """These cards have just come into the seat's hand, unseen by the others."""
        self.whisper("finds", seat, cards=cards)
        self.table.mark_new(hand(seat), len(cards))

    def begin_exchange(
        self, seat: int, least: int, most: int, *, draws: bool = True, kept: str | None = None
    ) -> Next:
        """The seat discards, draws as many if `draws`, and the game goes on with `after_exchange`.

        `most` is cut down to what the stock holds. `kept` is a turn-up just taken, which must stay.
        """
        most = min(most, len(self.table[STOCK])) if draws else most
        self.turn, self.exchange = seat, Exchange(seat, min(least, most), most, draws, kept)
        return self.discard if most else self.after_exchange

    def discard(self) -> Stage:
        exchange = self.exchange
        assert exchange
        seat, needed, room = exchange.seat, exchange.least - exchange.count, exchange.most - exchange.count
        moves = [card for card in self.held(seat) if card != exchange.kept]
        if needed <= 0:
            moves.append("done")
        prompt = msg("ask.discard-up-to", n=room) if needed <= 0 else msg("ask.discard", n=needed)

        def why(move: str) -> Msg | None:
            if move in ("done", exchange.kept):
                return msg("why.discard-more", n=needed) if move == "done" else msg("why.keep-turn-up")
            return msg("why.not-your-card") if move in self.pack else None

        move = yield Ask(seat, moves, prompt, why, private=True)
        if move != "done":
            self.table.move(move, hand(seat), away(seat))
            self.whisper("discards", seat, card=move)
            exchange.count += 1
            if exchange.count < exchange.most:
                return self.discard
        if exchange.kept:
            self.table.show_cards(hand(seat), [exchange.kept])
        if exchange.draws:
            self.say(seat, msg("takes-new", n=exchange.count) if exchange.count else msg("takes-none"))
            if exchange.count:
                self.finds(seat, self.table.draw(STOCK, hand(seat), exchange.count))
                yield DREW_CARDS
        return self.after_exchange

    @abstractmethod
    def after_exchange(self) -> "Stage | Next":
        """The stage after an exchange; `turn` is the seat that made it."""
