"""Die to the Wall: whoever flicks nearest to the wall without hitting it scores the others' dice."""

from compendium.engine import Next, Stage
from compendium.games.dice.rules import ROUND_ENDED, TURN_ENDED, DiceGame, RoundsOptions
from compendium.games.dice.rules.flicks import Flicking

WALL = 80


class DieToTheWallOptions(RoundsOptions):
    own_die: bool
    steady_hand: bool


class DieToTheWall(DiceGame):
    options: DieToTheWallOptions

    def prepare(self) -> None:
        super().prepare()
        self.flicking = Flicking(self)
        self.haul: list[int] = []
        """The faces that the nearest seat has scored, once the round is measured."""

    def begin(self) -> Stage:
        flick = yield from self.flicking.flick()
        self.flicking.lying.append(flick)
        self.tell("hits" if flick.distance >= WALL else "lies", self.turn, n=WALL - flick.distance)
        yield TURN_ENDED
        self.turn = self.left_of(self.turn)
        return self.measure if self.turn == self.starter else self.begin

    def to_beat(self) -> int | None:
        return max((flick.distance for flick in self.flicking.lying if flick.distance < WALL), default=None)

    def measure(self) -> Stage:
        lying = self.flicking.lying
        nearest = [flick.seat for flick in lying if flick.distance == self.to_beat()]
        for seat in nearest:
            self.haul = [flick.face for flick in lying if flick.seat != seat or self.options.own_die]
            self.gain(seat, sum(self.haul))
            self.tell("nearest", seat, n=sum(self.haul))
        if nearest:
            self.turn = self.starter = nearest[0]
        else:
            self.tell("all-hit")
        yield ROUND_ENDED
        return self.finish() if self.round == self.rounds else self.pick_up

    def pick_up(self) -> Next:
        self.flicking.lying = []
        self.haul = []
        self.round += 1
        return self.begin
