"""Cameroon: five dice, and one sheet whose rows all the players compete for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from compendium.engine import Beat, Next, Stage, read_position
from compendium.games.dice.hands import ShelfGame
from compendium.games.dice.pictured import STAGE, stills
from compendium.games.dice.throws import Hand, outcomes
from compendium.games.dice.yams_sheets import NUMBERS
from compendium.games.unparted import named_figure
from compendium.layout import Action, Box, Gesture, Layout, Part, Sight
from compendium.message import Msg, Text, msg

PASS, BET, SLOTS = "pass", "bet", 6
EXAMPLES = {
    "small": (1, 2, 3, 4, 5),
    "big": (2, 3, 4, 5, 6),
    "full": (6, 6, 6, 5, 5),
    "cake": (4, 4, 4, 4, 4),
}
ROWS = (*NUMBERS, *EXAMPLES)


@cache
def worth(row: str, hand: Hand) -> int:
    """What the hand scores in a row that has room for it."""
    if row in NUMBERS:
        return NUMBERS[row] * hand.count(NUMBERS[row])
    if row == "full":
        return sum(hand) if sorted(map(hand.count, set(hand))) == [2, 3] else 0
    if row == "cake":
        return 30 if len(set(hand)) == 1 else 0
    return sum(hand) if tuple(sorted(hand)) == EXAMPLES[row] else 0


@cache
def _most(row: str, kept: Hand) -> int:
    return max(worth(row, hand) for hand in outcomes(kept, 5))


class Cameroon(ShelfGame):
    figure, count = "common_sheet", 5
    legend = ((5, 5, 5), (6, 6, 6, 5, 5))
    pictures = stills(
        legend,
        "throw",
        tile_top=0,
        dice=[5, 3, 5, 2, 5],
        position=[
            [0, "ones", 2],
            [1, "twos", 6],
            [2, "twos", 4],
            [1, "threes", 9],
            [0, "fours", 12],
            [2, "fours", 12],
            [2, "sixes", 18],
            [1, "big", 20],
        ],
    )

    def prepare(self) -> None:
        super().prepare()
        self.entries: dict[str, list[tuple[int, int]]] = {row: [] for row in ROWS}
        """Who wrote how much in each row."""
        self.bet = ""
        self.to_beat = 0
        """What the dice scored in the row of the bet when it was made."""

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

    def appeal(self, hand: Hand) -> float:
        return max(min(self.room(row), worth(row, hand)) for row in ([self.bet] if self.bet else ROWS))

    def can_improve(self, row: str, kept: Hand) -> bool:
        return min(self.room(row), _most(row, kept)) > self.offered(row)

    def rethrows(self) -> dict[str, tuple[int, ...]]:
        return {
            move: places
            for move, places in super().rethrows().items()
            if not self.bet or self.can_improve(self.bet, tuple(sorted(self.dice[at] for at in places)))
        }

    def endings(self) -> Sequence[str]:
        return [f"score {row}" for row in ROWS if self.offered(row)]

    def read_dice(self) -> None:
        """The rows show what the dice would score."""

    def write(self, seat: int, row: str, points: int) -> None:
        self.entries[row].append((seat, points))
        self.gain(seat, points)

    def begin(self) -> Stage:
        self.limit, self.bet = 2, ""
        self.clear_tray()
        yield from self.first_throw(5)
        move = None
        while move is None:
            bets = [f"{BET} {row}" for row in ROWS if self.used == 2 and self.can_improve(row, ())]
            move = yield from self.offer([*(self.endings() or [PASS]), *bets])
        word, _, row = move.partition(" ")
        if word == BET:
            self.bet, self.to_beat, self.limit = row, self.offered(row), 3
            self.tell("bets", self.turn, row=row)
            return self.play_bet
        if row:
            self.score(row)
        else:
            self.tell("passes", self.turn)
        return self.close_turn

    def play_bet(self) -> Stage:
        yield from self.offer([], msg("ask.bet", row=self.bet, n=self.to_beat))
        if self.offered(self.bet) > self.to_beat:
            self.score(self.bet)
        else:
            spared = self.kept if self.options["lost-bet"] == "rethrown" else ()
            pips = [face for at, face in enumerate(self.dice) if at not in spared]
            self.gain(self.turn, -sum(pips))
            self.show(msg("lost"), -sum(pips))
            self.tell("loses-bet", self.turn, n=sum(pips))
        return self.close_turn

    def score(self, row: str) -> None:
        points = self.offered(row)
        self.write(self.turn, row, points)
        self.show(msg(f"row.{row}"), points)
        self.tell("scores", self.turn, row=row, n=points)

    def close_turn(self) -> Stage:
        yield Beat(400)
        return self.end_turn if any(map(self.room, ROWS)) else self.finish()

    def why_not(self, attempt: str) -> Msg | None:
        words = attempt.split()
        if not words:
            return None
        if self.bet:
            return msg("why.hopeless")
        if words[-1] in ROWS:
            if not self.room(words[-1]):
                return msg("why.closed")
            return msg("why.no-bet" if words[0] == BET else "why.nothing")
        return msg("why.must-write") if attempt == PASS else super().why_not(attempt)

    def story(self, seat: int) -> Text:
        lost = -sum(gain for gain in self.gains[seat] if gain < 0)
        return msg("written-and-lost", written=self.points[seat] + lost, lost=lost)

    def scene(self, sight: Sight) -> Layout:
        plain, boxes = super().scene(sight), Box(STAGE.x + 22, STAGE.y + 30, STAGE.w - 44, 470).rows(10, 5)
        rows = [self._row(row, box, sight) for row, box in zip(ROWS, boxes, strict=True)]
        layout = replace(plain, parts=[*plain.parts, *rows])
        if not any(move.startswith(BET) for move in sight.moves):
            return layout
        bets = [Gesture(f"{BET} {row}", [BET, f"score {row}"]) for row in ROWS]
        advice = msg("choose-row" if sight.picked else "needs.bet")
        return replace(layout, gestures=bets, actions=[Action(BET, msg("bet"), "die")], advice=advice)

    def _row(self, row: str, box: Box, sight: Sight) -> Part:
        face, entries = NUMBERS.get(row), self.entries[row]
        look = {
            "name": msg(f"row.{row}"),
            "dice": [face] if face else EXAMPLES[row],
            "slots": SLOTS if face else 1,
            "filled": [
                (seat, face or points) for seat, points in entries for _ in range(points // (face or points))
            ],
            "offer": self.offered(row) if f"score {row}" in sight.moves and BET not in sight.picked else 0,
            "bet": row == self.bet,
        }
        return named_figure("common_row", box, look, spot=f"score {row}", key=row)
