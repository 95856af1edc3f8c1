"""What the conjuring tricks share: hidden dice, the one number that is told, and the unveiling."""

from abc import abstractmethod
from collections.abc import Sequence

from compendium.engine import HIDDEN, THROW, Ask, Moment, Next, Stage, Step, Throw
from compendium.games.dice.rules import DiceGame, Faces
from compendium.games.dice.rules.throws import number_in
from compendium.message import Msg, msg

WORKED_OUT = Moment("worked out")
UNVEILED = Moment("unveiled")
_PROPS = "props"


def faces_of(number: int, count: int) -> Faces | None:
    """The digits, if they are the faces of so many dice."""
    digits = str(number)
    return tuple(map(int, digits)) if len(digits) == count and set(digits) <= set("123456") else None


class ConjuringTrick(DiceGame):
    """The helper throws and sees the dice; the magician hears one number. Alone, the helper is nobody."""

    announces = True
    helper_looks = True

    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(_PROPS, (), holds="dice")
        self.clear()

    def clear(self) -> None:
        self.table.gather()
        self.step = 0
        """How many of the trick's sums are done."""
        self.told = 0
        """The one number that the magician hears."""
        self.right: bool | None = None
        """Whether the magician was right, once the dice are uncovered."""

    @property
    def magician(self) -> int:
        return self.turn

    @property
    def helper(self) -> int | None:
        return self.left_of(self.turn) if self.players > 1 else None

    @property
    def hidden(self) -> Faces:
        """0 for a die that is out of sight."""
        return tuple(0 if face == HIDDEN else int(face) for face in self.table[_PROPS])

    def dice_of(self, seat: int | None) -> Faces:
        return tuple(face for face in self.hidden if face)

    def begin(self) -> Stage:
        seat = self.magician if self.helper is None else self.helper
        prompt = msg("ask.alone" if self.helper is None else "ask.hide")
        yield Ask(seat, [THROW], prompt, private=self.helper_looks)
        faces = yield Throw(self.dice_count, seat, secret=True)
        self.table.put(_PROPS, map(str, faces))
        if self.helper is not None and self.helper_looks:
            self.table.show(_PROPS, [self.helper])
        self.tell("hides", self.helper)
        return self.work

    @abstractmethod
    def work(self) -> Stage:
        """The helper's part, once the dice are thrown."""

    def announce(self, number: int) -> None:
        self.told = number
        self.tell("told", self.helper, n=number)

    def ask_number(self, seat: int, numbers: Sequence[int], prompt: Msg, private: bool = False) -> Step[int]:
        why = msg("why.number", least=min(numbers), most=max(numbers))
        move = yield Ask(seat, [f"answer {number}" for number in numbers], prompt, lambda _: why, private)
        return number_in(move)

    def unveil(self, right: bool) -> Step[None]:
        self.table.show(_PROPS)
        self.right = right
        if right:
            self.gain(self.magician, 1)
        self.tell("right" if right else "wrong", self.magician)
        yield UNVEILED

    def next_trick(self) -> Next:
        self.pass_turn()
        if self.round > self.rounds:
            # The last magician stays on the stage.
            self.turn = self.right_of(self.turn)
            return self.finish()
        self.clear()
        return self.begin
