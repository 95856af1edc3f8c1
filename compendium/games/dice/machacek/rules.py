"""Macháček: claim more than the last player did, whatever lies under the cup."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from compendium.engine import HIDDEN, Ask, Moment, Next, Stage, Throw, read_position
from compendium.games.dice.rules import DiceGame, DiceOptions
from compendium.games.dice.rules.throws import as_number, number_in
from compendium.message import Msg, msg

BELIEVE, LIAR = "believe", "liar"
MIA = 21
LADDER = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, MIA)
MOST_LIVES = 5
CUP_LIFTED = Moment("cup lifted")


def value_of(faces: Sequence[int]) -> int:
    return as_number(sorted(faces, reverse=True))


def claims_after(claim: int | None) -> Sequence[int]:
    return LADDER if claim is None else LADDER[LADDER.index(claim) + 1 :] or (MIA,)


def bears_out(value: int, claim: int) -> bool:
    return LADDER.index(value) >= LADDER.index(claim)


def _cup(seat: int) -> str:
    return f"cup {seat}"


class MachacekOptions(DiceOptions):
    lives: int
    top_costs: int


class Claim(NamedTuple):
    seat: int
    value: int


class Lifted(NamedTuple):
    """How a round ended."""

    claims: Sequence[Claim]
    value: int
    """What was under the cup."""
    doubter: int
    loser: int


class Machacek(DiceGame):
    options: MachacekOptions
    rounds_skip_seats = True

    def prepare(self) -> None:
        super().prepare()
        for seat in range(self.players):
            self.table.add_pile(_cup(seat), [seat], holds="dice")
        self.points = [self.options.lives] * self.players
        self.claims: list[Claim] = []
        self.lifted: list[Lifted] = []
        self.out: list[int] = []
        """In the order in which they went."""
        self.holder = 0
        """Who has the cup."""

    def arrange(self, position: Any) -> Next:
        self.points = read_position(position, list[int])
        possible = len(self.points) == self.players and all(0 <= n <= MOST_LIVES for n in self.points)
        if not possible or len(self.still_in(0)) < 2:
            raise ValueError("the position is up to 5 lives for each seat, with two seats or more still in")
        self.turn = self.still_in(0)[0]
        return self.begin

    def begin(self) -> Next:
        self.claims, self.dice = [], ()
        return self.take_cup

    def take_cup(self) -> Next:
        self.table.gather()
        self.holder = self.turn
        return self.shake

    def shake(self) -> Stage:
        yield self.ask_to_throw(msg("ask.shake"))
        faces = yield Throw(2, self.turn, secret=True)
        self.table.put(_cup(self.turn), map(str, faces))
        self.throws += 1
        self.whisper("throws-in-secret", self.turn, dice=faces)
        return self.claim

    def claim(self) -> Stage:
        moves = [f"claim {value}" for value in claims_after(self.to_beat)]
        move = yield Ask(self.turn, moves, msg("ask.claim"), self.why_not_claim, private=True)
        self.claims.append(Claim(self.turn, number_in(move)))
        self.tell("claims", self.turn, value=self.said(number_in(move)))
        self.turn = self.still_in(self.turn)[1]
        return self.answer

    def answer(self) -> Stage:
        claimer, claim = self.claims[-1]
        prompt = msg("ask.answer", claimer=claimer, value=self.said(claim))
        move = yield Ask(self.turn, [BELIEVE, LIAR], prompt, lambda _: msg("why.answer"))
        self.tell("believes" if move == BELIEVE else "doubts", self.turn)
        return self.take_cup if move == BELIEVE else self.lift

    def lift(self) -> Stage:
        claimer, claim = self.claims[-1]
        self.table.show(_cup(claimer))
        self.dice = self.under_cup()
        value = value_of(self.dice)
        loser = self.turn if bears_out(value, claim) else claimer
        self.lifted.append(Lifted(self.claims, value, self.turn, loser))
        self.points[loser] -= min(self.points[loser], self.cost_of(claim))
        self.tell("shows", claimer, dice=self.dice, value=self.said(value))
        self.tell("pays" if self.points[loser] else "goes-out", loser, n=self.cost_of(claim))
        if not self.points[loser]:
            self.out.append(loser)
        yield CUP_LIFTED
        self.turn, *others = self.still_in(loser)
        self.round += 1
        return self.begin if others else self.finish(self.turn)

    @property
    def to_beat(self) -> int | None:
        return self.claims[-1].value if self.claims else None

    @staticmethod
    def said(value: int) -> Msg:
        return msg("value.top" if value == MIA else "value.pair" if value % 11 == 0 else "value", n=value)

    def cost_of(self, claim: int) -> int:
        return self.options.top_costs if claim == MIA else 1

    def still_in(self, first: int) -> list[int]:
        return [seat for seat in self.round_from(first) if self.points[seat]]

    def under_cup(self) -> tuple[int, ...]:
        """Nothing for those who have not seen it."""
        return tuple(int(face) for face in self.table[_cup(self.holder)] if face != HIDDEN)

    def dice_of(self, seat: int | None) -> tuple[int, ...]:
        return self.dice or self.under_cup()

    def why_not_claim(self, attempt: str) -> Msg:
        if self.to_beat and attempt in (f"claim {value}" for value in LADDER):
            return msg("why.higher", value=self.said(self.to_beat))
        return msg("why.claim")

    def merits(self) -> list[float]:
        """Those who are out rank by how long they lasted."""
        gone = {seat: place - len(self.out) for place, seat in enumerate(self.out)}
        return [lives or gone.get(seat, -inf) for seat, lives in enumerate(self.points)]

    def record_merit(self, seat: int) -> None:
        return None
