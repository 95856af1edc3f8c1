"""Reads aloud with the system's own voices. A thread and a process of its own do all the waiting."""

from __future__ import annotations

from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from compendium.storage.settings import LOUDEST, SettingsFile
from compendium.text.translate import Words

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

    from compendium.players.worker import Worker

# Seconds for which a voice may take to fall silent when the window closes.
_PATIENCE = 0.3


class Utterance(NamedTuple):
    text: str
    """Empty for silence."""
    words: Words
    volume: float


class Voice:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._worker: Worker | None = None
        self._sender: Thread | None = None
        self._next: Utterance | None = None
        self._lacking: dict[str, bool] = {}
        """The languages that turned out to have no voice, and whether that has been told."""

    @property
    def is_busy(self) -> bool:
        """It is not known yet whether the latest words have found a voice."""
        return self._next is not None or self._sender is not None

    def say(self, text: str, words: Words) -> None:
        """It breaks off whatever is being said."""
        if not self._settings.now.muted and words.lang not in self._lacking:
            self._next = Utterance(text, words, self._settings.now.volume / LOUDEST)

    def try_out(self, lang: str) -> None:
        """Look for a voice afresh, as one may have been installed meanwhile."""
        if self._lacking:
            self.close()
            self._lacking.clear()
        self.say(Words(lang)("voice.sample"), Words(lang))

    def hush(self) -> None:
        self._next = Utterance("", Words("en"), 0) if self._worker or self._sender else None

    def update(self) -> str | None:
        """Pass on what is to be said. Return, once, a language for which no voice was found."""
        if self._sender and self._sender.is_alive():
            return None
        self._sender = None
        if self._next:
            self._sender, self._next = Thread(target=self._send, args=(self._next,), daemon=True), None
            self._sender.start()
            return None
        untold = next((lang for lang, told in self._lacking.items() if not told), None)
        if untold:
            self._lacking[untold] = True
        return untold

    def close(self) -> None:
        self.hush()
        self.update()
        if self._sender:
            self._sender.join(_PATIENCE)
        self._sender = self._next = None
        self._stop()

    def _send(self, utterance: Utterance) -> None:
        from compendium.players.worker import Worker

        try:
            worker = self._worker = self._worker or Worker(_serve)
            worker.send(utterance)
            spoken = worker.receive()
        except (EOFError, OSError):
            spoken = False
            self._stop()
        if utterance.text and not spoken:
            self._lacking.setdefault(utterance.words.lang, False)

    def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.stop()


def _serve(pipe: Connection) -> None:
    from compendium.text.spoken import for_the_ear
    from compendium.ui.system_voices import SystemVoices

    voices = SystemVoices()
    while True:
        text, words, volume = pipe.recv()
        pipe.send(voices.speak(words.lang, for_the_ear(text, words), volume))
