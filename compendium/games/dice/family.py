"""What the dice games share: who starts, and throwing."""

from abc import abstractmethod
from collections.abc import Container

from compendium.engine import THROW, Ask, Beat, Next, Stage, Step, Throw
from compendium.games.unparted import UnpartedGame
from compendium.layout import Box, Dice, Label, Layout, Part, SeatNote, Sight
from compendium.message import Msg, Text, msg

MOST_THROWS = 3
STOP = "stop"


class DiceGame(UnpartedGame):
    """A game fills in `begin`, its first stage once the starter is known, and `scene`, its layout."""

    def prepare(self) -> None:
        self.starter = self.turn = 0
        self.round = 1
        self.throws = 0
        """All throws so far, by anyone."""
        self.contest: dict[int, int] = {}
        """The faces of the opening throw while it lasts; 0 is still to come."""

    def start(self) -> Stage:
        seats = list(range(self.players)) if self.options["first"] == "roll" else [0]
        while len(seats) > 1:
            self.contest = dict.fromkeys(seats, 0)
            for self.turn in seats:
                (self.contest[self.turn],) = yield from self.throw(1, msg("ask.opening"))
                self.tell("throws", self.turn, dice=self.dice)
            yield Beat(600)
            seats = [seat for seat in seats if self.contest[seat] == max(self.contest.values())]
            if len(seats) > 1:
                self.tell("opening-tie", seats=seats)
            else:
                self.tell("starts", seats[0])
        self.starter = self.turn = seats[0]
        self.contest, self.dice = {}, ()
        return self.begin

    @abstractmethod
    def begin(self) -> "Stage | Next":
        """The first stage of the game proper."""

    def ask_to_throw(self, prompt: Msg) -> Ask:
        return Ask(self.turn, [THROW], prompt, why=lambda _: msg("why.throw-first"))

    def throw(self, count: int, prompt: Msg) -> Step[tuple[int, ...]]:
        """Have the seat whose turn it is throw, in the open."""
        yield self.ask_to_throw(prompt)
        return (yield from self.roll(count))

    def roll(self, count: int) -> Step[tuple[int, ...]]:
        """A further throw that needs no further press."""
        self.dice = tuple((yield Throw(count, self.turn)))
        self.throws += 1
        return self.dice

    def pass_turn(self) -> None:
        self.turn = self.left_of(self.turn)
        self.round += self.turn == self.starter

    def pass_turn_over(self, skipped: Container[int]) -> None:
        self.pass_turn()
        while self.turn in skipped:
            self.pass_turn()

    def whole_rounds(self) -> int | None:
        return None if self.contest else self.rounds_played()

    def rounds_played(self) -> int:
        return max(0, self.round - 1)

    def tray(self, box: Box, count: int, caption: Text | None = None, total: Text | None = None) -> Dice:
        """The open dice in their tray, which can be clicked to throw."""
        faces = self.dice or (0,) * count
        return Dice("open", faces, box, throw=self.throws, spot=THROW, caption=caption, total=total)

    @abstractmethod
    def scene(self, sight: Sight) -> Layout:
        """The table once the starter is known."""

    def layout(self, sight: Sight) -> Layout:
        return self._opening_scene() if self.contest else self.scene(sight)

    def _opening_scene(self) -> Layout:
        parts: list[Part] = [
            Label(msg("opening.title"), (452, 66), msg("opening.rule"), size=26, width=600),
            self.tray(Box.around((452, 282), 310, 310), 1),
        ]
        best = max(self.contest.values())
        row = Box.around((452, 540), min(850, 170 * len(self.contest)), 150)
        for (seat, face), box in zip(self.contest.items(), row.columns(len(self.contest), 6), strict=True):
            name = msg("name", who=seat)
            parts += [
                Dice(f"opening {seat}", [face], Box.around(box.at(0.5, 0.3), 70, 70), size=64, tray=False),
                Label(name, box.at(0.5, 0.8), seat=seat, width=box.w, lit=face == best > 0),
            ]
        return Layout(parts, msg("opening.title"), [SeatNote()] * self.players)
