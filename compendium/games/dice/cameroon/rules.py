"""Cameroon: five dice, and one sheet whose rows all the players compete for."""

from functools import cache
from typing import Any, Literal, NamedTuple

from compendium.engine import Next, Stage, Step, read_position
from compendium.games.dice.rules import SCORED, DiceGame, DiceOptions, Faces
from compendium.games.dice.rules.improving import ImprovingTurn
from compendium.games.dice.rules.throws import NUMBERS, outcomes
from compendium.message import Msg, msg

PASS = "pass"
BET = "bet"
SLOTS = 6
"""How many dice a row of one number takes."""
STRAIGHTS = {"small": (1, 2, 3, 4, 5), "big": (2, 3, 4, 5, 6)}
ROWS = (*NUMBERS, *STRAIGHTS, "full", "cake")


class CameroonOptions(DiceOptions):
    rounds: int | Literal["unlimited"]
    lost_bet: Literal["rethrown", "all-five"]


class Outcome(NamedTuple):
    row: str | None
    """None for a lost bet."""
    points: int


@cache
def worth(row: str, hand: Faces) -> int:
    """What the hand scores in a row that has room for it."""
    if row in NUMBERS:
        return NUMBERS[row] * hand.count(NUMBERS[row])
    if row == "full":
        return sum(hand) if sorted(map(hand.count, set(hand))) == [2, 3] else 0
    if row == "cake":
        return 30 if len(set(hand)) == 1 else 0
    return sum(hand) if tuple(sorted(hand)) == STRAIGHTS[row] else 0


@cache
def _most(row: str, kept: Faces) -> int:
    return max(worth(row, hand) for hand in outcomes(kept, 5))


class Cameroon(DiceGame):
    options: CameroonOptions
    dice_count = 5

    def prepare(self) -> None:
        super().prepare()
        if self.options.rounds != "unlimited":
            self.rounds = self.options.rounds
        self.improving = ImprovingTurn(self)
        self.entries: dict[str, list[tuple[int, int]]] = {row: [] for row in ROWS}
        """Who wrote how much in each row."""
        self.bet: str | None = None
        """The row that a third throw is to improve."""
        self.outcome: Outcome | None = None
        """Of this turn, unless it was passed."""

    def arrange(self, position: Any) -> Next:
        """The position is the entries, each a seat, a row and its points; seat 0 throws."""
        for seat, row, points in read_position(position, list[tuple[int, str, int]]):
            if seat not in range(self.players) or row not in ROWS or not 0 < points <= self.room(row):
                raise ValueError("an entry is a seat, a row, and points for which that row has room")
            self.write(seat, row, points)
        return self.begin

    def room(self, row: str) -> int:
        if row in NUMBERS:
            return SLOTS * NUMBERS[row] - sum(points for _, points in self.entries[row])
        return 0 if self.entries[row] else _most(row, ())

    def offered(self, row: str) -> int:
        return min(self.room(row), worth(row, tuple(sorted(self.dice))))

    def most_from(self, row: str, kept: Faces) -> int:
        """The best that throwing all but these dice could score in the row."""
        return min(self.room(row), _most(row, kept))

    def can_improve(self, row: str, kept: Faces) -> bool:
        return self.most_from(row, kept) > self.offered(row)

    def scoring_moves(self) -> list[str]:
        return [f"score {row}" for row in ROWS if self.offered(row)]

    def begin(self) -> Stage:
        self.bet = self.outcome = None
        yield from self.improving.first_throw(limit=2)
        move = None
        while move is None:
            yield from self.count_dice()
            endings = self.scoring_moves() or [PASS]
            if not self.improving.throws_left:
                endings += [f"{BET} {row}" for row in ROWS if self.can_improve(row, ())]
            move = yield from self.improving.offer(endings, self.why_not)
        word, _, row = move.partition(" ")
        if word == BET:
            yield from self.play_bet(row)
        elif word == PASS:
            self.tell("passes", self.turn)
        else:
            self.score(row)
        yield SCORED
        return self.end_turn if any(map(self.room, ROWS)) else self.finish()

    def count_dice(self) -> Step[None]:
        yield from self.let_dice_land()
        self.improving.tell_throw()

    def play_bet(self, row: str) -> Step[None]:
        self.bet = row
        self.improving.limit += 1
        self.tell("bets", self.turn, row=row)
        to_beat = self.offered(row)
        prompt = msg("ask.bet", row=row, n=to_beat)
        yield from self.improving.offer(
            [], self.why_not, prompt, may_keep=lambda kept: self.can_improve(row, kept)
        )
        yield from self.count_dice()
        if self.offered(row) > to_beat:
            self.score(row)
            return
        spared = self.improving.kept if self.options.lost_bet == "rethrown" else ()
        cost = sum(face for at, face in enumerate(self.dice) if at not in spared)
        self.gain(self.turn, -cost)
        self.outcome = Outcome(None, -cost)
        self.tell("loses-bet", self.turn, n=cost)

    def score(self, row: str) -> None:
        points = self.offered(row)
        self.write(self.turn, row, points)
        self.outcome = Outcome(row, points)
        self.tell("scores", self.turn, row=row, n=points)

    def write(self, seat: int, row: str, points: int) -> None:
        self.entries[row].append((seat, points))
        self.gain(seat, points)

    def why_not(self, attempt: str) -> Msg | None:
        words = attempt.split()
        if self.bet:
            return msg("why.hopeless")
        if words[-1] in ROWS:
            if not self.room(words[-1]):
                return msg("why.closed")
            return msg("why.no-bet" if words[0] == BET else "why.nothing")
        return msg("why.must-write") if attempt == PASS else self.improving.why_not(attempt)
