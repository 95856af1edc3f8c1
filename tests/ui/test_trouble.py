"""Faults of the disk, of a second copy, and of the program itself."""

import errno
import os
import shutil

import pytest

from compendium import Match, catalogue
from compendium.storage import saves
from compendium.storage.household import HouseholdFile
from compendium.storage.settings import SettingsFile
from compendium.ui import launch
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.opening import sit_down
from tests.screen import Screen


def histories(home):
    return sorted(saves.open_match(path)[0].history for path in home.glob("*/*.json"))


def test_a_vanished_folder_is_made_again_with_the_match_and_the_people(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPENDIUM_HOME", str(home := tmp_path / "Příliš žluťoučký kůň"))
    screen = Screen()
    screen.app.household.welcome("Anna")
    match = screen.sit_down("mill", [True, True])
    screen.go_on()
    shutil.rmtree(home)
    screen.go_on()
    assert histories(home) == [match.history]
    screen.app.close()
    assert [person.name for person in HouseholdFile().now.people] == ["Anna"]


def test_what_a_full_disk_refused_is_saved_once_there_is_room(home, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "full")

    screen = Screen()
    match = screen.sit_down("mill", [True, True])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        screen.go_on()
        screen.app.household.welcome("Anna")
        assert screen.app.household.problem.key == "household.unsaved"
        screen.use("tool:menu", "leave")
        assert isinstance(screen.scene, Notice)
        screen.use("ok", "continue 0")
        assert screen.scene.match.history == match.history
        assert [screen.app.may_close(), screen.app.may_close()] == [False, True]
    screen.app.close()
    assert histories(home) == [match.history]
    assert HouseholdFile().now.named("Anna")


def test_a_finished_match_that_a_kill_left_on_the_wrong_shelf_is_put_away(home):
    match = Match.new("mill")
    match.resign(0)
    (home / "matches").mkdir(parents=True)
    (home / "matches" / "m.json").write_text(match.to_record())
    assert not Screen().has("continue 0")
    assert (home / "finished" / "m.json").exists()


def broken(*_):
    raise ZeroDivisionError("a made-up fault")


@pytest.mark.parametrize("where", ["layout", "tell"])
def test_a_fault_in_a_game_keeps_the_match_is_reported_and_leads_to_the_catalogue(home, monkeypatch, where):
    window = launch.open_window(SettingsFile(), "en", launch.at_catalogue)
    app, match = window.app, Match.new("mill", seed=1)
    sit_down(app, match)
    app.scene.play(match.legal_moves()[0])
    before, table = match.history, app.scene
    monkeypatch.setattr(type(match.game), where, lambda *args, **more: broken())
    monkeypatch.setattr(table, "update", lambda elapsed: table.play(match.legal_moves()[0]))
    assert window.step() and window.step()
    assert [type(scene) for scene in app.scenes] == [CatalogueScene, Notice]
    reports = [path.read_text("utf-8") for path in (home / "log").iterdir()]
    assert any("a made-up fault" in report and '"game": "mill"' in report for report in reports)
    monkeypatch.undo()
    assert histories(home)[0][:1] == before


def test_a_game_whose_picture_fails_leaves_the_catalogue_usable(home, monkeypatch):
    monkeypatch.setattr(catalogue.get("yams").load(), "prepare", broken)
    monkeypatch.setattr(catalogue.get("goose").load(), "prepare", broken)
    screen = Screen()
    screen.app.draw()
    screen.wait(draw=True)
    assert "a made-up fault" in next((home / "log").iterdir()).read_text("utf-8")
    screen.use("tile:skat", "start")
