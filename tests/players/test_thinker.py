import multiprocessing
import os
import time
from multiprocessing import connection

import pytest

from compendium import Match, Seat
from compendium.players import Question
from compendium.players.thinker import Thinker
from compendium.players.worker import Worker
from compendium.sitting.playing import Playing
from compendium.storage.saves import SaveFile
from compendium.ui.scenes.table.play import PlayScene
from tests.screen import Screen

MATCH = Match.new("skat", seed=1)


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def answer_of(thinker):
    for _ in range(6000):
        if answers := thinker.poll():
            return answers[0]
        time.sleep(0.01)
    raise AssertionError("no answer")


def test_it_answers_from_another_process(thinker):
    question = Question.about(MATCH, "steady", 1)
    thinker.ask(question)
    assert answer_of(thinker) == question.answer().move
    assert [child.pid != os.getpid() for child in multiprocessing.active_children()] == [True]
    assert thinker.poll() == []


def test_a_cancelled_question_is_never_answered(thinker):
    thinker.ask(Question.about(MATCH, "steady", 1))
    thinker.ask(Question.about(Match.new("draw-the-pig"), "steady", 1))
    assert answer_of(thinker) == "throw"


def test_a_thinker_that_dies_is_replaced(thinker):
    thinker.ask(Question.about(MATCH, "steady", 1))
    (child,) = multiprocessing.active_children()
    child.kill()
    assert answer_of(thinker) in MATCH.legal_moves()
    assert [other.pid != child.pid for other in multiprocessing.active_children()] == [True]


@pytest.mark.parametrize("way_out", ["undo", "leave", "quit"])
def test_the_table_ends_the_thought_when_it_is_not_wanted(thinker, way_out):
    screen = Screen()
    screen.app.thinker = thinker
    match = Match.new("mill", seats=[Seat("Eva", True, None), Seat("Rex", False, "sharp")])
    match.play("a1")
    table = PlayScene(screen.app, Playing(match, SaveFile(), screen.app.thinker))
    screen.app.open(table)
    screen.app.update(1)
    (child,) = multiprocessing.active_children()
    {"undo": table.undo, "leave": screen.app.back, "quit": screen.app.close}[way_out]()
    assert not child.is_alive()
    assert match.history == ([] if way_out == "undo" else ["a1"])


def test_a_death_is_noticed_though_the_pipe_stays_open(monkeypatch):
    """As on Windows, where the parent keeps a handle to the end that a stillborn child never took."""
    kept_open = []
    with monkeypatch.context() as patch:
        patch.setattr(connection._ConnectionBase, "close", lambda pipe: kept_open.append(pipe))
        worker = Worker(print)
    worker.process.kill()
    worker.send("more than a pipe holds" * 100_000)
    with pytest.raises((EOFError, OSError)):
        worker.receive()
    assert worker.has_news()
    kept_open[0].close()
    worker.stop()
