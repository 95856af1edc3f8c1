import gc
import os
from itertools import count

import pytest
from hypothesis import settings

from compendium.drawing.kit import CACHE
from compendium.storage import saves

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Whatever a test presses, nothing listens on the network.
os.environ["COMPENDIUM_ADDRESS"] = "127.0.0.1"

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")
_HOMES = count()


def pytest_collection_finish():
    """Looking for garbage among thousands of collected tests, over and over, would cost much of the run."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real data folder. Thousands of `tmp_path`s would be slow to number."""
    folder = tmp_path_factory.getbasetemp() / "homes" / str(next(_HOMES)) / "home"
    folder.parent.mkdir(parents=True)
    monkeypatch.setenv("COMPENDIUM_HOME", str(folder))
    saves.UNSAVED.clear()
    return folder


@pytest.fixture(autouse=True)
def pictures_are_kept_for_all(request, tmp_path_factory, monkeypatch):
    """In place of each home's own cache, which would have the same tiles and diagrams drawn again."""
    if not request.node.get_closest_marker("own_pictures"):
        shared = tmp_path_factory.getbasetemp() / "pictures" / "shared"
        monkeypatch.setattr("compendium.ui.pictures._folder", lambda: shared)


@pytest.fixture(autouse=True, scope="session")
def art_is_drawn_once():
    """Hundreds of screens show the same cards. They share them, where the box would save its memory."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CACHE, "budget", 300 << 20)
        patch.setattr(CACHE, "reset", lambda window: None)
        patch.setattr("compendium.ui.memory.forget_pictures", lambda: None)
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where everything that the tests need is installed, a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"no test may be skipped here: {report.longrepr[-1]}"
    return report
