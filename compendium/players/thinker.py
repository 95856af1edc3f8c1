"""Thinks in another process, so that the window never waits."""

from multiprocessing.connection import Connection

from compendium.players import Question
from compendium.players.worker import Worker
from compendium.search.situation import Advice


class Thinker:
    """Works on one question at a time. The process starts when it is first needed."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._question: Question | None = None
        self._retried = False

    def ask(self, question: Question) -> None:
        self.cancel()
        self._question, self._retried = question, False
        self._send()

    def poll(self) -> Advice | None:
        """The answer, once, when it is ready."""
        if self._question is None:
            return None
        try:
            if self._worker is None:
                raise EOFError
            if not self._worker.has_news():
                return None
            advice: Advice = self._worker.receive()
        except (EOFError, OSError):
            self._stop()
            if not self._retried:
                self._retried = True
                self._send()
                return None
            # No process will live here, so the window has to wait after all.
            advice = self._question.answer()
        self._question = None
        return advice

    def cancel(self) -> None:
        if self._question is not None:
            self.close()

    def close(self) -> None:
        self._question = None
        self._stop()

    def _send(self) -> None:
        try:
            self._worker = self._worker or Worker(_serve)
            self._worker.send(self._question)
        except OSError:
            self._stop()

    def _stop(self) -> None:
        if self._worker is not None:
            worker, self._worker = self._worker, None
            worker.stop()


def _serve(pipe: Connection) -> None:
    while True:
        pipe.send(pipe.recv().answer())
