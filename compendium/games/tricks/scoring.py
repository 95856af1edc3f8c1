"""A match of several deals: whose deal it is, and the scores."""

from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec

from compendium.engine import Game, Moment, Next, Options, Stage, read_position
from compendium.message import Msg, Text, msg

ALL_PASSED = Moment("all passed")


class TrickOptions(Options):
    """A match lasts so many deals, or until a score reaches the target; 0 where it does not."""

    deals: int = 0
    target: int = 0


class Standing(msgspec.Struct, forbid_unknown_fields=True):
    """A given position: the match before one of its deals."""

    scores: list[int]
    deal: int = 1


def signed(gain: int) -> Text:
    return f"+{gain}" if gain > 0 else gain or "–"


class ScoredDeals(Game):
    options: TrickOptions
    partners: ClassVar[bool] = False
    """When there are four, seats 0 and 2 play against 1 and 3, and each has the side's score."""
    wins_at_once: ClassVar[bool] = False
    """Reaching the target stops all play and scoring."""
    void_remark = "void.deal"

    def prepare(self) -> None:
        self.totals = [0] * self.players
        self.deal = 0
        self.passed_deals = 0
        self.ledger: list[tuple[Text, list[int]]] = []
        """What was played in each deal, and what each seat scored."""
        self.awards: dict[tuple[int, Msg], int] = {}
        """What has been scored in this deal, by seat and reason."""
        self.totals_before = list(self.totals)

    def arrange(self, position: Any) -> Next:
        standing = read_position(position, Standing)
        if len(standing.scores) != self.players or standing.deal < 1:
            raise ValueError("the position is a score for each seat, and the number of the deal from 1")
        self.set_totals(standing.scores)
        self.deal = standing.deal - 1
        if self.match_is_over():
            raise ValueError("in this position the match is over")
        return self.start

    def set_totals(self, scores: list[int]) -> None:
        """Those of a given position."""
        if any(scores[team[0]] != scores[team[-1]] for team in self.teams()):
            raise ValueError("partners have the same score")
        self.totals = scores

    @property
    def eldest(self) -> int:
        return (self.deal + self.passed_deals - 1) % self.players

    @property
    def dealer(self) -> int:
        return (self.eldest - 1) % self.players

    @property
    def target(self) -> int:
        return self.options.target

    @property
    def deals(self) -> int:
        return self.options.deals

    def team(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.partners and self.players == 4 else (seat,)

    def scores(self) -> list[int]:
        return self.totals

    def whole_rounds(self) -> int:
        return self.deal + self.passed_deals - 1

    def void_round(self) -> None:
        self.totals, self.awards = list(self.totals_before), {}

    def award(self, seat: int, points: int, reason: Msg) -> None:
        """Score for the seat's team now, in the log and on the deal's sheet, unless the match is decided."""
        if not points or self.is_decided():
            return
        for member in self.team(seat):
            self.totals[member] += points
        self.awards[seat, reason] = self.awards.get((seat, reason), 0) + points
        self.tell("scores", seat, what=reason, gain=signed(points))

    def gained(self, seat: int) -> int:
        """What the seat's team has scored in this deal so far."""
        return self.totals[seat] - self.totals_before[seat]

    def is_decided(self) -> bool:
        """Whether somebody has won at once."""
        return self.wins_at_once and max(self.totals) >= self.target

    def match_is_over(self) -> bool:
        return self.is_decided() or 0 < self.deals <= self.deal or 0 < self.target <= max(self.totals)

    def next_deal(self) -> Next:
        return self.finish() if self.match_is_over() else self.start

    def all_passed(self) -> Stage:
        """The next dealer deals, and this deal does not count."""
        self.tell("all-pass")
        yield ALL_PASSED
        self.deal, self.passed_deals = self.deal - 1, self.passed_deals + 1
        return self.start

    def enter_deal(self, played: Text, gains: Sequence[int]) -> None:
        """Enter the awards, and any further `gains`, in the ledger."""
        for seat, gain in enumerate(gains):
            self.totals[seat] += gain
        scored = [self.gained(seat) for seat in range(self.players)]
        self.ledger.append((msg("numbered", n=self.deal, what=played), scored))
