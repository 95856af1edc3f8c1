"""Thinks in another process, so that the window never waits."""

from collections.abc import Iterator
from itertools import islice
from multiprocessing.connection import Connection
from typing import Any, Protocol

from compendium.players.worker import Worker


class Task(Protocol):
    """It can be pickled, and gives the same answers whenever it is asked."""

    @property
    def length(self) -> int:
        """How many answers it has: at least one."""

    def answers(self) -> Iterator[Any]: ...


class Thinker:
    """Works on one task at a time. The process starts when it is first needed."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._task: Task | None = None
        self._answered = 0
        self._retried = False
        self._by_ourselves: Iterator[Any] | None = None

    def ask(self, task: Task) -> None:
        self.cancel()
        self._task, self._answered, self._retried = task, 0, False
        self._send()

    def poll(self) -> list[Any]:
        """The answers that have come since the last call."""
        answers = []
        while self._task is not None and (news := self._news()):
            answer, is_last = news
            answers.append(answer)
            self._answered += 1
            if is_last:
                self._task = self._by_ourselves = None
            elif self._by_ourselves:
                break
        return answers

    def cancel(self) -> None:
        if self._task is not None:
            self.close()

    def close(self) -> None:
        self._task = self._by_ourselves = None
        self._stop()

    def _news(self) -> tuple[Any, bool] | None:
        assert self._task is not None
        news: tuple[Any, bool] | None
        try:
            if self._worker is None:
                raise EOFError
            news = self._worker.receive() if self._worker.has_news() else None
        except (EOFError, OSError):
            self._stop()
            if not self._retried:
                self._retried = True
                self._send()
                return None
            # No process will live here, so the window has to wait after all.
            self._by_ourselves = self._by_ourselves or _marked(self._task, self._answered)
            news = next(self._by_ourselves)
        return news

    def _send(self) -> None:
        try:
            self._worker = self._worker or Worker(_serve)
            self._worker.send((self._task, self._answered))
        except OSError:
            self._stop()

    def _stop(self) -> None:
        if self._worker is not None:
            worker, self._worker = self._worker, None
            worker.stop()


def _marked(task: Task, known: int) -> Iterator[tuple[Any, bool]]:
    """The answers after those that are known, each with whether it is the last."""
    for number, answer in enumerate(islice(task.answers(), known, None), known + 1):
        yield answer, number == task.length


def _serve(pipe: Connection) -> None:
    while True:
        for news in _marked(*pipe.recv()):
            pipe.send(news)
