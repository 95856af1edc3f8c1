"""Another process, and the pipe to it. It ends with the window, however that ends."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any

_SECONDS_TO_STOP_SENDING = 0.2


class Worker:
    """On Windows the pipe of a process that died while starting stays open, so we watch the process too."""

    def __init__(self, serve: Callable[[Connection], None]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_run, args=(serve, theirs), daemon=True)
        self.process.start()
        theirs.close()
        self._sender: threading.Thread | None = None

    def send(self, message: object) -> None:
        """One message at a time. It returns at once, though a long one has to wait until it is read."""
        self._sender = threading.Thread(target=self._write, args=(pickle.dumps(message),), daemon=True)
        self._sender.start()

    def has_news(self) -> bool:
        """It has answered, or it has died."""
        return bool(wait([self._pipe, self.process.sentinel], 0))

    def receive(self) -> Any:
        """Wait for the answer. Raises EOFError or OSError if none will come."""
        wait([self._pipe, self.process.sentinel])
        if not self._pipe.poll():
            raise EOFError
        return self._pipe.recv()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        if self._sender:
            self._sender.join(_SECONDS_TO_STOP_SENDING)
        self._pipe.close()

    def _write(self, data: bytes) -> None:
        with suppress(OSError):
            self._pipe.send_bytes(data)


def _run(serve: Callable[[Connection], None], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Where there is only one core, the window comes first.
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, BrokenPipeError):
        serve(pipe)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
