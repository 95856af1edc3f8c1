import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from compendium.cli import main
from compendium.storage.settings import SettingsFile
from tests.helpers import EVERY_GAME, played_out


def test_list_prints_a_game_a_line(capsys):
    assert main(["list", "--lang", "cs"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == EVERY_GAME
    assert lines[EVERY_GAME.index("ludo")].endswith("Člověče, nezlob se")


@pytest.mark.parametrize("name", ["ludo", "Ludo", "clovece nezlob se", "Člověče, nezlob se"])
def test_a_game_is_found_by_any_name(name, capsys):
    assert main(["--lang", "en", "rules", name]) == 0
    assert capsys.readouterr().out.startswith("# Ludo\n")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the language is not in the environment")
def test_the_language_is_the_flag_then_the_setting_then_the_systems(capsys, monkeypatch):
    def title(*flags):
        main(["rules", "liar", *flags])
        return capsys.readouterr().out.splitlines()[0]

    monkeypatch.setenv("LANGUAGE", "cs_CZ")
    assert title() == "# Lhář"
    SettingsFile().set(language="en")
    assert (title(), title("--lang", "cs")) == ("# Liar", "# Lhář")


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("rules skta", "did you mean skat"),
        ("play zzzzzz", "compendium list"),
        ("dance", "dance"),
        ("rules", "GAME"),
        ("list --lang de", "'de'"),
        ("replay missing.json", "no such file"),
        ("replay .", "folder"),
        ("picture missing.json out.png", "no such file"),
        ("picture skat out.png --size big", "WIDTHxHEIGHT"),
        ("picture skat my.json", "ends in .png"),
        ("picture skat nowhere/out.png --size 320x200", "cannot write"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(arguments, told, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert told in printed.err


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="there is no device that is always full")
@pytest.mark.parametrize("arguments", ["rules skat", "--help"])
def test_output_to_a_full_disk_is_one_line(arguments):
    command = [sys.executable, "-m", "compendium", "--lang", "en", *arguments.split()]
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (2, "compendium: cannot write the output: the disk is full\n")


def test_a_picture_that_does_not_fit_the_disk_leaves_the_old_one(tmp_path, monkeypatch, capsys):
    (out := tmp_path / "out.png").write_text("old")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    assert main(["picture", "mill", str(out), "--size", "320x200"]) == 2
    assert (capsys.readouterr().err.count("\n"), out.read_text()) == (1, "old")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows makes up a folder for any user")
def test_a_home_that_cannot_be_found_is_one_line(monkeypatch, capsys):
    monkeypatch.setenv("COMPENDIUM_HOME", "~nosuchuser/x")
    assert main(["list", "--lang", "cs"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "~nosuchuser/x" in line and "složka" in line


def test_pictures_of_the_catalogue_a_game_and_a_save_differ(tmp_path):
    save = tmp_path / "match.json"
    save.write_text(played_out("skat", 20, seed=1).to_record(), "utf-8")
    drawn = set()
    for target in ("catalogue", "skat", str(save)):
        assert main(["picture", target, str(tmp_path / "out.png"), "--size", "512x320"]) == 0
        image = pygame.image.load(tmp_path / "out.png")
        assert image.size == (512, 320)
        drawn.add(pygame.image.tobytes(image, "RGB"))
    assert len(drawn) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_without_a_display_the_box_says_so_but_still_draws_pictures(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}

    def run(*arguments):
        command = [sys.executable, "-m", "compendium", "--lang", "en", *arguments]
        return subprocess.run(command, env=bare, capture_output=True, text=True, timeout=60)

    refused = run()
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "no display" in refused.stderr
    assert run("picture", "skat", str(tmp_path / "out.png")).returncode == 0
