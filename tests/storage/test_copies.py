"""One match is kept, offered and counted once, however its copies travel."""

import json
import os
import shutil
from random import Random

import pygame
import pytest

from compendium import Match
from compendium.storage import moving, saves
from compendium.storage.household import HouseholdFile
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile
from compendium.ui.scenes.opening import sit_down
from tests.helpers import played_out, tallies
from tests.screen import Screen

WITH_AND_WITHOUT_ID = pytest.mark.parametrize("with_id", [True, False])


@pytest.fixture
def seats():
    household = HouseholdFile()
    return [household.welcome(name).seat for name in ("Anna", "Bob")]


def keep(match, with_id=True):
    save = SaveFile()
    save.write(match)
    if not with_id:
        match.id = ""
        save.write(match)
    return save


def back_up():
    return moving.back_up(SettingsFile(), HouseholdFile()).path


def restore(path):
    return moving.restore(moving.read_backup(path), SettingsFile(), HouseholdFile())


def drop(path):
    screen = Screen()
    screen.post(pygame.DROPFILE, file=str(path))
    screen.app.draw()
    return screen


def lengths(shelf):
    folder = saves.shelf(shelf)
    return sorted(len(saves.describe(folder / name).record.moves) for name in saves.dated(folder))


def played(seat):
    return sum(tally.played for tally in tallies().get(seat.member, ()))


@WITH_AND_WITHOUT_ID
@pytest.mark.parametrize("way", ["export, then backup", "new colour", "renamed", "copied by hand"])
def test_a_finished_match_counts_once(home, seats, with_id, way):
    save = keep(match := played_out("chicago", seats=seats, seed=1), with_id)
    if way == "export, then backup":
        backup = back_up()
        save.path.unlink()
        drop(moving.export(match))
        assert restore(backup).matches == 0
    elif way == "new colour":
        household = HouseholdFile()
        household.alter(household.now.named("Anna"), colour=7, name="Anička")
        drop(moving.export(match))
    elif way == "renamed":
        save.path.rename(save.path.with_name("Anna's win: №1.json" if os.name != "nt" else "Anna's win.json"))
        assert restore(back_up()) == (0, 0, ())
    else:
        shutil.copy(save.path, save.path.with_name("copy.json"))
    assert played(seats[0]) == 1
    assert len(lengths("finished")) == 1 + (way == "copied by hand")


@WITH_AND_WITHOUT_ID
def test_a_copy_that_is_behind_adds_nothing_and_one_that_is_ahead_takes_our_place(seats, with_id):
    save = keep(match := played_out("mill", 4, seats=seats, seed=1), with_id)
    early, text = moving.export(match), match.to_record()
    match.resign(0)
    save.write(match)
    late = moving.export(match)
    drop(early)
    assert (lengths("matches"), lengths("finished")) == ([], [5])
    SaveFile(save.path).write(Match.from_record(text))
    drop(late)
    assert (lengths("matches"), lengths("finished"), lengths("removed")) == ([], [5], [])


def test_a_match_that_went_on_in_two_ways_counts_once_and_loses_neither(seats):
    save = keep(match := played_out("mill", 4, seats=seats, seed=1))
    backup = back_up()
    match.undo()
    match.resign(0)
    save.write(match)
    assert [remark.key for remark in restore(backup).remarks] == ["restore.differs"]
    assert restore(backup) == (0, 0, ())
    assert (lengths("matches"), lengths("finished"), lengths("removed")) == ([], [4], [4])


def test_a_backup_mends_a_save_whose_moves_were_spoilt_later(seats):
    path = keep(match := played_out("mill", 6, seats=seats, seed=1)).path
    backup = back_up()
    path.write_text(match.to_record().replace(match.played[2].check, "000000"), "utf-8")
    restore(backup)
    assert path.read_text("utf-8") == match.to_record()


@WITH_AND_WITHOUT_ID
def test_a_branch_and_a_second_try_are_other_matches(home, seats, with_id):
    keep(match := played_out("klondike", 6, seats=seats[:1], seed=4), with_id)
    branch = Match.from_record(match.to_record())
    branch.undo()
    branch.foresight = True
    keep(branch, with_id)
    keep(Match.new("klondike", seats=seats[:1], seed=4), with_id)
    backup = back_up()
    shutil.rmtree(home / "matches")
    assert [restore(backup).matches, restore(backup).matches] == [3, 0]
    assert lengths("matches") == [0, 5, 6]


@WITH_AND_WITHOUT_ID
def test_a_cut_off_save_that_is_finished_is_not_offered_again(seats, with_id):
    path = keep(played_out("mill", 6, seats=seats, seed=1), with_id).path
    path.write_bytes(cut := path.read_bytes()[:-12])
    backup, screen = back_up(), Screen()
    screen.use("continue 0", "ok")
    screen.finish()
    restore(backup)
    assert not Screen().has("continue 0")
    assert played(seats[0]) == 1
    assert [kept.read_bytes() for kept in saves.shelf("removed").iterdir()] == [cut]


def test_a_cut_off_save_that_was_finished_in_another_file_leads_there(seats):
    path = keep(match := played_out("mill", 6, seats=seats, seed=1), with_id=False).path
    path.write_bytes(path.read_bytes()[:-12])
    match.resign(0)
    keep(match, with_id=False)
    Screen().use("continue 0", "ok")
    assert (lengths("matches"), lengths("finished"), lengths("removed")) == ([], [7], [5])


@pytest.mark.parametrize("shelved", [saves.remove, saves.shelve])
def test_a_second_try_at_a_deal_sets_no_record(seats, shelved):
    screen = Screen()
    first, again, other = (Match.new("klondike", seats=seats[:1], seed=seed) for seed in (4, 4, 5))
    shelved(sit_down(screen.app, first).path)
    sit_down(screen.app, again)
    sit_down(screen.app, other)
    assert [match.foresight for match in (first, again, other)] == [False, True, False]


def test_of_stored_tries_at_a_deal_only_the_first_sets_a_record(seats):
    def attempt(seed):
        match, rng = Match.new("packets", seats=seats[:1], seed=3), Random(seed)
        while match.result is None:
            match.play(rng.choice(match.legal_moves()))
        return match

    tries = sorted(map(attempt, range(6)), key=lambda match: match.outcome.merits)
    assert tries[0].result.scores != tries[-1].result.scores
    for day, match in enumerate(tries, 1):
        os.utime(keep(match, with_id=False).path, (day * 10**5,) * 2)
    assert tallies()[seats[0].member][0].best == tries[0].result.scores[0]


def test_a_save_dated_before_1970_is_listed_backed_up_and_restored(home, seats):
    path = keep(played_out("chicago", seats=seats, seed=1)).path
    os.utime(path, (-(10**6), -(10**6)))
    screen = Screen()
    screen.use("family", "tab:matches", f"open {path.name}")
    data = json.loads((backup := back_up()).read_bytes())
    data["matches"][0]["changed"] = -(10**6)
    backup.write_text(json.dumps(data))
    path.unlink()
    assert restore(backup).matches == played(seats[0]) == 1


def test_a_backup_of_giving_up_does_not_end_a_match_that_was_taken_up_again(seats):
    match = Match.new("mill", seats=seats, seed=1)
    match.resign(0)
    save = keep(match)
    os.utime(save.path, (1_700_000_000,) * 2)
    backup = back_up()
    match.undo()
    match.play("a1")
    save.write(match)
    restore(backup)
    assert saves.open_match(save.path)[0].history == match.history


def test_restoring_says_when_a_match_is_only_among_the_removed(seats):
    save = keep(Match.new("mill", seats=seats, seed=1))
    backup = back_up()
    saves.remove(save.path)
    assert [remark.key for remark in restore(backup).remarks] == ["restore.removed"]
