import os
import time
from datetime import date

import msgspec

from compendium import Match, Seat
from compendium.storage import chronicle, moving
from compendium.storage.household import Household, HouseholdFile, Podium
from compendium.storage.results import Results
from compendium.storage.saves import SaveFile
from compendium.storage.settings import SettingsFile


def lost_by(loser, *seats, game="gomoku", year=2024):
    match, save = Match.new(game, seats=list(seats)), SaveFile()
    match.resign(loser)
    save.write(match)
    then = time.mktime((year, 6, 1, 12, 0, 0, 0, 0, -1))
    os.utime(save.path, (then, then))


def podium(*matches, **points):
    return Podium(date(2024, 6, 1), ["ludo"] * len(matches), points, list(matches))


def test_the_table_and_the_pairs_count_matches_between_the_households_people():
    file = HouseholdFile()
    anna, bob, cyril, double = map(file.welcome, ("Anna", "Bob", "Cyril", "Bobby"))
    lost_by(0, anna.seat, bob.seat)
    lost_by(0, anna.seat, double.seat)
    lost_by(1, anna.seat, bob.seat)
    lost_by(1, anna.seat, Seat(person=False))
    lost_by(0, anna.seat, bob.seat, cyril.seat, Seat(person=False), game="whist")
    lost_by(1, anna.seat, cyril.seat, year=2023)
    file.merge(double, bob)
    results = Results()
    results.catch_up()
    meetings = [meeting for meeting in results.meetings(file.now) if meeting.year == 2024]
    evenings = [podium("x", **{anna.id: 5, double.id: 5, cyril.id: 3})]
    assert [(line.person.name, *line[1:]) for line in chronicle.table(file.now, meetings, evenings)] == [
        ("Bob", 4, 3, 1),
        ("Anna", 4, 1, 1),
        ("Cyril", 1, 0, 0),
    ]
    pairs = [(one.name, other.name, *score) for one, other, *score in chronicle.rivalries(file.now, meetings)]
    assert pairs == [("Bob", "Anna", 3, 1), ("Bob", "Cyril", 1, 0)]


def test_finished_evenings_travel_in_a_backup_and_each_is_kept_once_as_far_as_it_went():
    file, settings = HouseholdFile(), SettingsFile()
    theirs = [podium("a"), podium("b", "c"), podium("d")]
    file.change(lambda household: setattr(household, "podiums", theirs))
    backup = moving.read_backup(moving.back_up(settings, file).path)
    file.change(lambda household: setattr(household, "podiums", [podium("b"), podium("d", "e")]))
    for news in (2, 0):
        remarks = moving.restore(backup, settings, file).remarks
        assert sum(remark.get("n") for remark in remarks if remark.key == "restore.podiums") == news
        assert sorted(each.matches for each in HouseholdFile().now.podiums) == [["a"], ["b", "c"], ["d", "e"]]


def test_an_evening_that_went_further_elsewhere_is_not_cut_back_by_ours():
    file = HouseholdFile()
    file.set_podium({"a", "b"}, podium("a", "b"))
    file.set_podium({"a"}, None)
    file.set_podium({"a"}, podium("a"))
    assert file.now.podiums == [podium("a", "b")]


def test_a_household_without_podiums_opens():
    stored = '{"format": 1, "people": [], "evening": null, "past_evenings": ["ludo-1.json"]}'
    household = msgspec.json.decode(stored, type=Household)
    assert (household.podiums, household.past_evenings) == ([], ["ludo-1.json"])
