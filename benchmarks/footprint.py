"""Start-up, memory and idle cost of the real window, beside a bare pygame window in the same run."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

from compendium import Match, Seat, catalogue
from compendium.storage.saves import SaveFile

RUNS, IDLE_SECONDS = 9, 20
REPORT = "print(time.process_time(), flush=True); os._exit(0)"
BARE = f"""
import os, time, pygame
pygame.display.init(); pygame.font.init()
window = pygame.Window("bare", (1280, 800)); window.get_surface().fill("brown"); window.flip()
{REPORT}
"""
# The real command, stopped when the catalogue has been drawn with all its pictures and is taking input.
BOX = f"""
import os, time
from compendium import cli
from compendium.ui.window import Window
def run(window):
    while window.step() and (window.app.update(1000) or window.app.stale): pass
    {REPORT}
Window.run = run
cli.main([])
"""
AT_TABLE = """
import sys
from compendium import cli
from compendium.ui import launch
launch.at_catalogue = lambda app: launch.at_table(cli.catalogue.get(sys.argv[1]))(app)
cli.main([])
"""


def cpu_seconds(code: str) -> float:
    return float(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)


def at_rest(*arguments: str) -> tuple[float, float]:
    """MiB resident, and the percentage of a core used while nothing moves."""
    with subprocess.Popen([sys.executable, *arguments]) as child:
        try:
            time.sleep(5)
            process = psutil.Process(child.pid)
            before = sum(process.cpu_times()[:2])
            time.sleep(IDLE_SECONDS)
            used = sum(process.cpu_times()[:2]) - before
            return process.memory_info().rss / 2**20, 100 * used / IDLE_SECONDS
        finally:
            child.kill()


def main() -> None:
    # A warm start finds its bytecode, as an installed copy does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {
            "COMPENDIUM_HOME": home,
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        for info in catalogue.games()[:3]:
            SaveFile().write(Match.new(info.id, seats=[Seat()] * info.usual_players))
        print(f"first start: {cpu_seconds(BOX):.2f} s of CPU")
        pairs = [(cpu_seconds(BARE), cpu_seconds(BOX)) for _ in range(RUNS)]
        bare, box = map(median, zip(*pairs, strict=True))
        print(f"warm start: {box:.3f} s of CPU, a bare window {bare:.3f} s: {box / bare:.2f} times")
        for name, arguments in (
            ("catalogue", ("-m", "compendium")),
            ("Skat table", ("-c", AT_TABLE, "skat")),
        ):
            memory, idle = at_rest(*arguments)
            print(f"{name}: {memory:.0f} MiB, {idle:.2f}% of a core at rest")


if __name__ == "__main__":
    main()
