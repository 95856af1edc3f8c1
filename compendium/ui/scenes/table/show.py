"""Plays a move's frames one after another, each arriving from the one before."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from math import inf

from compendium.layout import Point, Sheet
from compendium.sitting import Frame
from compendium.text.translate import Words
from compendium.ui.parts import Tableau, with_thrown_dice
from compendium.ui.parts.brush import Marks
from compendium.ui.scenes.table.cheer import Cheer

# With motion turned off, a full trick must still lie long enough to be read.
_SHORTEST_REST = 0.5


class Show:
    def __init__(self, frame: Frame, marks: Marks, words: Words, sound: Callable[[str], None]) -> None:
        self.words, self._sound = words, sound
        self._to_be_heard: tuple[str, float] | None = None
        self.frame = frame
        self.tableau = Tableau(frame.layout.parts, words, marks)
        self.elapsed = 0.0
        self._rested = 0.0
        self.cheer: Cheer | None = None
        self._cheer_due: Point | None = None
        self._coming: deque[tuple[Frame, Marks]] = deque()

    @property
    def moving(self) -> bool:
        return self.elapsed < self.tableau.duration

    @property
    def behind(self) -> bool:
        """The match is further on than what is shown."""
        return bool(self._coming)

    @property
    def sheet(self) -> Sheet | None:
        """The account that waits to be dismissed."""
        return self.frame.sheet if not self.moving and self._rested >= self.frame.rest else None

    def add(self, frames: Iterable[Frame], final_marks: Marks) -> None:
        *passing, final = frames
        reading = self.behind and self.frame.sheet is not None
        self._coming += [*((frame, Marks()) for frame in passing), (final, final_marks)]
        if not reading:
            self._advance()

    def glide(self, frame: Frame, marks: Marks, *, backwards: bool = False) -> None:
        """Drop whatever was to come, and go straight to this frame. Secrets never fly out of another's."""
        self._coming.clear()
        before = self.tableau if frame.secrets_of == self.frame.secrets_of else None
        self._start(frame, marks, before, backwards)

    def cut(self, frame: Frame, marks: Marks) -> None:
        """Show this frame at once, with no trace of the last."""
        self._coming.clear()
        self._start(frame, marks, None)

    def deal_in(self) -> None:
        self._start(self.frame, self.tableau.marks, Tableau((), self.words, Marks()))

    def take_words(self, words: Words) -> None:
        """The lettering of the cards follows once they lie still."""
        self.words = words
        if self.tableau.words != words and not self.moving:
            self.tableau = Tableau(self.frame.layout.parts, words, self.tableau.marks)

    def dismiss_sheet(self) -> None:
        self._advance()

    def update(self, elapsed: float, pace: float, haste: float = 1) -> bool:
        """True if there is something new to draw. `haste` speeds up the motion, but not the rests."""
        cheering = self.cheer is not None
        if self._cheer_due and not self.moving:
            self.cheer, self._cheer_due = Cheer(self._cheer_due), None
            self._sound("cheer")
        if self.cheer:
            self.cheer.age += elapsed / pace if pace else inf
            self.cheer = None if self.cheer.is_over else self.cheer
        return self._play_on(elapsed, pace, haste) or cheering or self.cheer is not None

    def _play_on(self, elapsed: float, pace: float, haste: float) -> bool:
        if self.moving:
            self.elapsed = self.elapsed + haste * elapsed / pace if pace else self.tableau.duration
            self._listen()
            return True
        if not self._coming or self.sheet:
            return False
        self._rested += elapsed / max(pace, _SHORTEST_REST)
        if self._rested < self.frame.rest:
            return False
        if not self.frame.sheet:
            self._advance()
        return True

    def hurry(self) -> None:
        """Run on to the end, or to a sheet."""
        while self._coming and not self.frame.sheet:
            self._advance()
        self.elapsed, self._rested = self.tableau.duration, self.frame.rest
        self._listen()

    def _listen(self) -> None:
        if self._to_be_heard and self.elapsed >= self._to_be_heard[1]:
            self._sound(self._to_be_heard[0])
            self._to_be_heard = None

    def _advance(self) -> None:
        frame, marks = self._coming[0]
        if thrown := with_thrown_dice(self.frame.layout.parts, frame.layout.parts):
            layout = replace(self.frame.layout, parts=thrown)
            frame, marks = replace(self.frame, layout=layout, rest=0, sheet=None, cheer=None), Marks()
        else:
            self._coming.popleft()
        self._start(frame, marks, self.tableau)

    def _start(self, frame: Frame, marks: Marks, before: Tableau | None, backwards: bool = False) -> None:
        self.frame, self.elapsed, self._rested = frame, 0, 0
        self._cheer_due = frame.cheer
        self.tableau = Tableau(frame.layout.parts, self.words, marks, before, frame.layout.source, backwards)
        self._to_be_heard = self.tableau.sound
