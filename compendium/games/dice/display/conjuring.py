"""The table of a conjuring trick: a blackboard beside the stage, and a sheet that gives the secret away."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar, TypeVar

from compendium.engine import Moment
from compendium.games.dice.display.figures import Act, Blackboard
from compendium.games.dice.display.illustrated import LEGEND, PANEL, TRAY, IllustratedDisplay, key_legend
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.conjuring import UNVEILED, ConjuringTrick
from compendium.layout import Cell, Figure, Layout, MindReading, Paper, Part, Peek, Row, SeatNote, Sheet
from compendium.message import Msg, Text, msg

C = TypeVar("C", bound=ConjuringTrick, covariant=True)


def naming(faces: Faces | None) -> Cell:
    return Cell(msg("wonder.dice"), dice=faces) if faces else Cell(msg("wonder.check"))


def amaze_me(steps: int, digits: int, answer: Callable[[int], Cell]) -> MindReading:
    return MindReading(
        msg("wonder"), [msg(f"wonder.{number}") for number in range(1, steps + 1)], digits, answer
    )


class TrickDisplay(IllustratedDisplay[C]):
    mind_reading: ClassVar[MindReading]
    example: ClassVar[Faces]
    """The dice by which the secret is explained before any have been unveiled."""
    rests = {UNVEILED: 2200}

    @abstractmethod
    def chalk(self) -> Sequence[str]:
        """The lines on the blackboard."""

    @abstractmethod
    def reasons(self, faces: Faces) -> Sequence[tuple[Text, Text]]:
        """Why the trick works: words, each with its sum for these dice."""

    def gives_hints(self) -> bool:
        return True

    def secret(self, faces: Faces, title: Text | None) -> Sheet:
        rows = [Row([Cell(msg("secret.dice"), dice=faces)], height=1.5)]
        for words, worked in self.reasons(faces):
            rows += [Row([words], ruled=True), Row([Cell(worked, style="pen")])]
        return Sheet(title, rows)

    def sheet(self, moment: Moment) -> Sheet | None:
        return self.secret(self.game.hidden, msg("secret")) if moment == UNVEILED else None

    def act(self) -> Act:
        game = self.game
        return Act(game.magician, game.helper, game.hidden, game.told, game.right, game.step)

    def needs(self) -> Msg:
        if not self.game.told:
            return msg("needs.alone" if self.game.helper is None else "needs.helper")
        return msg("needs" if self.gives_hints() else "needs.unaided")

    def note(self, seat: int) -> SeatNote:
        roles = {self.game.helper: msg("helper"), self.game.magician: msg("magician")}
        return replace(super().note(seat), role=roles.get(seat))

    def story(self, seat: int) -> Text:
        return msg("successes", n=self.game.points[seat])

    def legend_sheet(self) -> Sheet:
        if self.game.told:
            lit = 3
        elif self.game.hidden:
            lit = 2
        else:
            lit = 1
        return key_legend(msg("aim"), [(number, msg(f"key.{number}")) for number in (1, 2, 3)], lit, 0.18)

    def parts(self) -> list[Part]:
        board = Figure(Blackboard(self.chalk()), TRAY)
        picture = Figure(self.illustration(), PANEL, duration=900)
        if len(self.viewpoint.moves) > 1:
            # The numbers to choose from lie where the legend was.
            return [board, picture]
        return [board, Paper(self.legend_sheet(), LEGEND), picture]

    def peeks(self) -> list[Peek]:
        return [Peek(msg("secret"), self.secret(self.example, None), "eye")]

    def scene(self) -> Layout:
        # Once the number is told, the computer would do the magician's work for them.
        return replace(
            super().scene(), peeks=self.peeks(), mind_reading=None if self.game.told else self.mind_reading
        )
