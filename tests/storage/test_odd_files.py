"""Files that have been through an editor, that are damaged, or that are beyond the limits."""

import json
import os
import sys
import time
import tracemalloc
import zipfile
from random import Random

import pytest

from compendium import Match, RecordError, Seat, limits
from compendium.storage import moving, saves
from compendium.storage.household import Evening, HouseholdFile, Round
from compendium.storage.saves import SaveFile
from compendium.storage.settings import Place, SettingsFile, SetUp
from compendium.text.translate import Words
from compendium.ui import pictures
from compendium.ui.scenes.taking_in import take_file
from tests.helpers import THOROUGH, played_out, tallies
from tests.screen import Screen

EDITS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "tabs": lambda text: json.dumps(json.loads(text), indent="\t").encode(),
    "one line, sorted": lambda text: json.dumps(
        json.loads(text), sort_keys=True, ensure_ascii=False
    ).encode(),
}
ODD_VALUES = [
    None,
    True,
    -1,
    11,
    10**30,
    1.5,
    "",
    "x" * 500,
    "\0\u202e",
    "{n}",
    [],
    [[]],
    [99, -1],
    {},
    {"a": 1},
]


@pytest.fixture
def kinds(home):
    """Each kind of file, with a way to read it."""
    household, settings, save = HouseholdFile(), SettingsFile(), SaveFile()
    seats = [household.welcome(name).seat for name in ("Žofie", "Táta")]
    save.write(played_out("chicago", seats=seats, seed=1))
    places = [Place(seat.name, member=seat.member) for seat in seats]
    settings.set(
        favourites=["skat"],
        speed="none",
        set_ups={"yams": SetUp(places, {}), "mill": SetUp(places)},
        latest_game="yams",
    )
    household.set_evening(
        Evening([seat.member for seat in seats], 6, 60, [Round("chicago", save.path.name), Round("yams")])
    )
    backup = moving.back_up(settings, household).path
    return {
        "save": (
            save.path,
            lambda: (saves.open_match(save.path)[0].to_record(), saves.open_match(save.path)[1]),
        ),
        "settings": (settings.path, lambda: (SettingsFile().now, SettingsFile().problem)),
        "household": (household.path, lambda: (HouseholdFile().now, HouseholdFile().problem)),
        "backup": (backup, lambda: (moving.read_backup(backup), None)),
    }


@pytest.mark.parametrize("edit", EDITS)
def test_a_file_opens_the_same_after_an_editor(kinds, edit):
    for path, read in kinds.values():
        before = read()
        path.write_bytes(EDITS[edit](path.read_text("utf-8")))
        assert read() == before
        assert before[0] and before[1] is None


def with_an_odd_value(data, rng):
    if not isinstance(data, dict | list) or not data or rng.random() < 0.08:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if rng.random() < 0.15:
        del data[key]
    else:
        data[key] = with_an_odd_value(data[key], rng)
    return data


def damaged(whole, rng):
    if rng.random() < 0.7:
        return json.dumps(with_an_odd_value(json.loads(whole), rng)).encode()
    start = rng.randrange(len(whole))
    return whole[:start] + rng.randbytes(rng.randrange(3)) + whole[start + rng.choice([1, 9, 10**6]) :]


@pytest.mark.parametrize("kind", ["save", "settings", "household", "backup"])
def test_a_damaged_file_is_used_or_refused_in_words(kinds, kind):
    (path, read), rng, refusals = kinds[kind], Random(kind), 0
    whole = path.read_bytes()
    for attempt in range(300 * THOROUGH):
        path.write_bytes(damaged(whole, rng))
        try:
            content, reason = read()
        except RecordError as error:
            content, reason = None, error.reason
        refusals += bool(reason and Words("cs").say(reason))
        if content and not reason and attempt % 12 == 0:
            screen = Screen(size=(160, 100))
            take_file(screen.app, path)
            for way in (["evening"], ["family", "tab:matches"], ["tile:yams", "start"]):
                screen.app.home()
                screen.scene.filters.query = "yams"
                screen.use(*way)
                screen.app.draw()
    assert refusals > 100


@pytest.mark.parametrize(("depth", "refused"), [(32, False), (10**5, True)])
def test_the_limit_of_nesting(kinds, depth, refused):
    nest = "[" * (depth - 1) + '"]]{{"' + "]" * (depth - 1)
    for path, read in kinds.values():
        path.write_text(f'{{"more": {nest},' + path.read_text("utf-8")[1:], "utf-8")
        try:
            assert bool(read()[1]) == refused
        except RecordError as error:
            assert refused and error.reason.key == "record.too-deep"


def test_a_file_beyond_its_size_is_refused(kinds):
    for path, read in kinds.values():
        with path.open("ab") as file:
            file.truncate(limits.BACKUP_BYTES + 1)
        try:
            reason = read()[1]
        except RecordError as error:
            reason = error.reason
        assert "larger than" in Words("en").say(reason)


def test_too_many_moves_are_refused_before_any_is_played():
    saved = json.loads(Match.new("war").to_record()) | {"moves": [["x", "0"]] * (limits.MOVES + 1)}
    with pytest.raises(RecordError, match="over 100000 moves"):
        Match.from_record(json.dumps(saved))


def test_a_damaged_index_of_results_is_made_anew(kinds, home):
    before, index = tallies(), home / "cache" / "results.index"
    whole = index.read_bytes()
    for start in range(0, len(whole), 16):
        index.write_bytes(whole[:start] + bytes(16) + whole[start + 16 :])
        assert tallies() == before != {}


def refusal(read):
    try:
        return Words("en").say(read()[1])
    except RecordError as error:
        return Words("en").say(error.reason)


def test_another_encoding_is_refused_with_the_cure_and_the_file_left(kinds):
    for path, read in kinds.values():
        path.write_bytes(data := path.read_text("utf-8").encode("cp1250"))
        assert "save it as UTF-8" in refusal(read)
        SettingsFile().set(speed="calm")
        HouseholdFile().welcome("Anna")
        assert path.read_bytes() == data


@pytest.mark.parametrize("kind", ["save", "backup"])
def test_a_zipped_file_is_told_to_be_unzipped(kinds, kind):
    path, read = kinds[kind]
    data = path.read_bytes()
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(path.name, data)
    assert "unzip" in refusal(read)


def test_a_large_file_that_is_no_backup_is_refused_unread(tmp_path):
    with (path := tmp_path / "film.json").open("wb") as file:
        file.truncate(150_000_000)
    tracemalloc.start()
    told = refusal(lambda: moving.read_backup(path))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "larger than 5 MB" in told and peak < 5_000_000


@pytest.mark.parametrize("change", [{"seed": "5"}, {"options": {"x" * 20_000: "y"}}])
def test_damage_is_told_once_and_briefly(kinds, change):
    path, read = kinds["save"]
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert refusal(read).count("damaged") == 1 and len(refusal(read)) < 300


def test_an_endless_name_is_kept_whole_and_shown_short():
    match = Match.new("mill", seats=[Seat("W" * 20_000), Seat()])
    match.play(match.legal_moves()[0])
    assert Match.from_record(match.to_record()).seats[0].name == "W" * 20_000
    assert match.words("en").name(0) == "W" * 79 + "…"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always text")
def test_a_file_whose_name_is_in_another_encoding_is_listed_and_backed_up(home):
    (home / "matches").mkdir(parents=True)
    (home / "matches" / os.fsdecode("Žofie.json".encode("cp1250"))).write_text("x")
    screen = Screen()
    screen.use("family", "tab:moving", "back-up")
    assert [each.text for each in moving.read_backup(*moving.backups_at_hand()).matches] == ["x"]


@pytest.mark.own_pictures
def test_a_zeroed_picture_is_drawn_again(home):
    before = Screen().pixels()
    kept = list(home.rglob("*.pixels"))
    assert kept
    for path in kept:
        path.write_bytes(bytes(path.stat().st_size))
    assert Screen().pixels() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps no time of a file's last change beside its date")
@pytest.mark.own_pictures
def test_an_upgrade_over_the_old_folder_gets_new_pictures(tmp_path, monkeypatch):
    (package := tmp_path / "package").mkdir()
    monkeypatch.setattr(pictures, "INSTALLED", True)
    monkeypatch.setattr(pictures, "PACKAGE", package)
    folders = set()
    for rules in ("old", "newer"):
        for name, text in (("__init__.py", "the same"), ("skat.py", rules)):
            (package / name).write_text(text)
            os.utime(package / name, (10**9, 10**9))
        folders.add(pictures._folder.__wrapped__())
        # The file system's clock must tick.
        time.sleep(0.05)
    assert len(folders) == 2
