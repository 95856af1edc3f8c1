import shutil

import pytest

from tests.window.desktop import PROGRAMS, Box, Desktop


@pytest.fixture(scope="module")
def desktop():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"playing the real window needs {', '.join(missing)}")
    desktop = Desktop()
    yield desktop
    desktop.close()


@pytest.fixture
def launch(desktop):
    running = []

    def launch(*arguments):
        running.append(Box(desktop, *arguments))
        return running[-1]

    yield launch
    for box in running:
        box.process.kill()
        box.process.wait()
