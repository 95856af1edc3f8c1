"""The table of Macháček: one cup that goes round, candles for lives, and the ladder of claims."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, pi, sin
from typing import Literal

from compendium.engine import THROW, Moment
from compendium.games.dice.display import DiceDisplay
from compendium.games.dice.display.figures import Cup
from compendium.games.dice.machacek import rules
from compendium.games.dice.machacek.rules import LADDER, Machacek, bears_out, claims_after, value_of
from compendium.games.dice.rules.throws import number_in
from compendium.games.display.figures import Ring
from compendium.games.display.sheets import column_heads, name_cell
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    CutOut,
    Dice,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Point,
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, msg

_TABLE, _LADDER = Box(20, 16, 560, 628), Box(588, 52, 294, 586)
_UNDER_THE_LID = Box.around(_TABLE.centre, 286, 250)


@dataclass(frozen=True)
class Candles:
    burning: int
    count: int


@dataclass(frozen=True)
class Rung:
    """A value that can be claimed."""

    value: int
    kind: Literal["open", "passed", "claimed"] = "open"
    seat: int | None = None
    """Who has claimed it."""
    thrown: bool = False
    """It is what the viewer has under the cup."""


def _cup(box: Box, aside: bool = False, shakes: int = 0) -> Figure:
    return Figure(Cup(aside, shakes), box, duration=500, key="cup")


def _dice(faces: tuple[int, ...], at: Point, size: float) -> Dice:
    return Dice("under", faces, Box.around(at, 2.6 * size, size), size, tray=False)


def _says(key: str, at: Point) -> Label:
    return Label(msg(key), at, style="bubble", size=30, width=260)


class MachacekDisplay(DiceDisplay[Machacek]):
    rests = {rules.CUP_LIFTED: 900}
    pictures = Pictures(
        table=Script(
            4,
            "throw, claim 43, believe, throw, claim 54, believe, throw, claim 63, believe, throw",
            options={"first": "seat"},
            position=[3, 2, 3, 1],
            dice=[4, 3, 5, 4, 3, 1, 5, 2],
        ),
        tile=CutOut(
            [
                Figure(Candles(2, 3), Box(280, 100, 150, 150)),
                _cup(Box(30, 14, 170, 170), aside=True),
                _dice((2, 1), (160, 214), 76),
                _says("cry", (330, 52)),
            ],
            TILE,
        ),
        steps=[
            CutOut([_cup(Box(66, 22, 170, 170), aside=True), _dice((5, 2), (150, 238), 70)], STEP),
            CutOut([_cup(Box(74, 120, 150, 160)), Label("64!", (150, 56), style="bubble", size=40)], STEP),
            CutOut([Figure(Candles(2, 3), Box(60, 110, 180, 170)), _says("move.liar", (150, 56))], STEP),
        ],
    )

    def scene(self) -> Layout:
        game = self.game
        parts: list[Part] = [Figure(Ring(), _TABLE.inset(120, 140)), *self.cup(), *self.ladder()]
        for seat in range(game.players):
            parts += self.place(seat)
        claimed = (
            msg("claims", who=game.claims[-1].seat, value=game.said(game.to_beat)) if game.to_beat else None
        )
        notes = [SeatNote(None if n else msg("is-out"), n, msg("unit.lives", n=n)) for n in game.points]
        return Layout(
            parts,
            msg("status", n=game.round),
            notes,
            reminder=claimed,
            advice=self.advice(),
            hand_place=_UNDER_THE_LID,
        )

    def advice(self) -> Msg | None:
        game = self.game
        if game.dice or not (faces := game.under_cup()) or self.viewpoint.to_move != game.holder:
            return None
        honest = value_of(faces) in claims_after(game.to_beat)
        return msg("advice.enough" if honest else "advice.bluff", value=game.said(value_of(faces)))

    def towards(self, seat: int, across: float, down: float) -> Point:
        """On an oval round the middle. The seats keep their places, so that the cup is seen to travel."""
        angle = 2 * pi * seat / self.game.players
        return _TABLE.cx - across * sin(angle), _TABLE.cy + down * cos(angle)

    def place(self, seat: int) -> Iterator[Part]:
        game, (x, y) = self.game, self.towards(seat, 208, 252)
        count = max(game.options.lives, game.points[seat])
        yield Figure(Candles(game.points[seat], count), Box.around((x, y - 16), 136, 76), 600, key=str(seat))
        lit = seat == self.viewpoint.to_move
        yield Label(msg("name", who=seat), (x, y + 40), seat=seat, size=16, width=146, lit=lit)

    def cup(self) -> Iterator[Part]:
        game, (x, y) = self.game, self.towards(self.game.holder, 62, 84)
        # Once claimed, the dice stay covered for their thrower too.
        faces = game.dice or (game.under_cup() if game.turn == game.holder else ())
        box = Box.around((x, y), 124, 136)
        yield Figure(
            Cup(bool(faces), game.throws), box, 500, THROW if THROW in self.viewpoint.moves else None, "cup"
        )
        if faces:
            yield _dice(tuple(sorted(faces, reverse=True)), (x, y + 72), 58)
        elif game.to_beat and game.claims[-1].seat == game.holder:
            yield Label(game.said(game.to_beat), (x, y - 92), style="bubble", size=28, width=200)

    def ladder(self) -> Iterator[Part]:
        """It climbs each column from the bottom, the left one first."""
        game = self.game
        yield Label(msg("ladder"), (_LADDER.cx, 30), style="felt", width=_LADDER.w)
        boxes = [box for column in _LADDER.columns(3, 13) for box in reversed(column.rows(7, 12))]
        claimers = {claim.value: claim.seat for claim in game.claims}
        faces = game.under_cup() if game.turn == game.holder else ()
        for value, box in zip(LADDER, boxes, strict=True):
            is_open = value in claims_after(game.to_beat)
            kind: Literal["open", "passed", "claimed"] = "open" if is_open else "passed"
            thrown = bool(faces) and value == value_of(faces)
            rung = Rung(value, "claimed" if value == game.to_beat else kind, claimers.get(value), thrown)
            yield Figure(rung, box, spot=f"claim {value}")

    def label(self, move: str) -> Msg:
        return self.game.said(number_in(move)) if move.startswith("claim") else super().label(move)

    def sheet(self, moment: Moment) -> Sheet | None:
        if moment != rules.CUP_LIFTED:
            return None
        game, lifted = self.game, self.game.lifted[-1]
        claimer, claim = lifted.claims[-1]
        rows = [
            Row([msg("claimed"), Cell(dice=divmod(claim, 10)), game.said(claim)], height=1.3),
            Row([msg("under-cup"), Cell(dice=divmod(lifted.value, 10)), game.said(lifted.value)], height=1.3),
        ]
        loss = msg(
            "pays" if game.points[lifted.loser] else "goes-out", who=lifted.loser, n=game.cost_of(claim)
        )
        rows.append(Row([Cell(loss, lifted.loser, style="bold")], ruled=True))
        return Sheet(msg("true" if bears_out(lifted.value, claim) else "false", who=claimer), rows, (1, 1, 1))

    def account(self) -> Sheet:
        game, rows = self.game, []
        for seat, lives in enumerate(game.points):
            lost = [lifted for lifted in game.lifted if lifted.loser == seat]
            doubts = sum(lifted.doubter == seat for lifted in lost)
            rows.append(Row([name_cell(seat), len(lost) - doubts, doubts, Cell(lives, style="bold")]))
        head = column_heads("caught", "wrong", "lives")
        return Sheet(msg("account"), [head, *rows], (1.4, 1.2, 1.4, 0.8), "lc")
