"""Dice games that are a tray, a legend and one picture, and the kinds of turn they share."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from compendium.engine import THROW, Beat, Next, Stage, read_position
from compendium.games.dice.family import DiceGame
from compendium.games.display.sheets import score_sheet, summed
from compendium.games.unparted import named_figure
from compendium.games.unparted_repeated import Repeated
from compendium.layout import (
    STEP,
    Box,
    Cell,
    Dice,
    Label,
    Layout,
    Paper,
    Part,
    Pictures,
    Row,
    Script,
    SeatNote,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, Text, msg

STAGE = Box(368, 28, 512, 604)
TRAY, LEGEND = Box(30, 28, 316, 324), Box(30, 372, 316, 260)
Legend = Sequence[Sequence[int]]
_LONGEST_SUM = 12


def stills(
    legend: Legend, moves: int | str, *, players: int = 3, tile_top: float = 60, **script: Any
) -> Pictures:
    """Pictures from one short match: the first two steps are the legend's, and the third is the picture."""
    played = moves if isinstance(moves, str) else ", ".join([THROW] * moves)
    table = Script(players, played, options={"first": "seat", **script.pop("options", {})}, **script)

    def step(number: int) -> Shot:
        faces = legend[number - 1]
        dice = Dice("step", faces, Box(10, 50, 280, 130), min(120, 240 / len(faces)), tray=False)
        return Shot([dice, Label(msg(f"legend.{number}"), (150, 240), size=23, width=284)], STEP)

    tile = Shot(table, Box(STAGE.x - 16, STAGE.y + tile_top, 544, 330.3))
    return Pictures(table, tile, [step(1), step(2), Shot(table, Box.around(STAGE.at(0.5, 0.46), 544, 544))])


class PicturedGame(DiceGame):
    """Its words have `aim`, `needs` (the strip's second line), and `legend.1` on for the legend's rows."""

    figure: ClassVar[str]
    legend: ClassVar[Legend]
    """Examples of throws."""
    count = 1
    """How many dice are thrown."""
    unit = "unit.points"
    target = 0
    fixed_rounds = 0
    tumble = 720

    def prepare(self) -> None:
        super().prepare()
        self.points = [0] * self.players
        self.gains: list[list[int]] = [[] for _ in range(self.players)]
        self.sum: tuple[Text | None, Text | None] = None, None
        """What the latest throw came to: words, and a number on a gold disc."""
        self.lit = 0
        """The row of the legend that it fits."""

    @property
    def rounds(self) -> int:
        """0 if their number has no limit."""
        chosen = self.options.get("rounds", self.fixed_rounds)
        return 0 if chosen == "unlimited" else int(chosen)

    @property
    def leader(self) -> int:
        """Who opens the round, in the games where that moves one seat left each time."""
        return (self.starter + self.round - 1) % self.players

    def arrange(self, position: Any) -> Next:
        """The position is each seat's score; seat 0 throws."""
        points = read_position(position, list[int])
        if len(points) != self.players or not all(0 <= each < (self.target or 10_000) for each in points):
            raise ValueError("the position is a score for each seat, short of the end")
        self.points = points
        return self.begin

    def scores(self) -> Sequence[int | None]:
        return self.points

    def gain(self, seat: int, points: int) -> None:
        self.points[seat] += points
        if points:
            self.gains[seat].append(points)

    def show(self, words: Text, number: Text | None = None, lit: int = 0) -> None:
        self.sum, self.lit = (words, number), lit

    def show_total(self, lit: int = 0) -> int:
        self.show(msg("sum", dice=self.dice), sum(self.dice), lit)
        return sum(self.dice)

    def has_won(self) -> bool:
        return 0 < self.target <= self.points[self.turn]

    def end_turn(self) -> Stage:
        if self.has_won():
            return self.finish(self.turn)
        yield Beat(500)
        self.pass_turn()
        return self.finish() if 0 < self.rounds < self.round else self.begin

    # The screen

    def state(self) -> Mapping[str, Any]:
        """What the figure needs besides `names`, `turn`, `points`, `dice` and `round`."""
        return {}

    def props(self) -> list[Part]:
        """Whatever lies on the picture."""
        return []

    def needs(self) -> Msg:
        return msg("needs")

    def note(self, seat: int) -> SeatNote:
        score = self.scores()[seat]
        return SeatNote() if score is None else SeatNote(score=score, unit=msg(self.unit, n=score))

    def open_dice(self) -> Dice:
        tray = self.tray(TRAY, self.count, *self.sum)
        return replace(tray, size=(104, 86, 72)[len(tray.faces) - 1], tumble=self.tumble)

    def scene(self, sight: Sight) -> Layout:
        seats, shown_round = range(self.players), min(self.round, self.rounds or self.round)
        names = tuple(msg("name", who=seat) for seat in seats)
        state = {
            "names": names,
            "turn": self.turn,
            "points": self.points,
            "dice": self.dice,
            "round": shown_round,
        }
        rows = [
            Row([Cell(dice=faces), msg(f"legend.{number}")], lit=number == self.lit)
            for number, faces in enumerate(self.legend, 1)
        ]
        dice_width = max(len(faces) * (32 if len(faces) > 2 else 46) for faces in self.legend) + 14
        legend = Sheet(msg("aim"), rows, (dice_width, LEGEND.w - 20 - dice_width))
        parts = [
            self.open_dice(),
            Paper(legend, LEGEND),
            named_figure(self.figure, STAGE, {**state, **self.state()}, duration=min(450, self.tumble)),
            *self.props(),
        ]
        status = (
            msg("round-of", n=shown_round, of=self.rounds) if self.rounds else msg("round", n=shown_round)
        )
        return Layout(
            parts, status, [self.note(seat) for seat in seats], advice=self.needs(), choices=LEGEND.inset(-8)
        )

    def story(self, seat: int) -> Text:
        """How the seat's score came about."""
        gains = self.gains[seat]
        if len(gains) > _LONGEST_SUM or set(gains) == {1}:
            return msg("scoring-throws", n=len(gains))
        return summed(gains)

    def account(self) -> Sheet:
        return score_sheet(msg("aim"), [self.story(seat) for seat in range(self.players)], self.scores())


class RepeatedDice(Repeated, PicturedGame):
    """The option `rounds` counts whole games. Each is opened by the next seat to the left."""

    @property
    def rounds(self) -> int:
        return self.fixed_rounds

    def game_merits(self) -> Sequence[Any]:
        return self.points

    def next_game(self) -> Next:
        self.points, self.gains = [0] * self.players, [[] for _ in range(self.players)]
        self.dice, self.sum, self.lit = (), (None, None), 0
        self.starter = self.turn = self.next_opener()
        self.round = 1
        return self.begin

    def next_opener(self) -> int:
        return self.left_of(self.starter)


class ScoringGame(PicturedGame):
    """A turn is one throw, which scores."""

    @abstractmethod
    def value(self, dice: tuple[int, ...]) -> int:
        """What the throw scores; it also calls `show`."""

    def begin(self) -> Stage:
        dice = yield from self.throw(self.count, msg("ask.throw"))
        points = self.value(dice)
        self.gain(self.turn, points)
        self.tell("throws-for" if points else "throws-nothing", self.turn, dice=dice, n=points)
        return self.end_turn


class BurstGame(PicturedGame):
    """A turn is one press and several throws of one die, each applied before the next."""

    tumble = 330

    def prepare(self) -> None:
        super().prepare()
        self.runs: list[list[int]] = [[] for _ in range(self.players)]
        """The faces of each seat's latest turn."""
        self.thrown = [0] * self.players

    @abstractmethod
    def apply(self, face: int) -> None:
        """Score the face, and call `show`."""

    def allowance(self) -> int:
        return int(self.options["throws-per-turn"])

    def throws_on(self) -> bool:
        return len(self.runs[self.turn]) < self.allowance()

    def begin(self) -> Stage:
        seat, before = self.turn, self.points[self.turn]
        yield self.ask_to_throw(msg("ask.burst", n=self.allowance()))
        run = self.runs[seat] = []
        while not (run and (self.has_won() or not self.throws_on())):
            if run:
                yield Beat(160)
            run += yield from self.roll(1)
            self.thrown[seat] += 1
            self.apply(run[-1])
        self.tell("turn", seat, dice=run, n=self.points[seat] - before, total=self.points[seat])
        return self.end_turn

    def state(self) -> Mapping[str, Any]:
        return {"runs": self.runs}

    def story(self, seat: int) -> Text:
        return msg("in-throws", n=self.thrown[seat]) if self.target else super().story(seat)
