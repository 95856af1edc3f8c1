"""Thinks in another process, so that the window never waits."""

import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from compendium.players import Question
from compendium.search.situation import Advice


class Thinker:
    """Works on one question at a time. The process starts when it is first needed."""

    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection] | None = None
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
            if not self._worker[1].poll():
                return None
            advice: Advice = self._worker[1].recv()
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
            if self._worker is None:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                self._worker = process, ours
            self._worker[1].send(self._question)
        except OSError:
            self._stop()

    def _stop(self) -> None:
        if self._worker is not None:
            process, pipe = self._worker
            self._worker = None
            process.kill()
            process.join()
            pipe.close()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Where there is only one core, the window comes first.
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(pipe.recv().answer())
    except (EOFError, BrokenPipeError):
        return


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
