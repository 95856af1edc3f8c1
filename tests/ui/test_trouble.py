"""Faults of the disk, of a second copy, and of the program itself."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from compendium import Match, catalogue
from compendium.cli import main
from compendium.drawing.kit import CACHE
from compendium.storage import files, moving, saves
from compendium.storage.household import Evening, HouseholdFile, Round
from compendium.storage.settings import SettingsFile
from compendium.ui import launch, pictures
from compendium.ui.mishaps import may_close
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.opening import sit_down
from compendium.ui.scenes.taking_in import take_file
from tests.helpers import played_out
from tests.screen import Screen

HOLDING_THE_HOME = """
from compendium.storage.lock import claim_home
with claim_home() as ours:
    print(ours, flush=True)
    input()
"""


@contextmanager
def another_copy_running():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDING_THE_HOME], text=True, **pipes) as other:
        assert other.stdout.readline() == "True\n"
        yield
        other.communicate("\n")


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


def fail(_):
    raise OSError(errno.ENOSPC, "full")


def test_a_match_that_cannot_be_saved_is_exported_backed_up_and_scored_as_it_is(home, monkeypatch):
    screen = Screen()
    members = [screen.app.household.welcome(name).id for name in ("Anna", "Bob")]
    screen.app.household.set_evening(Evening(members, 6, 30, [Round("goose"), Round("yams")]))
    screen.use("evening", "play", "begin")
    match, name, write = screen.scene.match, screen.scene.sitting.save.path.name, files.write_whole

    def write_all_but_the_match(path, data, **more):
        return fail(path) if path.name == name else write(path, data, **more)

    monkeypatch.setattr(files, "write_whole", write_all_but_the_match)
    screen.finish()
    screen.use("evening")
    assert [standing.points for _, standing in screen.scene.contest.standings] == [2, 1]
    screen.use("back", "family", "tab:matches", f"export {name}", "ok", "tab:moving", "back-up")
    (exported,), (backup,) = home.glob("out/goose-*"), home.glob("out/compendium-*")
    assert saves.UNSAVED
    assert exported.read_text("utf-8") == match.to_record()
    assert [each.text for each in moving.read_backup(backup).matches] == [match.to_record()]


def test_every_new_loss_is_warned_of_on_closing(monkeypatch):
    screen = Screen()
    screen.sit_down("mill", [True, True])
    for lose in (screen.go_on, screen.go_on, lambda: screen.app.household.welcome("Anna")):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fail)
            lose()
            assert [may_close(screen.app), may_close(screen.app)] == [False, True]
            screen.use("ok")
        assert may_close(screen.app)


def test_a_second_window_is_refused_but_reading_commands_work(home, tmp_path, capsys, monkeypatch):
    (save := tmp_path / "m.json").write_text(played_out("mill", 3, seed=1).to_record(), "utf-8")
    shown = []

    def run(window):
        window.app.settings.set(speed="calm")
        shown.append([type(scene).__name__ for scene in window.app.scenes])
        take_file(window.app, save)
        window.app.draw()

    monkeypatch.setattr(launch.Window, "run", run)
    with another_copy_running():
        assert [main(["--lang", "en"]), main(["play", "skat", "--lang", "en"])] == [2, 2]
        assert capsys.readouterr().err == "compendium: the box is already open in another window\n" * 2
        assert [main(["list"]), main(["replay", str(save)])] == [0, 0]
        assert main(["picture", str(save), str(tmp_path / "a.png"), "--size", "320x200"]) == 0
    assert shown == [["SecondWindow", "AlreadyOpen"]] * 2 + [["SecondWindow", "ReplayScene"]]
    assert list(home.glob("*.json")) == histories(home) == []
    assert main([]) == 0 and SettingsFile().now.speed == "calm"


def test_what_a_full_disk_refused_is_saved_once_there_is_room(home, monkeypatch):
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
        assert [may_close(screen.app), may_close(screen.app)] == [False, True]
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
    owner = match.info.display() if where == "layout" else type(match.game)
    monkeypatch.setattr(owner, where, lambda *args, **more: broken())
    monkeypatch.setattr(table, "update", lambda elapsed: table.play(match.legal_moves()[0]))
    assert window.step() and window.step()
    assert [type(scene) for scene in app.scenes] == [CatalogueScene, Notice]
    reports = [path.read_text("utf-8") for path in (home / "log").iterdir()]
    assert any("a made-up fault" in report and '"game": "mill"' in report for report in reports)
    monkeypatch.undo()
    assert histories(home)[0][:1] == before


@pytest.mark.own_pictures
def test_a_game_whose_picture_fails_leaves_the_catalogue_usable(home, monkeypatch):
    monkeypatch.setattr(catalogue.get("battleships").load(), "prepare", broken)
    monkeypatch.setattr(pictures, "SHIPPED_WIDTH", 0)
    CACHE.clear()
    screen = Screen()
    screen.app.draw()
    screen.wait(draw=True)
    assert "a made-up fault" in next((home / "log").iterdir()).read_text("utf-8")
    screen.use("tile:skat", "start")


def test_a_cut_off_copy_warns_of_lost_moves_only_where_the_match_is_not_here_whole(tmp_path):
    match, screen, cut = played_out("mill", 12, seed=1), Screen(), tmp_path / "cut.json"
    match.id = "0123456789abcdef"
    (whole := tmp_path / "whole.json").write_text(match.to_record())
    cut.write_text(match.to_record()[:-40])
    take_file(screen.app, cut)
    assert isinstance(screen.scene, Notice)
    take_file(screen.app, whole)
    take_file(screen.app, cut)
    assert screen.scene.match.history == match.history
