"""People and their evening, through damage, merging and restoring."""

import json
import shutil
from random import Random

import pytest

from compendium import Match, Seat
from compendium.storage import moving
from compendium.storage.household import Evening, HouseholdFile, Round
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from compendium.text.translate import Words
from compendium.ui.scenes.evening import EveningPage
from tests.helpers import played_out, tallies
from tests.screen import Screen


def back_up():
    return moving.back_up(SettingsFile(), HouseholdFile())


def restore(backup):
    restored = moving.restore(moving.read_backup(backup.path), SettingsFile(), HouseholdFile())
    return [remark.key for remark in restored.remarks]


def matches_by_name():
    own = tallies()
    return {p.name: sum(t.played for t in own.get(p.id, ())) for p in HouseholdFile().now.present}


@pytest.fixture
def seats():
    household = HouseholdFile()
    seats = [household.welcome(name).seat for name in ("Žofie", "Tomáš")]
    SaveFile().write(played_out("chicago", seats=seats, seed=1))
    return seats


@pytest.fixture
def move_to(home, monkeypatch):
    return lambda name: monkeypatch.setenv("COMPENDIUM_HOME", str(home.with_name(name)))


@pytest.mark.parametrize("good_copy", [True, False])
def test_a_stray_comma_is_named_by_its_line_and_loses_nobody(home, seats, good_copy):
    path = home / "household.json"
    path.write_bytes(damaged := path.read_bytes().replace(b'"format": 1,', b'"format": 1,,'))
    if not good_copy:
        (home / "household.last-good.json").unlink()
    household = HouseholdFile()
    assert "line 2" in Words("en").say(household.problem)
    assert [person.seat for person in household.now.present] == seats
    assert path.read_bytes() == damaged
    household.welcome("Anna")
    assert matches_by_name() == {"Žofie": 1, "Tomáš": 1, "Anna": 0}
    assert (home / "household-damaged.json").read_bytes() == damaged


def test_a_household_cut_off_within_a_letter_is_damaged_and_not_in_another_encoding(home, seats):
    whole = (path := home / "household.json").read_bytes()
    path.write_bytes(whole[: whole.index("Ž".encode()) + 1])
    assert HouseholdFile().problem.key == "household.damaged"
    HouseholdFile().welcome("Anna")
    assert matches_by_name() == {"Žofie": 1, "Tomáš": 1, "Anna": 0}


def test_two_people_are_merged_and_parted_again(seats):
    screen = Screen()
    double = screen.app.household.welcome("Žofka")
    SaveFile().write(played_out("chicago", seats=[double.seat, seats[1]], seed=2))
    screen.use("family", "merge", f"merge {double.id}", "close")
    assert matches_by_name() == {"Žofie": 2, "Tomáš": 2}
    assert not screen.has(f"person:{double.id}")
    screen.use("merge", f"merge {double.id}")
    assert matches_by_name() == {"Žofie": 1, "Tomáš": 2, "Žofka": 1}


def test_a_name_typed_before_restoring_gets_its_matches(seats, move_to):
    backup = back_up()
    move_to("new")
    HouseholdFile().welcome("žofie")
    assert [restore(backup), restore(backup)] == [["restore.merged"], []]
    assert matches_by_name() == {"žofie": 1, "Tomáš": 1}
    backup = back_up()
    move_to("home")
    restore(backup)
    assert matches_by_name() == {"Žofie": 1, "Tomáš": 1}


@pytest.mark.parametrize("name", ["household", "settings"])
def test_a_backup_names_what_it_could_not_read(home, seats, name):
    (home / f"{name}.json").write_text('{"format": 2}')
    (home / "finished" / "old.json").write_bytes(Match.new("mill", seats=seats).to_record().encode("cp1250"))
    backup = back_up()
    assert backup.left_out == [f"{name}.json", "old.json"]
    assert len(moving.read_backup(backup.path).household.people) == 2


def test_a_setting_switched_back_to_its_default_stays(move_to):
    SettingsFile().set(speed="quick", four_colours=True)
    backup = back_up()
    move_to("new")
    SettingsFile().set(speed="calm")
    SettingsFile().set(speed="normal")
    assert [restore(backup), restore(backup)] == [["restore.settings"], []]
    assert (SettingsFile().now.speed, SettingsFile().now.four_colours) == ("normal", True)


def test_a_settings_file_that_does_not_say_what_was_chosen_is_left_as_it_is(home):
    SettingsFile().set(speed="quick")
    backup = back_up()
    (home / "settings.json").write_text(json.dumps({"format": 1, "speed": "normal"}))
    assert (restore(backup), SettingsFile().now.speed) == ([], "normal")


def at_evening():
    screen = Screen()
    screen.app.open(EveningPage(screen.app, Random(1)))
    return screen


def play_next():
    screen = at_evening()
    screen.use("play")
    if screen.has("begin"):
        screen.use("begin")
    screen.finish()


def points():
    return sum(standing.points for _, standing in at_evening().scene.contest.standings)


@pytest.fixture
def planned(seats):
    HouseholdFile().set_evening(Evening([s.member for s in seats], 6, 30, [Round("goose"), Round("goose")]))


@pytest.mark.parametrize("begun", [False, True])
def test_merely_opening_the_evening_does_not_keep_the_backups_out(planned, move_to, begun):
    if begun:
        play_next()
    backup, theirs = back_up(), HouseholdFile().now.evening
    move_to("new")
    for name in ("Anna", "Bob"):
        HouseholdFile().welcome(name)
    assert at_evening().has("play")
    restore(backup)
    assert HouseholdFile().now.evening == theirs


def test_an_evening_finished_elsewhere_comes_back_with_its_points_but_not_after_good_night(planned, move_to):
    at_evening().use("play")
    backup = back_up()
    move_to("laptop")
    restore(backup)
    play_next()
    play_next()
    backup = back_up()
    move_to("home")
    assert restore(backup) == ["restore.further", "restore.evening"]
    assert points() == 6
    at_evening().use("finish")
    assert (restore(backup), HouseholdFile().now.evening.begun) == ([], False)


def test_an_evening_follows_a_renamed_match_and_drops_a_removed_one(home, planned):
    play_next()
    renamed = next(home.glob("finished/goose-*")).rename(home / "finished" / "our night.json")
    assert points() == 3
    (home / "removed").mkdir()
    shutil.move(renamed, home / "removed")
    assert points() == 0


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Z\u030cofie", "Žofie"),
        ("李 明", "李 明"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("Tom\ufffd", "Tom\ufffd"),
        ("a\0\u202eb", "ab"),
    ],
)
def test_a_given_name_keeps_every_letter(given, kept):
    match = Match.new("klondike", seats=[Seat(given)])
    assert Match.from_record(match.to_record()).seats[0].name == HouseholdFile().welcome(given).name == kept
