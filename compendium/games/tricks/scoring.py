"""A match of several deals: whose deal it is, the scores, and the sheets that explain them."""

from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec

from compendium.engine import Beat, Next, Stage, Step, read_position
from compendium.games.unparted import UnpartedGame
from compendium.layout import Cell, Row, Sheet
from compendium.message import Msg, Text, msg


class Standing(msgspec.Struct, forbid_unknown_fields=True):
    """A given position: the match before one of its deals."""

    scores: list[int]
    deal: int = 1


def signed(gain: int) -> Text:
    return f"+{gain}" if gain > 0 else gain or "–"


def line(heading: Text, text: Text | None = None, cards: Sequence[str] = ()) -> Row:
    """A line of a deal's sheet."""
    return Row([Cell(heading, style="soft"), Cell(text, cards=cards)], height=1.5 if cards else 1)


class ScoredDeals(UnpartedGame):
    """The match lasts for the option `deals`, or until a score reaches the option `target`."""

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
        if any(standing.scores[team[0]] != standing.scores[team[-1]] for team in self.teams()):
            raise ValueError("partners have the same score")
        self.totals, self.deal = standing.scores, standing.deal - 1
        if self.match_is_over():
            raise ValueError("in this position the match is over")
        return self.start

    @property
    def eldest(self) -> int:
        return (self.deal + self.passed_deals - 1) % self.players

    @property
    def dealer(self) -> int:
        return (self.eldest - 1) % self.players

    @property
    def target(self) -> int:
        return int(self.options.get("target", 0))

    @property
    def deals(self) -> int:
        return int(self.options.get("deals", 0))

    def team(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.partners and self.players == 4 else (seat,)

    def teams(self) -> list[tuple[int, ...]]:
        return sorted({self.team(seat) for seat in range(self.players)})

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
        yield Beat(1000)
        self.deal, self.passed_deals = self.deal - 1, self.passed_deals + 1
        return self.start

    def write_sheet(
        self, played: Text, title: Text, rows: Sequence[Row], gains: Sequence[int], tricks: Sequence[int]
    ) -> Step[None]:
        """Enter the awards and any further `gains` in the ledger, and show everyone the new totals."""
        more = gains or [0] * self.players
        self.totals = [total + gain for total, gain in zip(self.totals, more, strict=True)]
        scored = [self.gained(seat) for seat in range(self.players)]
        self.ledger.append((msg("numbered", n=self.deal, what=played), scored))
        awards = [
            Row([self._name(self.team(seat)), msg("earned", what=reason, gain=signed(points))])
            for (seat, reason), points in self.awards.items()
        ]
        head = ("player-column", "tricks-column", "this-deal", "total")
        standing = [
            Row(
                [
                    self._name(team),
                    sum(tricks[seat] for seat in team) if any(tricks) else "",
                    signed(scored[team[0]]),
                    Cell(self.totals[team[0]], style="bold"),
                ],
                lit=scored[team[0]] != 0,
            )
            for team in self.teams()
        ]
        heading = Row([Cell(msg(key), style="soft") for key in head], ruled=True)
        yield Beat(400, Sheet(title, [*rows, *awards, heading, *standing], (1.6, 0.8, 1.1, 0.9), "l"))

    def account(self) -> Sheet:
        teams = self.teams()
        deals = (Row([played, *(signed(gains[team[0]]) for team in teams)]) for played, gains in self.ledger)
        sums: list[Text] = [msg("total"), *(self.totals[team[0]] for team in teams)]
        totals = Row([Cell(text, style="bold") for text in sums], ruled=True, lit=True)
        rows = [Row(["", *map(self._name, teams)]), *deals, totals]
        return Sheet(None, rows, (1.7, *[len(team) for team in teams]), "lc", grid=True)

    @staticmethod
    def _name(team: tuple[int, ...]) -> Cell:
        return Cell(msg("name", who=team), team[0])
