"""Decides what is read aloud: what a screen has to say when it changes, and the control that is looked at."""

from collections.abc import Sequence

from compendium.text.translate import Words
from compendium.ui.controls import Controls
from compendium.ui.voice import Voice

# The pointer crosses many controls on its way to one.
_DWELL = 600


class Narrator:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._read: Sequence[str] = ()
        self._looked_at: str | None = None
        self._waiting: tuple[str, Words, float] | None = None
        """A control's name, and for how many more milliseconds the pointer must stay on it."""

    def follow(self, ui: Controls, aloud: bool) -> None:
        """After each drawing."""
        target = ui.find(ui.focus if ui.by_keyboard else ui.hover)
        looked_at, moved = target and target.id, (target and target.id) != self._looked_at
        news = [line for line in ui.to_read if line and line not in self._read]
        self._read, self._looked_at = ui.to_read if aloud else (), looked_at
        if moved or news or not aloud:
            self._waiting = None
        if aloud and news:
            self.read(news, ui.words)
        elif aloud and moved and target and target.label:
            self._waiting = target.label, ui.words, 0 if ui.by_keyboard else _DWELL

    def read(self, lines: Sequence[str], words: Words) -> None:
        sentences = (line if line[-1] in ".!?:" else f"{line}." for line in lines if line)
        self._voice.say(" ".join(sentences), words)

    def update(self, elapsed: float) -> bool:
        """True while something is still to be said."""
        if self._waiting:
            label, words, left = self._waiting
            self._waiting = (label, words, left - elapsed) if left > elapsed else None
            if self._waiting is None:
                self._voice.say(label, words)
        return self._waiting is not None or self._voice.is_busy
