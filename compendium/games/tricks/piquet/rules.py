"""Piquet: exchange, compare three kinds of holding, then play for tricks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from compendium.engine import Moment, Next, Stage, Step, hand
from compendium.games.tricks.deal import Trick
from compendium.games.tricks.holdings import RISING, longest_suit, sequences
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import Msg, msg

CALLED = Moment("called")
COMPARED = Moment("compared")


class Holding(NamedTuple):
    merit: tuple[int, int]
    points: int
    call: Msg
    """It names no suit."""


def point(cards: Sequence[str]) -> list[Holding]:
    merit = longest_suit(cards)
    return [Holding(merit, merit[0], msg("cards", n=merit[0]))] if merit[0] >= 3 else []


def runs(cards: Sequence[str]) -> list[Holding]:
    return [
        Holding(
            (len(run), RISING.index(run[0][0])),
            len(run) + 10 if len(run) >= 5 else len(run),
            msg(f"run.{len(run)}", top=run[0][0]),
        )
        for run in sequences(cards)
    ]


def sets(cards: Sequence[str]) -> list[Holding]:
    counts = {rank: sum(card[0] == rank for card in cards) for rank in "TJQKA"}
    return [
        Holding((count, RISING.index(rank)), 3 if count == 3 else 14, msg(f"set.{count}", rank=rank))
        for rank, count in counts.items()
        if count >= 3
    ]


CLASSES: dict[str, Callable[[Sequence[str]], list[Holding]]] = {
    "point": point,
    "sequences": runs,
    "sets": sets,
}


class PiquetOptions(TrickOptions, kw_only=True):
    capot: int = 40


class Piquet(TrickGame):
    options: PiquetOptions
    partners = True
    announces = True
    each = 12
    pique = 30
    repique = 60

    def clear_deal(self) -> None:
        super().clear_deal()
        self.in_tricks = dict.fromkeys(self.teams(), 0)
        """Points for leads and tricks, which are awarded together at the end."""
        self.piqued = False
        self.classes: dict[str, tuple[int, int] | None] = {}
        """Who won each class compared so far, and for how much."""

    def count(self, seat: int) -> int:
        return self.gained(seat) + self.in_tricks[self.team(seat)]

    def start(self) -> Stage:
        yield from self.deal_cards(self.each)
        for seat in self.round_from(self.eldest) if self.players < 4 else ():
            if not any(card[0] in "JQK" for card in self.table[hand(seat)]):
                self.said[seat] = msg("for.carte-blanche")
                self.award(seat, 10, msg("for.carte-blanche"))
        return self.first_exchange()

    def first_exchange(self) -> Next:
        return self.begin_exchange(self.eldest, 0, 5)

    def after_exchange(self) -> Next:
        return self.compare if self.turn == self.dealer else self.begin_exchange(self.dealer, 0, 8)

    def compare(self) -> Stage:
        for name in CLASSES:
            yield from self.compare_class(name)
        self.said = {}
        return self.lead

    def compare_class(self, name: str) -> Step[None]:
        seats = self.round_from(self.eldest)
        held = [(seat, each) for seat in seats for each in CLASSES[name](self.table[hand(seat)])]
        held.sort(key=lambda pair: pair[1].merit, reverse=True)
        best = {self.team(seat) for seat, each in held if each.merit == held[0][1].merit}
        self.said, self.classes[name] = {}, None
        if len(best) != 1:
            self.tell("nobody-scores", kind=name)
            yield COMPARED
            return
        scoring = [(seat, each) for seat, each in held if self.team(seat) in best]
        if name == "point":
            # Of partners, only the better one's counts.
            scoring = scoring[:1]
        for seat, each in scoring:
            self.say(seat, each.call)
            yield CALLED
        winner, points = scoring[0][0], sum(each.points for _, each in scoring)
        self.said |= {seat: msg("good") for seat in seats if seat not in self.team(winner)}
        self.classes[name] = winner, points
        self.award(winner, points, msg(f"for.{name}"))
        self.reach_thirty(winner, self.repique, "for.repique")
        yield COMPARED

    def reach_thirty(self, seat: int, bonus: int, reason: str) -> None:
        alone = not any(self.count(other) for other in range(self.players) if other not in self.team(seat))
        if alone and self.count(seat) >= 30 and not self.piqued:
            self.piqued = True
            self.award(seat, bonus, msg(reason))

    def count_in_play(self, seat: int, points: int) -> None:
        self.in_tricks[self.team(seat)] += points
        self.reach_thirty(seat, self.pique, "for.pique")

    def after_card(self, seat: int, card: str) -> None:
        if len(self.trick_seats) == 1:
            self.count_in_play(seat, 1)

    def after_trick(self, trick: Trick) -> None:
        for_beating_the_lead = 0 if trick.winner == trick.seats[0] else 1
        for_the_last_trick = 1 if self.deal_is_over() else 0
        self.count_in_play(trick.winner, for_beating_the_lead + for_the_last_trick)

    def for_the_cards(self, tricks: int, others: Sequence[int]) -> tuple[int, str]:
        if tricks == self.each:
            return self.options.capot, "for.capot"
        return 10 if tricks > max(others) else 0, "for.cards"

    def score_deal(self) -> Stage:
        in_tricks, self.in_tricks = self.in_tricks, dict.fromkeys(self.teams(), 0)
        for team, points in in_tricks.items():
            self.award(team[0], points, msg("for.play"))
            others = [self.taken(*other) for other in self.teams() if other != team]
            bonus, reason = self.for_the_cards(self.taken(*team), others)
            self.award(team[0], bonus, msg(reason))
        counts = " : ".join(str(self.gained(team[0])) for team in self.teams())
        tricks = " : ".join(str(self.taken(*team)) for team in self.teams())
        yield from self.book(msg("title", counts=counts), played=msg("played", tricks=tricks))
        return self.next_deal
