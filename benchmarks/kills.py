"""Kills a program that plays and saves without pause, at random moments, and checks what is left."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from compendium import Match
from compendium.storage import saves
from compendium.storage.household import HouseholdFile
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile

_GAMES = ("chicago", "skat", "lightning-mill", "goose", "klondike", "chess", "marias", "prsi", "battleships")


class Aftermath(NamedTuple):
    lost: int
    """Moves and changes that had been reported as saved, and are gone."""
    in_a_write: bool


def play_for_ever(seed: int) -> None:
    """Prints each thing once it has been saved."""
    rng, settings, household = Random(seed), SettingsFile(), HouseholdFile()
    person = household.welcome("Žofie")
    for number in count():
        match, save = Match.new(rng.choice(_GAMES), seed=number), SaveFile()
        settings.set(latest_game=str(number))
        household.alter(person, name=str(number))
        while match.result is None:
            match.play(rng.choice(match.legal_moves()))
            save.write(match)
            assert save.path is not None
            print(save.path.name, len(match.played), number, flush=True)


def kill_once(home: Path, seed: int) -> Aftermath:
    """`home` must be the current COMPENDIUM_HOME."""
    code = f"from benchmarks.kills import play_for_ever; play_for_ever({seed})"
    drafts = set(home.rglob("*-draft"))
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout is not None
        first = child.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.15))
        child.kill()
        told = [line.split() for line in (first, *child.stdout) if line.endswith("\n")]
    lost = 0
    for name, moves in {name: int(moves) for name, moves, _ in told}.items():
        path = saves.find(name)
        lost += max(0, moves - len(Match.from_record(saves.read(path)).played)) if path else moves
    settings, household, latest = SettingsFile(), HouseholdFile(), int(told[-1][2])
    assert settings.problem is None and household.problem is None
    lost += (int(settings.now.latest_game) < latest) + (int(household.now.people[-1].name) < latest)
    return Aftermath(lost, set(home.rglob("*-draft")) != drafts)


def _is_astray(saved: saves.Saved) -> bool:
    return saved.record is None or bool(saved.record.result) != (saved.path.parent.name == saves.FINISHED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as home:
        os.environ["COMPENDIUM_HOME"] = home
        after = [kill_once(Path(home), seed) for seed in range(kills)]
        described = [saves.describe(path) for path in Path(home).glob("*/*.json")]
        astray = [saved for saved in described if _is_astray(saved)]
    lost, in_a_write = sum(each.lost for each in after), sum(each.in_a_write for each in after)
    print(
        f"{kills} kills, {in_a_write} of them in the middle of a write: {lost} saved moves lost; "
        f"{len(astray)} of {len(described)} saves damaged or on the wrong shelf"
    )
    if lost or astray:
        sys.exit(1)


if __name__ == "__main__":
    main()
