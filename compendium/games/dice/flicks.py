"""Flea, Naughty Flea and Die to the Wall: the die is flicked, and the player chooses how hard."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from compendium.engine import Ask, Beat, Next, Stage, Step, Throw
from compendium.games.dice.pictured import PicturedGame
from compendium.games.unparted import named_figure
from compendium.layout import (
    STEP,
    Box,
    Dice,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Script,
    Shot,
    Sight,
    Swipe,
)
from compendium.message import msg

STRENGTHS = range(1, 11)
FLICKS = [f"flick {strength}" for strength in STRENGTHS]
TABLE, WALL = range(25, 86), 80
_FIELD, _METER = Box(24, 24, 856, 520), Box(24, 560, 430, 76)
_LANDED, _EXAMPLE = "landed", (5,)


class Flick(NamedTuple):
    seat: int
    distance: int
    face: int


def distance(strength: int, luck: int) -> int:
    """`luck` is the total of two dice."""
    return max(0, 10 * strength + 4 * (luck - 7))


def _stills(script: Script, tile: Box, close_up: Box) -> Pictures:
    def caption(number: int) -> Label:
        return Label(msg(f"legend.{number}"), (150, 240), size=23, width=284)

    meter = named_figure("power", Box(8, 80, 284, 90), {"strength": 5})
    landed = Dice("step", _EXAMPLE, Box(10, 50, 280, 130), 120, tray=False)
    steps = [Shot([meter, caption(1)], STEP), Shot([landed, caption(2)], STEP), Shot(script, close_up)]
    return Pictures(script, Shot(script, tile), steps)


class FlickGame(PicturedGame):
    legend = (_EXAMPLE,)

    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(_LANDED, None, holds="dice")
        self.strength = 0
        self.flicks: list[Flick] = []
        """The dice that are in view."""

    def flick(self) -> Step[Flick]:
        move = yield Ask(self.turn, FLICKS, msg("ask.flick"), lambda _: msg("why.strength"))
        # Drawn as a secret, since nobody throws these dice and so nobody could enter them as real ones.
        *luck, face = yield Throw(3, self.turn, secret=True)
        self.table.gather()
        self.table.put(_LANDED, [str(face)])
        self.strength, self.dice = int(move.split()[1]), (face,)
        self.throws += 1
        return Flick(self.turn, distance(self.strength, sum(luck)), face)

    def state(self) -> Mapping[str, Any]:
        return {"flicks": self.flicks, "throws": self.throws}

    def scene(self, sight: Sight) -> Layout:
        plain, steady = super().scene(sight), self.options["steady-hand"] == "on"
        state = next(vars(part.state)["state"] for part in plain.parts if isinstance(part, Figure))
        parts: list[Part] = [
            named_figure(self.figure, _FIELD, {**state, "ready": sight.to_move is not None}, duration=750),
            named_figure("power", _METER, {"strength": self.strength}),
            Label(self.sum[0] or msg("aim"), (676, _METER.cy), size=24, width=404, lit=self.lit == 1),
        ]
        return Layout(
            # The ten buttons take the place of the bar.
            parts[:1] if steady and sight.moves else parts,
            plain.status,
            plain.seats,
            advice=msg("how.steady" if steady else "how.swipe"),
            swipe=None if steady else Swipe(FLICKS, _FIELD, _METER),
            choices=Box(24, _METER.y, 856, _METER.h),
        )


class Flea(FlickGame):
    figure, target = "flea", 50
    bites: ClassVar[tuple[int, ...]] = ()
    pictures = _stills(
        Script(
            3, "flick 5, flick 6", options={"first": "seat"}, position=[17, 26, 9], dice=[3, 4, 6, 3, 3, 5]
        ),
        Box(30, 24, 544, 330.3),
        Box(360, 24, 520, 520),
    )

    def begin(self) -> Stage:
        seat, reach, face = flick = yield from self.flick()
        self.flicks = [flick]
        self.show(msg("flies"))
        yield Beat()
        if reach not in TABLE:
            miss = "short" if reach < TABLE.start else "long"
            self.show(msg(f"too.{miss}"))
            self.tell(f"misses.{miss}", seat)
            return self.end_turn
        self.show(msg("adds-up", a=self.points[seat], b=face, n=self.points[seat] + face), lit=1)
        self.gain(seat, face)
        self.tell("lands", seat, n=face)
        if self.points[seat] in self.bites:
            yield Beat(300)
            self.show(msg("bite", a=self.points[seat], b=self.points[seat] - 10))
            self.gain(seat, -10)
            self.tell("bitten", seat)
        return self.end_turn

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "bites": self.bites}


class NaughtyFlea(Flea):
    bites = (10, 20, 30, 40)
    pictures = _stills(
        Script(
            3, "flick 5, flick 4", options={"first": "seat"}, position=[17, 28, 9], dice=[3, 4, 4, 4, 4, 3]
        ),
        Box(190, 226, 520, 315.7),
        Box(280, 204, 340, 340),
    )


class DieToTheWall(FlickGame):
    figure = "wall"
    pictures = _stills(
        Script(4, "flick 7, flick 8, flick 6", options={"first": "seat"}, dice=[4, 3, 2, 3, 4, 6, 3, 3, 5]),
        Box(336, 24, 544, 330.3),
        Box(360, 24, 520, 520),
    )

    def begin(self) -> Stage:
        flick = yield from self.flick()
        self.flicks = [*self.flicks, flick]
        hit = flick.distance >= WALL
        self.show(msg("hit") if hit else msg("gap", n=WALL - flick.distance))
        self.tell("hits" if hit else "lies", self.turn, n=WALL - flick.distance)
        yield Beat(300)
        self.turn = self.left_of(self.turn)
        return self.measure if self.turn == self.starter else self.begin

    def to_beat(self) -> int | None:
        return max((flick.distance for flick in self.flicks if flick.distance < WALL), default=None)

    def measure(self) -> Stage:
        nearest = [flick.seat for flick in self.flicks if flick.distance == self.to_beat()]
        for seat in nearest:
            faces = [f.face for f in self.flicks if f.seat != seat or self.options["own-die"] == "on"]
            self.gain(seat, sum(faces))
            self.show(msg("haul", dice=faces, n=sum(faces)), lit=1)
            self.tell("nearest", seat, n=sum(faces))
        if not nearest:
            self.tell("all-hit")
        self.turn = self.starter = nearest[0] if nearest else self.starter
        yield Beat(1600)
        return self.finish() if self.round == self.rounds else self.pick_up

    def pick_up(self) -> Next:
        self.flicks, self.sum, self.lit = [], (None, None), 0
        self.round += 1
        return self.begin

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "best": self.to_beat()}
