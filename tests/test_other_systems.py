"""What Windows and macOS do differently, imitated so that it is checked on every system."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from compendium import Match
from compendium.cli import main
from compendium.storage import files, saves
from compendium.storage.settings import SettingsFile
from compendium.ui.sound import Speaker
from tests.helpers import played_out


@pytest.fixture
def scanner(monkeypatch):
    """It holds each file through the first two tries at moving or deleting it."""
    tries = []

    def hindered(change):
        def attempt(path, *args, **keywords):
            tries.append(path)
            if tries.count(path) % 3:
                raise PermissionError(errno.EACCES, "used by another process")
            return change(path, *args, **keywords)

        return attempt

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(Path, name, hindered(getattr(Path, name)))
    monkeypatch.setattr(files, "_SCANNED", True)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)


def test_a_virus_scanner_does_not_keep_a_match_from_being_shelved(scanner):
    save = saves.SaveFile()
    save.write(Match.new("draw-the-pig", seed=1))
    save.write(played_out("draw-the-pig"))
    assert save.problem is None
    assert list(saves.shelf(saves.FINISHED).glob("*.json")) == [save.path]
    save.discard()
    assert not save.path.exists()


def test_rules_sent_down_a_pipe_on_windows_keep_their_suits(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1250")
    monkeypatch.setattr(sys, "stdout", pipe)
    monkeypatch.setattr("compendium.cli._PIPES_LACK_SUITS", True)
    assert main(["--lang", "cs", "rules", "skat"]) == 0
    assert "♣" in pipe.buffer.getvalue().decode("utf-8")


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_reader_that_has_had_enough_is_no_mistake(code, monkeypatch, tmp_path):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(code, os.strerror(code))

    with Closed((tmp_path / "pipe").open("wb")) as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert main(["list"]) == 0


def test_a_mac_is_asked_for_its_language_without_pygames_banner():
    program = "import sys, compendium.cli as cli; sys.platform = 'darwin'; cli.main(['list'])"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    listed = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, check=True)
    assert b"pygame" not in listed.stdout
    assert b"ludo" in listed.stdout


@pytest.mark.parametrize("devices", [[], ["Speakers"]])
def test_windows_is_not_asked_for_speakers_that_it_does_not_have(devices, monkeypatch):
    pygame.mixer.quit()
    opening = Mock(wraps=pygame.mixer.init)
    monkeypatch.setattr(pygame.mixer, "init", opening)
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda recording: devices)
    monkeypatch.setattr("compendium.ui.sound._WAITS_FOR_A_DEVICE", True)
    speaker = Speaker(SettingsFile())
    speaker.play("dice")
    assert opening.called == bool(pygame.mixer.get_init()) == bool(devices)
    speaker.close()
