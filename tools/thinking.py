"""A thinker for scripts and tests, whose results must not depend on how fast another process is."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from compendium.players.thinker import Task


class ThinkerInProcess:
    def __init__(self, answers_a_poll: int = 1) -> None:
        self._answers: Iterator[Any] = iter(())
        self._answers_a_poll = answers_a_poll

    def ask(self, task: Task) -> None:
        self._answers = task.answers()

    def poll(self) -> list[Any]:
        return list(islice(self._answers, self._answers_a_poll))

    def cancel(self) -> None:
        self._answers = iter(())

    close = cancel
