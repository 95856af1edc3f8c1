"""Whether years of use slow the box: 10,000 matches beside 10, and move 2,000 beside move 20."""

import json
import os
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.footprint import BOX, REPORT, figure, prepare, ratio
from compendium import Match
from compendium.sitting import Sitting
from compendium.storage import results, saves
from compendium.storage.household import HouseholdFile
from compendium.storage.saves import SaveFile
from tools.playing import played_at_random

RUNS = 101
_GAMES = ("chicago", "lightning-mill", "goose", "yams", "draw-the-pig", "liar", "war", "sultan")
_LONG: dict[str, dict[str, Any]] = {
    "ludo": {"real_dice": True, "options": {"stable": "climb"}},
    "polignac": {"players": 8, "options": {"target": "50"}},
}
PEOPLE_PAGES = BOX.replace(
    REPORT,
    """began = time.process_time(); window.app.scene.open_family(); window.app.hurry(); window.app.draw()
    for part in ("matches", "untried"):
        window.app.ui.find("part:" + part).action(); window.app.draw()
    print(time.process_time() - began, flush=True); os._exit(0)""",
)


def fill(home: str, matches: int, checked: bool = True) -> None:
    """Half of the matches are finished, and half are not. Results that are not `checked` must be replayed."""
    prepare(home)
    seats = [HouseholdFile().welcome(name).seat for name in ("Anna", "Bob")]
    texts = [
        played_at_random(Match.new(game, seed=0, seats=seats), moves, seed=0).to_record()
        for game in _GAMES
        for moves in (10**5, 3)
    ]
    for number in range(matches):
        folder = saves.shelf(saves.UNFINISHED if number % 2 else saves.FINISHED)
        folder.mkdir(exist_ok=True)
        saved = json.loads(texts[number % len(texts)]) | {"id": str(number)}
        if not checked:
            saved.pop("result_check", None)
        (folder / f"match-{number}.json").write_text(json.dumps(saved), "utf-8")


def compare(name: str, few: Callable[[], float], many: Callable[[], float], runs: int) -> None:
    small, large = zip(*((few(), many()) for _ in range(runs)), strict=True)
    took = f"{1000 * median(large):.2f} ms against {1000 * median(small):.2f} ms"
    print(f"{name}: {took}, {ratio(large, small):.2f} times", flush=True)


def in_home(home: str, code: str) -> Callable[[], float]:
    def run() -> float:
        os.environ["COMPENDIUM_HOME"] = home
        return figure(code)

    return run


def saving(match: Match) -> Callable[[], float]:
    save = SaveFile()

    def run() -> float:
        began = time.perf_counter()
        save.write(match)
        return time.perf_counter() - began

    return run


def undoing(match: Match) -> Callable[[], float]:
    sitting = Sitting(match)

    def run() -> float:
        began, length = time.process_time(), len(match.played)
        sitting.undo()
        sitting.frame()
        took = time.process_time() - began
        while len(match.played) < length:
            match.redo()
        return took

    return run


def compare_long_and_short() -> None:
    for game, set_up in _LONG.items():
        tries = (played_at_random(Match.new(game, seed=seed, **set_up), 2000, seed) for seed in count())
        long = next(match for match in tries if match.result is None)
        short = played_at_random(Match.new(game, seed=long.seed, **set_up), 20, long.seed)
        compare(f"saving {game}", saving(short), saving(long), 200)
        compare(f"undo in {game}", undoing(short), undoing(long), 200)


def main() -> None:
    with tempfile.TemporaryDirectory() as root:
        few, many = (str(Path(root, name)) for name in ("few", "many"))
        fill(few, 10)
        fill(many, 10_000)
        time.sleep(3)
        print(f"first look at the people, which indexes 5,000 results: {in_home(many, PEOPLE_PAGES)():.1f} s")
        in_home(few, PEOPLE_PAGES)()
        compare("start-up", in_home(few, BOX), in_home(many, BOX), RUNS)
        compare("people pages", in_home(few, PEOPLE_PAGES), in_home(many, PEOPLE_PAGES), RUNS)
        compare_long_and_short()
        fill(old := str(Path(root, "old")), 10_000, checked=False)
        print(f"first look at 5,000 results of older rules: {in_home(old, PEOPLE_PAGES)():.1f} s")
        began = time.process_time()
        index = results.Results()
        index.catch_up()
        index.check()
        print(f"replaying them all, behind the page: {time.process_time() - began:.0f} s")


if __name__ == "__main__":
    main()
