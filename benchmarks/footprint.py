"""Start-up, memory and idle cost of the real window, beside a bare pygame window in the same run."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from statistics import median

import psutil

from compendium import Match, Seat, catalogue
from compendium.storage import files
from compendium.storage.saves import SaveFile

RUNS, IDLE_SECONDS = 21, 20
REPORT = "print(time.process_time(), flush=True); os._exit(0)"
BARE = f"""
import os, time, pygame
pygame.display.init(); pygame.font.init()
window = pygame.Window("bare", (1280, 800)); window.get_surface().fill("brown"); window.flip()
{REPORT}
"""
_INSTEAD_OF_RUNNING = """
import os, time
from compendium import cli
def settle(window):
    while window.step() and (window.app.update(1000) or window.app.stale): pass
def run(command, start):
    from compendium import catalogue
    from compendium.ui import launch
    window = launch.open_window(command.settings, command.lang, start)
    settle(window)
    {}
cli.InAWindow._run_window = run
cli.main([])
"""
"""Nothing is imported before the command itself would import it."""
# The real command, stopped when the catalogue has been drawn with all its pictures and is taking input.
BOX = _INSTEAD_OF_RUNNING.format(REPORT)
EVERY_GAME = _INSTEAD_OF_RUNNING.format("""import gc; gc.enable()
    for info in catalogue.games():
        for start in (launch.at_game_page(info), launch.at_table(info)):
            start(window.app); window.app.hurry(); window.step()
        window.app.home()
    import psutil; print(psutil.Process().memory_info().rss / 2**20, flush=True); os._exit(0)""")
AT_TABLE = """
import sys
from compendium import catalogue, cli
from compendium.ui import launch
launch.at_catalogue = lambda app: launch.at_table(catalogue.get(sys.argv[1]))(app)
cli.main([])
"""


def figure(code: str) -> float:
    """What the code prints. `-P` leaves the checkout off the path, so that an installed copy is measured."""
    return float(subprocess.run([sys.executable, "-P", "-c", code], capture_output=True, check=True).stdout)


def ratio(times: Sequence[float], beside: Sequence[float]) -> float:
    """Pair by pair, as a machine's speed drifts more within a run than between two neighbours in it."""
    return median(one / other for one, other in zip(times, beside, strict=True))


def first_start() -> float:
    shutil.rmtree(files.cache_folder(), ignore_errors=True)
    return figure(BOX)


def at_rest(*arguments: str) -> tuple[float, float]:
    """MiB resident, and the percentage of a core used while nothing moves."""
    with subprocess.Popen([sys.executable, "-P", *arguments]) as child:
        try:
            time.sleep(8)
            process = psutil.Process(child.pid)
            before = sum(process.cpu_times()[:2])
            time.sleep(IDLE_SECONDS)
            used = sum(process.cpu_times()[:2]) - before
            return process.memory_info().rss / 2**20, 100 * used / IDLE_SECONDS
        finally:
            child.kill()


def prepare(home: str) -> None:
    # A warm start finds its bytecode, as an installed copy does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ |= {
        "COMPENDIUM_HOME": home,
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        prepare(home)
        for info in catalogue.games()[:3]:
            SaveFile().write(Match.new(info.id, seats=[Seat()] * info.usual_players))
        runs = [(figure(BARE), first_start(), figure(BOX)) for _ in range(RUNS)]
        bare, first, warm = zip(*runs, strict=True)
        print(f"a bare window: {median(bare):.3f} s of CPU")
        for name, took in (("first", first), ("warm", warm)):
            print(f"{name} start: {median(took):.3f} s, {ratio(took, bare):.2f} times", flush=True)
        if "--start" in sys.argv:
            return
        for name, arguments in (
            ("catalogue", ("-m", "compendium")),
            ("Skat table", ("-c", AT_TABLE, "skat")),
        ):
            memory, idle = at_rest(*arguments)
            print(f"{name}: {memory:.1f} MiB, {idle:.2f}% of a core at rest")
        print(f"after the page and table of every game: {figure(EVERY_GAME):.1f} MiB")


if __name__ == "__main__":
    main()
