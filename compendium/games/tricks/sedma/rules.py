"""Sedma: a seven or a card of the rank led kills, and a beaten leader may go on."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Literal

from msgspec import Struct

from compendium.engine import Ask, Next, Stage, hand, read_position
from compendium.games.packs import PACK_32, rest_of
from compendium.games.tricks.deal import STOCK, TRICK, Trick
from compendium.games.tricks.ranking import NO_DUTIES, Ranking
from compendium.games.tricks.rules import TRICK_IS_FULL, TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.games.tricks.sedma.killing import (
    ALL_POINTS,
    BURNT,
    LAST_TRICK,
    POINTS,
    SEVEN,
    Killing,
    game_points,
    is_burnt,
    kills,
)
from compendium.message import Msg, Text, msg

DONE = "done"
HAND_SIZE = 4


class SedmaOptions(TrickOptions, kw_only=True):
    burnt: bool
    go_on: Literal["when-beaten", "always"]


class Position(Struct, forbid_unknown_fields=True):
    """Before a lead in the first deal. Cards not named are gone."""

    hands: list[list[str]]
    stock: list[str] = []
    points: list[int] = []
    tricks: list[int] = []
    scores: list[int] = []
    to_move: int = 0


class Sedma(TrickGame):
    options: SedmaOptions
    partners = True
    duties = NO_DUTIES
    draws = True
    card_points = POINTS

    def prepare(self) -> None:
        self.opener = 0
        """Who leads to the first trick of the deal."""
        super().prepare()
        if self.players == 3:
            self.pack = tuple(rest_of(PACK_32, ["8C", "8D"]))

    def clear_deal(self) -> None:
        super().clear_deal()
        self.given_points, self.given_tricks = [0] * self.players, [0] * self.players
        """What was taken before a given position."""

    @property
    def eldest(self) -> int:
        return self.opener

    def ranking_for(self, suit: str | None) -> Ranking:
        return Killing("7ATKQJ98")

    def start(self) -> Stage:
        yield from self.deal_cards(HAND_SIZE)
        return self.lead

    def arrange(self, position: Any) -> Next:
        given, seats = read_position(position, Position), range(self.players)
        cards = [*chain(*given.hands), *given.stock]
        rest_of(self.pack, cards)
        size = len(given.hands[0]) if given.hands else 0
        if [len(held) for held in given.hands] != [size] * self.players or not 0 < size <= HAND_SIZE:
            raise ValueError("the position has one to four cards for each seat, and as many for all")
        if len(given.stock) % self.players or (given.stock and size < HAND_SIZE):
            raise ValueError("a stock goes round evenly, and while there is one each seat holds four cards")
        counts = (given.points, given.tricks, given.scores)
        if any(len(each) not in (0, self.players) or min(each, default=0) < 0 for each in counts):
            raise ValueError("points, tricks and scores each have a number from 0 for every seat")
        if sum(given.points) + self.points(cards) + LAST_TRICK > ALL_POINTS:
            raise ValueError(f"a deal has only {ALL_POINTS} points")
        if given.to_move not in seats:
            raise ValueError(f"there is no seat {given.to_move}")
        self.set_totals(given.scores or self.totals)
        self.deal, self.opener = 1, given.to_move
        self.clear_deal()
        self.given_points = given.points or self.given_points
        self.given_tricks = given.tricks or [1] * self.players
        for seat in seats:
            self.table.put(hand(seat), given.hands[seat])
        self.table.put_pack(STOCK, given.stock)
        return self.lead

    def holder(self) -> int:
        """Who would take the trick as it lies."""
        return self.trick_seats[self.ranking.winner(self.table[TRICK])]

    def may_stop(self) -> bool:
        """The trick has come round to its leader."""
        return bool(self.trick_seats) and len(self.trick_seats) % self.players == 0

    def play_card(self) -> Stage:
        seat, trick = self.turn, self.table[TRICK]
        moves = self.held(seat)
        if self.may_stop():
            moves = [*(card for card in moves if kills(card, trick[0])), DONE]
        # A leader who cannot go on is asked all the same, as skipping would tell.
        forced = len(self.held(seat)) == 1 and not self.may_stop()
        move = yield Ask(seat, moves, self.prompt(), self.why_not, private=True, forced=forced)
        if move == DONE:
            self.tell("stops", seat)
            return self.collect
        self.lay(seat, move)
        if self.options.burnt and is_burnt(self.table[TRICK]):
            self.tell("burns", seat)
            yield TRICK_IS_FULL
            return self.score_deal
        self.turn = self.left_of(seat)
        if not self.may_stop():
            return self.play_card
        is_asked = self.options.go_on == "always" or self.holder() not in self.side(self.turn)
        return self.play_card if is_asked and self.held(self.turn) else self.collect

    def lay(self, seat: int, card: str) -> None:
        if trick := self.table[TRICK]:
            self.tell("kills" if kills(card, trick[0]) else "plays", seat, card=card)
        else:
            self.tell("leads", seat, card=card)
        self.table.move(card, hand(seat), TRICK)
        self.table.mark_new(hand(seat), 0)
        self.trick_seats.append(seat)

    def prompt(self) -> Msg:
        if not (trick := self.table[TRICK]):
            return msg("ask.lead")
        return msg(
            "ask.go-on" if self.may_stop() else "ask.add", killers=self.killers(), n=self.points(trick)
        )

    def killers(self) -> Msg:
        rank = self.table[TRICK][0][0]
        return msg("killers.seven") if rank == SEVEN else msg("killers", rank=rank)

    def why_not(self, attempt: str) -> Msg | None:
        if attempt in self.held(self.turn):
            return msg("why.must-kill", killers=self.killers())
        if attempt == DONE:
            return msg("why.play-a-card")
        return msg("why.not-your-card") if attempt in PACK_32 else None

    def after_trick(self, trick: Trick) -> None:
        """All have drawn one card, and after a longer trick they draw on."""
        each = min(HAND_SIZE - len(self.held(self.turn)), len(self.table[STOCK]) // self.players)
        hands = [hand(seat) for seat in self.round_from(self.turn)]
        drawn = len(self.table.new_cards(hands[0]))
        self.table.deal(STOCK, hands, each * self.players)
        for name in hands:
            self.table.mark_new(name, drawn + each)

    def taken(self, *seats: int) -> int:
        return super().taken(*seats) + sum(self.given_tricks[seat] for seat in seats)

    def in_tricks(self, *seats: int) -> int:
        """The points of their aces and tens."""
        return self.points(self.captured(*seats)) + sum(self.given_points[seat] for seat in seats)

    def deal_points(self, team: Sequence[int]) -> int:
        """Once the last trick is taken."""
        return self.in_tricks(*team) + (LAST_TRICK if self.tricks[-1].winner in team else 0)

    def hidden_piles(self) -> list[tuple[Text, str]]:
        return []

    def score_deal(self) -> Stage:
        teams = self.teams()
        if self.trick_seats:
            outcome, gains = self.burnt_by(self.trick_seats[-1])
        else:
            outcome, gains = self.counted(
                [*map(self.deal_points, teams)], [self.taken(*team) for team in teams]
            )
        yield from self.book(verdict_of(outcome, gains), gains, msg(f"played.{outcome}"))
        self.pass_the_lead(gains)
        return self.next_deal

    def burnt_by(self, burner: int) -> tuple[str, list[int]]:
        """This and the next give the outcome's name and each seat's gain."""
        return "burnt", [BURNT if seat in self.team(burner) else 0 for seat in range(self.players)]

    def counted(self, points: Sequence[int], tricks: Sequence[int]) -> tuple[str, list[int]]:
        prizes = game_points(points, tricks)
        gains = [prizes[self.teams().index(self.team(seat))] for seat in range(self.players)]
        return ("level", "most", "all-points", "all-tricks")[max(prizes)], gains

    def pass_the_lead(self, gains: Sequence[int]) -> None:
        """A winner leads to the next deal."""
        following = self.round_from(self.left_of(self.opener))
        self.opener = next((seat for seat in following if gains[seat]), following[0])


def verdict_of(outcome: str, gains: Sequence[int]) -> Msg:
    return msg(f"title.{outcome}", who=[seat for seat, gain in enumerate(gains) if gain])
