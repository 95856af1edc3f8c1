"""Every game lies where a reader would look for it, and its rules stand alone."""

import pickle
import subprocess
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin

import msgspec
import pytest

from compendium import catalogue, suggest
from compendium.engine.options import options_form, read_options
from tests.screen import Screen

GAMES = Path(catalogue.__file__).parents[1] / "games"
TESTS = Path(__file__).parents[1] / "games"
every_game = pytest.mark.parametrize("info", catalogue.games(), ids=lambda info: info.id)

PLAY_THEM_ALL = """
import random, sys
from compendium import Match, catalogue
for info in catalogue.games():
    match = Match.new(info.id, seed=1)
    while match.result is None and len(match.history) < 25:
        match.play(random.Random(len(match.history)).choice(match.legal_moves()))
    Match.from_record(match.to_record()).view(0)
    match.log(0)
print(*sys.modules)
"""


@every_game
def test_a_game_has_a_folder_or_a_variants_module_and_a_test_file(info):
    name = info.id.replace("-", "_")
    family, folder, module, _ = info.rules_class.split(".")
    assert (folder, module) == (name, "rules") or module == name
    assert (GAMES / family / folder / "rules.py").exists()
    assert info.display().__module__ == f"compendium.games.{family}.{folder}.display"
    assert (TESTS / family / f"test_{name}.py").exists()


@every_game
def test_a_games_options_are_those_of_the_index(info):
    fields = {field.encode_name: field for field in msgspec.structs.fields(options_form(info.load()))}
    assert {name for name, field in fields.items() if field.required} <= set(info.options) <= set(fields)
    for name, values in info.options.items():
        read = [read_options(info.load(), info.complete({name: value})) for value in values]
        assert len({getattr(options, fields[name].name) for options in read}) == len(values)
        if get_origin(fields[name].type) is Literal:
            assert set(map(str, get_args(fields[name].type))) == set(values)


def test_playing_imports_nothing_that_shows_or_draws():
    run = subprocess.run([sys.executable, "-c", PLAY_THEM_ALL], capture_output=True, text=True, check=True)
    modules = [name for name in run.stdout.split() if name.startswith(("compendium", "pygame"))]
    words = {word.partition("_")[0] for name in modules for word in name.split(".")}
    assert "skat" in words
    assert words.isdisjoint({"layout", "display", "art", "drawing", "ui", "pygame"})


@pytest.mark.parametrize("game", ["skat", "rummy", "klondike", "mill", "ludo", "chicago", "bank"])
def test_drawing_changes_no_match(game):
    """Not even when the computer has a move ready."""
    screen, seats = Screen(), catalogue.get(game).usual_players
    match = screen.sit_down(game, [seat == 0 for seat in range(seats)], seed=2)
    for _ in range(4):
        screen.alter(lambda: match.play(suggest(match, "gentle")))
        screen.scene.sitting.poll()
        before = pickle.dumps(match.game), match.to_record()
        for _ in range(3):
            screen.pixels()
        assert (pickle.dumps(match.game), match.to_record()) == before
