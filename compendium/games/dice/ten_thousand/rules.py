"""Ten Thousand: set aside the dice that score, and throw on for as long as you dare."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Literal

from compendium.engine import THROW, Ask, Moment, Stage
from compendium.games.dice.rules import STOP, TURN_ENDED, DiceGame, DiceOptions, Faces
from compendium.games.dice.rules.throws import FACES, keepable
from compendium.message import Msg, msg

DICE = 6
STRAIGHT, THREE_PAIRS = 1500, 1000
SINGLES = {1: 100, 5: 50}
SCORED_NOTHING = Moment("scored nothing")


def worth(faces: Faces) -> int:
    """By the best reading; 0 unless every die scores."""
    counts = Counter(faces)
    if counts.keys() == FACES:
        return STRAIGHT
    if list(counts.values()) == [2, 2, 2]:
        return THREE_PAIRS
    each = [_alike(face, count) for face, count in counts.items()]
    return sum(each) if all(each) else 0


def _alike(face: int, count: int) -> int:
    if count < 3:
        return count * SINGLES.get(face, 0)
    return (1000 if face == 1 else 100 * face) << (count - 3)


@cache
def ways_to_keep(throw: Faces) -> tuple[Faces, ...]:
    """Of a throw in rising order; those of the most dice come first."""
    return tuple(kept for kept in (throw, *keepable(throw)) if worth(kept))


def keeping(faces: Iterable[int]) -> str:
    return " ".join(["keep", *map(str, sorted(faces))])


class TenThousandOptions(DiceOptions):
    target: int
    minimum: int
    all_six: Literal["must-throw", "may-stop"]


class TenThousand(DiceGame):
    options: TenThousandOptions
    dice_count = DICE

    def prepare(self) -> None:
        super().prepare()
        self.target = self.options.target
        self.aside: list[Faces] = []
        """What was kept of each throw of this turn."""
        self.scored_nothing = False
        self.lost = [0] * self.players
        """How many turns each seat has thrown away."""

    def begin(self) -> Stage:
        self.aside, self.dice, self.scored_nothing = [], (), False
        yield from self.throw(DICE, msg("ask.last" if self.is_last_round() else "ask.throw"))
        return self.keep

    def keep(self) -> Stage:
        seat, ways = self.turn, self.ways()
        if not ways:
            self.lost[seat] += 1
            self.scored_nothing = True
            self.tell("loses" if self.aside else "throws-nothing", seat, n=self.at_stake)
            yield SCORED_NOTHING
            return self.end_turn
        move = yield Ask(seat, list(ways), msg("ask.keep"), self.why_not_keep)
        self.aside.append(ways[move])
        self.tell("keeps", seat, dice=ways[move], n=worth(ways[move]))
        self.dice = tuple((Counter(self.dice) - Counter(ways[move])).elements())
        return self.dare

    def dare(self) -> Stage:
        may_stop = self.may_stop(self.at_stake, len(self.dice))
        prompt = "ask.dare" if may_stop else "ask.short" if self.dice else "ask.all-six"
        moves = [THROW, STOP] if may_stop else [THROW]
        facts = {"n": self.at_stake, "least": self.options.minimum}
        move = yield Ask(self.turn, moves, msg(prompt, **facts), lambda _: msg(f"{prompt}.more", **facts))
        if move == THROW:
            yield from self.roll(len(self.dice) or DICE)
            return self.keep
        self.gain(self.turn, self.at_stake)
        self.tell("writes", self.turn, n=self.at_stake)
        return self.end_turn

    def end_turn(self) -> Stage:
        yield TURN_ENDED
        self.pass_turn()
        return self.finish() if self.turn == self.starter and self.is_last_round() else self.begin

    def ways(self) -> dict[str, Faces]:
        return {keeping(kept): kept for kept in ways_to_keep(tuple(sorted(self.dice)))}

    @property
    def at_stake(self) -> int:
        return sum(map(worth, self.aside))

    def may_stop(self, points: int, loose: int) -> bool:
        return points >= self.options.minimum and (loose > 0 or self.options.all_six == "may-stop")

    def is_last_round(self) -> bool:
        return max(self.points) >= self.target

    def why_not_keep(self, attempt: str) -> Msg:
        word, *rest = attempt.split()
        if word in (THROW, STOP):
            return msg("why.keep-first")
        if word == "keep" and not Counter(rest) <= Counter(map(str, self.dice)):
            return msg("why.not-thrown")
        return msg("why.must-score")
