"""Skat: an auction, then one against two."""

from collections.abc import Callable, Sequence
from typing import Literal

from compendium.engine import NOBODY, Ask, InPublic, Moment, Next, Stage, hand, name_of_move
from compendium.games.tricks.deal import STOCK, TRICK, won
from compendium.games.tricks.ranking import ACE_TEN_POINTS, TRUMPS
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.games.tricks.skat.value import (
    GAMES,
    JACKS,
    LADDER,
    NULL_VALUES,
    Contract,
    Reckoning,
    ranking_of,
    reckon,
)
from compendium.message import Msg, msg

SKAT, RAMSCH = "skat", "ramsch"
PASSED_IN = Moment("passed in")


class SkatOptions(TrickOptions, kw_only=True):
    kontra: bool
    ramsch: bool
    rules: Literal["leaflet", "international"]


class Skat(TrickGame):
    options: SkatOptions
    card_points = ACE_TEN_POINTS

    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(SKAT, NOBODY)
        self.international = self.options.rules == "international"

    def clear_deal(self) -> None:
        super().clear_deal()
        self.contract = Contract()
        self.declarer: int | None = None
        self.ranking = ranking_of("grand")
        self.listener, self.bidder = self.eldest, self.left_of(self.eldest)
        self.has_bid: list[int] = []
        self.reckoning: Reckoning | None = None

    def start(self) -> Stage:
        yield from self.deal_cards(10)
        self.table.lift(STOCK, SKAT)
        return self.bid

    def side(self, seat: int) -> Sequence[int]:
        alone = self.declarer in (None, seat)
        return [seat] if alone else [other for other in range(3) if other != self.declarer]

    # The auction

    def bid(self) -> Stage:
        higher = [f"bid {value}" for value in LADDER if value > self.contract.bid][:1]
        prompt = msg("ask.bid", to=self.listener) if self.listener != self.bidder else msg("ask.last-chance")
        move = yield from self.choose(self.bidder, [*higher, "pass"], prompt, _only("why.bid"))
        if move == "pass":
            return self._drop_out(self.bidder, stays=self.listener)
        self.contract.bid = int(move.split()[1])
        self._say(self.bidder, move, "bids")
        return self.listen if self.listener != self.bidder else self._win_auction(self.bidder)

    def listen(self) -> Stage:
        prompt = msg("ask.hold", n=self.contract.bid)
        move = yield Ask(self.listener, ["hold", "pass"], prompt, _only("why.hold"), private=True)
        if move == "pass":
            return self._drop_out(self.listener, stays=self.bidder)
        self._say(self.listener, "hold", "holds")
        return self.bid

    def _say(self, seat: int, move: str, event: str) -> None:
        self.said[seat] = name_of_move(move)
        self.has_bid.append(seat)
        self.tell(event, seat, n=self.contract.bid)

    def _drop_out(self, seat: int, stays: int) -> Next:
        self.said[seat] = name_of_move("pass")
        self.tell("passes", seat)
        if seat == stays:
            return self.all_passed
        if self.dealer not in (seat, stays):
            self.listener, self.bidder = stays, self.dealer
        elif self.contract.bid:
            return self._win_auction(stays)
        else:
            self.listener = self.bidder = stays
        return self.bid

    def _win_auction(self, seat: int) -> Next:
        self.declarer, self.said = seat, {}
        self.tell("declarer", seat, n=self.contract.bid)
        return self.offer_skat

    def all_passed(self) -> Stage:
        yield PASSED_IN
        if not self.options.ramsch:
            self.tell("passed-in")
            yield from self.book(msg("passed-in.title"), played=msg("passed-in.title"))
            return self.next_deal
        self.contract.game = RAMSCH
        self.tell("ramsch")
        return self.lead

    # The declarer's game

    @property
    def soloist(self) -> int:
        assert self.declarer is not None
        return self.declarer

    def offer_skat(self) -> Stage:
        move = yield Ask(self.soloist, ["pick up", "hand"], msg("ask.skat"), _only("why.skat"), private=True)
        self.contract.hand = move == "hand"
        self.tell("plays-hand" if self.contract.hand else "picks-up", self.soloist)
        if self.contract.hand:
            return self.name_game
        self.finds(self.soloist, self.table.lift(SKAT, hand(self.soloist)))
        return self.discard

    def discard(self) -> Stage:
        prompt = msg("ask.skat-discard", n=2 - len(self.table[SKAT]))
        card = yield Ask(self.soloist, self.held(self.soloist), prompt, _only("why.discard"), private=True)
        self.table.move(card, hand(self.soloist), SKAT)
        self.whisper("discards", self.soloist, card=card)
        return self.name_game if len(self.table[SKAT]) == 2 else self.discard

    def name_game(self) -> Stage:
        contract = self.contract
        prompt = msg("ask.game", n=contract.bid)
        contract.game = yield Ask(self.soloist, self.games(), prompt, self._why_not_declared, private=True)
        self.ranking = ranking_of(contract.game)
        self.tell("names", self.soloist, game=contract.game)
        return self.announce

    def announcements(self) -> list[str]:
        contract = self.contract
        if contract.game == "null":
            choices = {"play": False, "ouvert": True}
            return [
                move for move, open_ in choices.items() if NULL_VALUES[contract.hand, open_] >= contract.bid
            ]
        if self.international:
            return ["play", "schneider", "schwarz", "ouvert"] if contract.hand else ["play"]
        return ["play", "schneider", "schwarz", "ouvert", "schneider ouvert", "schwarz ouvert"]

    def announce(self) -> Stage:
        contract, moves = self.contract, self.announcements()
        prompt = msg("ask.announce-null" if contract.game == "null" else "ask.announce")
        move = yield from self.choose(self.soloist, moves, prompt, self._why_not_declared)
        self.undertake(move)
        if contract.ouvert:
            self.table.show(hand(self.soloist))
        if move != "play":
            self.tell("announces", self.soloist, what=name_of_move(move))
        self.turn = self.left_of(self.soloist)
        return self.kontra if self.options.kontra else self.lead

    def undertake(self, announcement: str) -> None:
        contract = self.contract
        contract.ouvert = announcement.endswith("ouvert")
        contract.announced = announcement.split()[0] if announcement.startswith("sch") else ""
        if contract.ouvert and self.international and contract.game != "null":
            contract.announced = "schwarz"

    def games(self) -> list[str]:
        return [
            game
            for game in GAMES
            if game != "null" or NULL_VALUES[self.contract.hand, True] >= self.contract.bid
        ]

    def kontras(self) -> list[str]:
        may_threaten = self.contract.game != "null" and not self.contract.announced and not self.international
        return ["kontra", "kontra schneider", "kontra schwarz"] if may_threaten else ["kontra"]

    def double(self, kontra: str) -> None:
        self.contract.doubling, self.contract.threatened = 2, kontra.removeprefix("kontra").strip()

    def _why_not_declared(self, move: str) -> Msg | None:
        if move == "null" or (move == "play" and self.contract.game == "null"):
            return msg("why.null-too-low", n=self.contract.bid)
        if move.startswith(("sch", "ouvert")) and self.contract.game and not self.contract.hand:
            return msg("why.only-hand") if self.international and self.contract.game != "null" else None
        return msg("why.declare") if move in self.pack else None

    def kontra(self) -> Stage:
        seat = self.turn
        if seat == self.declarer:
            return self.lead
        if seat in self.has_bid:
            moves = ["pass", *self.kontras()]
            aloud = InPublic(msg("aloud.kontra"), "pass")
            move = yield Ask(
                seat, moves, msg("ask.kontra"), _only("why.kontra"), private=True, in_public=aloud
            )
            if move != "pass":
                self.double(move)
                self.said[seat] = name_of_move(move)
                self.tell("announces", seat, what=name_of_move(move))
                return self.re
        self.turn = self.left_of(seat)
        return self.kontra

    def re(self) -> Stage:
        aloud = InPublic(msg("aloud.re"), "pass")
        move = yield Ask(
            self.soloist, ["pass", "re"], msg("ask.re"), _only("why.re"), private=True, in_public=aloud
        )
        if move == "re":
            self.contract.doubling = 4
            self.tell("announces", self.soloist, what=name_of_move("re"))
        return self.lead

    # The tricks and the score

    def why_not_played(self, card: str, duty: str) -> Msg:
        led = self.table[TRICK][0]
        if card in JACKS and card[1] == led[1] and self.ranking.suit(card) == TRUMPS:
            return msg("why.jack-is-trump", suit=led[1])
        return super().why_not_played(card, duty)

    def deal_is_over(self) -> bool:
        return super().deal_is_over() or (self.contract.game == "null" and self.turn == self.declarer)

    def card_points_of(self, seat: int) -> int:
        """The skat counts for the declarer, and in Ramsch for whoever takes the last trick."""
        has_skat = seat == (self.turn if self.declarer is None else self.declarer)
        return self.points([*self.table[won(seat)], *(self.table[SKAT] if has_skat else ())])

    def score_deal(self) -> Stage:
        self.table.show(SKAT)
        self.tell("skat-was", cards=list(self.table[SKAT]))
        if self.declarer is None:
            gains = [-self.card_points_of(seat) for seat in range(3)]
            yield from self.book(msg("ramsch.title"), gains, msg("game.ramsch"))
            return self.next_deal

        seat, name = self.declarer, self.contract.name()
        cards = [*self.played_by(seat), *self.table[SKAT]]
        self.reckoning = reckon(
            self.contract, cards, self.card_points_of(seat), self.taken(seat), self.international
        )
        score = self.reckoning.score
        outcome = "wins" if score > 0 else "loses"
        self.tell(outcome, seat, n=abs(score))
        gains = [score if other == seat else 0 for other in range(3)]
        yield from self.book(msg(f"{outcome}.title", who=seat, game=name), gains, name)
        return self.next_deal

    # Bidding up to a limit

    def follow_order(self, value: int, moves: Sequence[str]) -> str | None:
        """Speak for a person in the auction, up to their limit."""
        if self.declarer is not None or self.playing:
            return None
        price = (
            self.contract.bid if "hold" in moves else next((v for v in LADDER if v > self.contract.bid), 999)
        )
        return moves[0] if price <= value else "pass"


def _only(key: str) -> Callable[[str], Msg]:
    return lambda _: msg(key)
