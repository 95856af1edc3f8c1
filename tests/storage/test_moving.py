"""Backing a household up, and restoring it."""

import json
from pathlib import Path

import pytest

from compendium import Match
from compendium.storage import moving, saves
from compendium.storage.household import Evening, HouseholdFile, Round
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from tests.helpers import played_out, tallies


def stored(home):
    return {
        str(path.relative_to(home)): path.read_bytes()
        for shelf in saves.SHELVES
        for path in home.glob(f"{shelf}/*")
    }


def restore(path):
    return moving.restore(moving.read_backup(path), SettingsFile(), HouseholdFile())[:2]


@pytest.fixture
def backup(home):
    household, settings, save = HouseholdFile(), SettingsFile(), SaveFile()
    seats = [household.welcome(name).seat for name in ("Žofie", "Táta")]
    settings.set(language="cs", favourites=["skat"], text_size=125)
    for moves in (5, 20_000, 9):
        save = SaveFile()
        save.write(played_out("mill", moves, seats=seats, seed=moves))
    household.set_evening(Evening([seat.member for seat in seats], 6, 60, [Round("mill", save.path.name)]))
    (home / "removed").mkdir()
    (home / "removed" / "cut.json").write_text('{"compendium": "ma')
    return moving.back_up(settings, household).path


def test_a_household_moves_whole(home, backup, tmp_path, monkeypatch):
    def everything():
        return (
            SettingsFile().now,
            HouseholdFile().now,
            tallies(),
            saves.latest_first(saves.shelf("matches")),
        )

    before = everything()
    monkeypatch.setenv("COMPENDIUM_HOME", str(tmp_path / "nový počítač"))
    assert restore(backup) == (2, 4)
    assert everything() == before
    assert stored(tmp_path / "nový počítač") == stored(home)
    assert restore(backup) == (0, 0)


def test_restoring_destroys_nothing(backup, tmp_path, monkeypatch):
    monkeypatch.setenv("COMPENDIUM_HOME", str(other := tmp_path / "other"))
    ours = HouseholdFile().welcome("Žofie")
    SettingsFile().set(language="en", favourites=["mill"])
    clashing = next(
        match for match in json.loads(backup.read_text("utf-8"))["matches"] if match["shelf"] == "matches"
    )
    SaveFile(other / "matches" / clashing["name"]).write(Match.new("skat"))
    before = stored(other)
    assert restore(backup) == (1, 4)
    assert before.items() <= stored(other).items()
    assert [person.name for person in HouseholdFile().now.present] == ["Žofie", "Táta"]
    assert HouseholdFile().now.people[0] == ours
    assert (SettingsFile().now.language, SettingsFile().now.favourites) == ("en", ["mill", "skat"])
    assert restore(backup) == (0, 0)


def test_an_old_backup_does_not_bring_back_a_match_that_has_gone_on(home, backup):
    path = next((home / "matches").iterdir())
    match = saves.open_match(path)[0]
    match.resign(0)
    SaveFile(path).write(match)
    assert restore(backup) == (0, 0)


@pytest.mark.parametrize("name", ["../../out.json", "/tmp/x.json", "a\0.json", "..\\x.json", ".json"])
def test_a_backup_writes_only_among_the_matches(home, backup, name):
    data = json.loads(backup.read_text("utf-8"))
    data["matches"] = [{"shelf": "matches", "name": name, "changed": 5, "text": "x"}]
    backup.write_text(json.dumps(data))
    assert restore(backup) == (0, 1)
    assert [path.parent for path in home.parent.rglob("*.json") if path.read_bytes() == b"x"] == [
        home / "matches"
    ]


def test_a_second_backup_does_not_replace_the_first(backup):
    second = moving.back_up(SettingsFile(), HouseholdFile()).path
    assert set(moving.backups_at_hand()) == {backup, second} != {backup}


def test_the_kept_backup_opens_whole():
    assert restore(Path(__file__).parents[1] / "saves" / "backup-1.json") == (3, 2)
    settings, household = SettingsFile().now, HouseholdFile().now
    assert (settings.language, settings.text_size, settings.german_pack, settings.volume) == (
        "cs",
        125,
        True,
        2,
    )
    assert settings.set_ups["yams"].real_dice and settings.set_ups["yams"].seats[0].member == "a1"
    assert [(each.name, each.colour, each.shape) for each in household.present] == [
        ("Žofie", 6, 4),
        ("Táta", 1, 1),
    ]
    assert {member: own[0].won for member, own in tallies().items()} == {"a1": 1, "b2": 0}
    assert saves.open_match(saves.find(household.evening.rounds[1].match))[0].history == ["throw", "face 4"]
