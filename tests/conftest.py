import gc
import os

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


def pytest_collection_finish():
    """Looking for garbage among thousands of collected tests, over and over, would cost much of the run."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("COMPENDIUM_HOME", str(tmp_path / "home"))
    saves.UNSAVED.clear()
    return tmp_path / "home"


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
