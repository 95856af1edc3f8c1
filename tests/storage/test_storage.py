import errno
import json
import os

import pytest

from compendium import Match
from compendium.storage import saves
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from tests.helpers import played_out


def test_a_match_has_one_file_which_moves_when_it_ends(home):
    match, save = Match.new("skat", seed=1), SaveFile()
    for step in (lambda: match.play("pass"), lambda: match.resign(0), match.undo):
        step()
        save.write(match)
        assert list(home.glob("*/*")) == [save.path]
        assert save.path.parent.name == ("finished" if match.result else "matches")
        assert saves.open_match(save.path)[0].history == match.history


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "forbidden")])
def test_a_failed_write_leaves_the_last_save_whole(home, monkeypatch, code, cause):
    match, save = Match.new("skat", seed=1), SaveFile()
    save.write(match)
    before = save.path.read_bytes()
    match.play("pass")

    def fail(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        save.write(match)
    assert save.problem.get("cause").get("kind") == cause
    assert [path.read_bytes() for path in save.path.parent.iterdir()] == [before]
    save.write(match)
    assert (save.problem, saves.open_match(save.path)[0].history) == (None, ["pass"])


def test_a_damaged_move_opens_at_the_one_before(tmp_path):
    match = played_out("skat", 20, seed=1)
    record = json.loads(match.to_record())
    record["moves"][12][1] = "000000"
    (tmp_path / "m.json").write_text(json.dumps(record))
    opened, warning = saves.open_match(tmp_path / "m.json")
    assert (opened.history, warning.get("n")) == (match.history[:12], 12)


def test_damaged_settings_are_set_aside(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "spe')
    settings = SettingsFile()
    assert settings.problem.key == "settings.damaged"
    settings.set(speed="calm")
    assert (home / "settings-damaged.json").read_text() == '{"format": 1, "spe'
    assert SettingsFile().now.speed == "calm"


def test_newer_settings_are_never_written_over(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2}')
    settings = SettingsFile()
    settings.set(speed="calm")
    settings.set(language="cs")
    assert (settings.now.speed, settings.problem.key) == ("calm", "settings.newer")
    assert (home / "settings.json").read_text() == '{"format": 2}'


def test_a_save_that_was_laid_out_anew_and_then_cut_off_keeps_its_whole_moves(tmp_path):
    match = played_out("skat", 20, seed=1)
    (tmp_path / "m.json").write_text(json.dumps(json.loads(match.to_record()), indent=2)[:-15])
    assert saves.open_match(tmp_path / "m.json")[0].history == match.history[:19]
