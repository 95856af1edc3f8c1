"""What the conjuring tricks share: hidden dice, a blackboard, the unveiling, and the secret."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from compendium.engine import HIDDEN, THROW, Ask, Beat, Stage, Step, Throw
from compendium.games.dice.legends import with_legend
from compendium.games.dice.pictured import STAGE, TRAY, PicturedGame
from compendium.games.unparted import named_figure
from compendium.layout import Cell, Dice, Figure, Layout, Paper, Peek, Row, SeatNote, Sheet, Sight, Wonder
from compendium.message import Msg, Text, msg

_PROPS = "props"
Faces = tuple[int, ...]


def number_in(move: str) -> int:
    return int(move.split()[-1])


def faces_of(number: int, count: int) -> Faces | None:
    """The digits, if they are the faces of so many dice."""
    digits = str(number)
    return tuple(map(int, digits)) if len(digits) == count and set(digits) <= set("123456") else None


def naming(faces: Faces | None) -> Cell:
    return Cell(msg("wonder.dice"), dice=faces) if faces else Cell(msg("wonder.check"))


class ConjuringTrick(PicturedGame):
    """The helper throws and sees the dice; the magician hears one number. Alone, the helper is nobody."""

    announces = True
    helper_looks: ClassVar[bool] = True
    wonder: ClassVar[Wonder]
    example: ClassVar[Faces]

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
        return tuple(filter(None, self.hidden))

    @property
    def thrown(self) -> int:
        """How many dice the trick uses."""
        return len(self.example)

    @abstractmethod
    def work(self) -> Stage:
        """The helper's part, once the dice are thrown."""

    @abstractmethod
    def chalk(self) -> Sequence[Text]:
        """The lines on the blackboard, for someone who sees what `hidden` shows."""

    @abstractmethod
    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        """Why the trick works: words, each with its sum for these dice."""

    def begin(self) -> Stage:
        seat = self.magician if self.helper is None else self.helper
        prompt = msg("ask.alone" if self.helper is None else "ask.hide")
        yield Ask(seat, [THROW], prompt, private=self.helper_looks)
        self.table.put(_PROPS, map(str, (yield Throw(self.thrown, seat, secret=True))))
        if self.helper is not None and self.helper_looks:
            self.table.show(_PROPS, [self.helper])
        self.tell("hides", self.helper)
        return self.work

    def announce(self, number: int) -> None:
        self.told = number
        self.tell("told", self.helper, n=number)

    def ask_number(self, seat: int, numbers: Sequence[int], prompt: Msg, private: bool = False) -> Step[int]:
        why = msg("why.number", least=min(numbers), most=max(numbers))
        return number_in((yield Ask(seat, [f"answer {n}" for n in numbers], prompt, lambda _: why, private)))

    def unveil(self, right: bool, explained: bool = True) -> Stage:
        self.table.show(_PROPS)
        self.right = right
        self.gain(self.magician, right)
        self.tell("right" if right else "wrong", self.magician)
        yield Beat(2200, self.secret(self.hidden) if explained else None)
        self.pass_turn()
        if self.round > self.rounds:
            self.turn = (self.turn - 1) % self.players
            return self.finish()
        self.clear()
        return self.begin

    def secret(self, faces: Faces, titled: bool = True) -> Sheet:
        rows = [Row([Cell(msg("secret.dice"), dice=faces)], height=1.5)]
        for words, worked in self.reasons(faces):
            rows += [Row([words], ruled=True), Row([Cell(worked, style="pen")])]
        return Sheet(msg("secret") if titled else None, rows)

    def state(self) -> Mapping[str, Any]:
        roles = {"magician": self.magician, "helper": self.helper}
        return {**roles, "faces": self.hidden, "told": self.told, "right": self.right, "step": self.step}

    def needs(self) -> Msg:
        if not self.told:
            return msg("needs.helper" if self.helper is not None else "needs.alone")
        return msg("needs" if self.options.get("hints") != "off" else "needs.unaided")

    def note(self, seat: int) -> SeatNote:
        role = msg("magician") if seat == self.magician else msg("helper") if seat == self.helper else None
        return replace(super().note(seat), role=role)

    def story(self, seat: int) -> Text:
        return msg("successes", n=self.points[seat])

    def scene(self, sight: Sight) -> Layout:
        keys = [(number, msg(f"key.{number}")) for number in (1, 2, 3)]
        layout = with_legend(
            super().scene(sight), msg("aim"), keys, 3 if self.told else 1 + bool(self.hidden), 0.18
        )
        board = named_figure("blackboard", TRAY, {"lines": self.chalk()})
        parts = [board if isinstance(part, Dice) else part for part in layout.parts]
        parts = [replace(p, duration=900) if isinstance(p, Figure) and p.box == STAGE else p for p in parts]
        if len(sight.moves) > 1:
            # The numbers to choose from lie where the legend was.
            parts = [part for part in parts if not isinstance(part, Paper)]
        secret = Peek(msg("secret"), self.secret(self.example, titled=False), "eye")
        # The computer would do the magician's work for them.
        return replace(layout, parts=parts, peeks=[secret], wonder=None if self.told else self.wonder)
