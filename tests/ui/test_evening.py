import time
from collections import Counter
from functools import partial
from itertools import product
from random import Random

import pygame
import pytest

from compendium import Match, Seat, evening, record
from compendium.storage.settings import SetUp
from compendium.ui.scenes.evening import EveningPage
from tests.helpers import play, played_out
from tests.screen import Screen


@pytest.mark.parametrize(
    ("people", "youngest", "minutes"), list(product((2, 3, 6, 8), (4, 6, 14), (30, 60, 180)))
)
def test_a_proposal_suits_everyone_fits_the_time_and_is_varied(people, youngest, minutes):
    def takes(info):
        return info.minutes(evening.seat_count(info, people), {})

    for seed in range(5):
        run = evening.propose(evening.Party(people, youngest, takes), minutes, Random(seed))
        assert all(people in info.players and info.age <= youngest for info in run)
        assert sum(map(takes, run)) <= minutes
        # The games for a four-year-old are all short, and may fill the programme before the time.
        assert sum(map(takes, run)) >= min(minutes / 2, 60) or (youngest, len(run)) == (
            4,
            evening.MOST_ROUNDS,
        )
        assert len(set(run)) == len(run) >= 3
        assert len({info.kind for info in run}) >= 2
        assert youngest == 4 or sum(info.luck == "all" for info in run) <= 1


def test_proposals_vary_and_favour_what_is_liked_or_new_over_what_was_just_played():
    games = [info.id for info in evening.catalogue.games()]

    def proposed(**taste):
        party = evening.Party(3, 14, lambda info: info.minutes(evening.seat_count(info, 3), {}), **taste)
        return Counter(info.id for seed in range(20) for info in evening.propose(party, 60, Random(seed)))

    usual, half = proposed(), games[::2]
    assert len(usual) >= 20

    def share(counts):
        return sum(counts[game] for game in half) / counts.total()

    assert share(proposed(liked=half, tried=games)) > share(usual) + 0.15
    assert share(proposed(tried=half)) < share(usual) - 0.15
    assert share(proposed(lately=half)) < share(usual) - 0.25


def test_a_place_scores_one_and_one_for_each_person_beaten():
    seats = [Seat(member="a"), Seat(member="b"), Seat(person=False), Seat(member="c")]
    saved = record.decode(played_out("chicago", seats=seats, seed=1).to_record())
    saved.result.places = (2, 2, 1, 4)
    assert evening.points(saved, {member: member for member in "abc"}) == {"a": 2, "b": 2, "c": 1}


def test_equal_points_share_a_place():
    table = evening.standings(["a", "b", "c"], [{"a": 1, "b": 2, "c": 3}, {"a": 1, "b": 3, "c": 2}])
    assert [(each.member, each.place, each.points) for each in table] == [
        ("b", 1, 5),
        ("c", 1, 5),
        ("a", 3, 2),
    ]


def planned(*games, keyboard=False):
    screen = Screen(keyboard=keyboard)
    for name in ("Anna", "Bob", "Cyril"):
        screen.app.household.welcome(name)
    screen.app.open(EveningPage(screen.app, Random(1)))
    screen.use("youngest:14", "minutes:30")
    while screen.has("drop 1"):
        screen.use("drop 1")
    screen.scene.contest.put(0, evening.catalogue.get(games[0]))
    for game in games[1:]:
        screen.use("add-game", f"tile:{game}")
    return screen


@pytest.mark.parametrize("keyboard", [False, True])
def test_an_evening_survives_quitting_at_every_point_and_ends_on_a_podium(keyboard):
    screen, beaten, starters = planned("goose", "chicago", "belote", keyboard=keyboard), {}, []
    screen.use("play", "begin")
    for _ in range(3):
        begun = screen.scene.match.to_record()
        screen = Screen(keyboard=keyboard)
        screen.use("evening", "play")
        match = screen.scene.match
        assert Match.from_record(begun).seed == match.seed
        screen.finish()
        places = {
            seat.name: place
            for seat, place in zip(match.seats, match.result.places, strict=True)
            if seat.person
        }
        for name, place in places.items():
            beaten[name] = beaten.get(name, 0) + sum(other > place for other in places.values())
        starters.append(match.seats[0].name)
        screen.use("evening")
        if screen.has("play"):
            screen.use("play", "begin")
    assert starters == ["Anna", "Bob", "Cyril"]
    assert {person.name: standing.points - 3 for person, standing in screen.scene.contest.standings} == beaten
    screen.use("finish", "evening")
    assert not screen.scene.contest.begun


def test_undoing_the_last_move_takes_the_points_back():
    screen = planned("goose", "chicago")
    screen.use("play", "begin")
    screen.finish()
    screen.alter(screen.scene.match.undo)
    screen.use("tool:menu", "leave", "evening")
    assert [standing.points for _, standing in screen.scene.contest.standings] == [0, 0, 0]


def test_an_evening_can_end_early_and_a_game_be_swapped():
    screen = planned("goose", "chicago")
    screen.use("play", "begin")
    screen.finish()
    screen.use("evening", "swap 1")
    assert screen.scene.contest.games[1].id not in ("goose", "chicago")
    screen.use("end", "yes")
    assert screen.scene.contest.over


def test_the_rules_come_first_only_while_the_game_is_new_to_someone():
    screen = planned("chicago", "chicago")
    screen.use("play", "begin")
    assert screen.scene.match.options["first"] == "seat"
    screen.finish()
    screen.use("evening", "play")
    assert not screen.has("begin")


def test_the_evening_is_for_those_who_are_here_and_the_youngest_of_them():
    screen = planned("skat")
    anna, bob, cyril = screen.app.household.now.present
    screen.app.household.alter(bob, born=time.localtime().tm_year - 5)
    screen.use("back", f"chip:{anna.id}", f"chip:{bob.id}", "evening")
    contest = screen.scene.contest
    assert {person.name for person in contest.people} == {"Anna", "Bob"}
    assert contest.games and all(info.age <= 5 for info in contest.games)
    screen.use(f"chip:{cyril.id}")
    assert len(screen.app.household.now.company) == 3


def test_a_game_is_added_by_searching_among_those_that_suit():
    screen = planned("goose")
    screen.use("add-game")
    assert screen.has("tile:skat") and not screen.has("tile:chess")
    screen.type("zoliky")
    screen.key(pygame.K_RETURN)
    assert [info.id for info in screen.scene.contest.games] == ["goose", "zoliky"]


def test_a_finished_evening_is_kept_once_even_if_a_game_is_added_to_it():
    screen = planned("doubles")
    for games in (["doubles"], ["doubles", "evens"]):
        screen.use("play", "begin")
        screen.finish()
        screen.use("evening")
        (podium,) = screen.app.household.now.podiums
        assert podium.games == games
        if len(games) == 1:
            screen.use("add-game", "tile:evens")
            assert screen.app.household.now.podiums == []
    points = {person.id: standing.points for person, standing in screen.scene.contest.standings}
    screen.use("finish")
    screen = Screen("cs")
    screen.use("family", "tab:chronicle")
    tab = screen.scene.chronicle
    assert screen.has("tab:people") and [podium.points for podium in tab.podiums] == [points]
    assert [line.played for line in tab.table] == [2, 2, 2]


def test_an_evening_is_in_the_chronicle_though_nobody_looked_at_its_podium():
    screen = planned("doubles")
    screen.use("play", "begin")
    screen.finish()
    screen = Screen()
    screen.use("family", "tab:chronicle")
    assert [podium.games for podium in screen.scene.chronicle.podiums] == [["doubles"]]


def test_a_score_pad_and_real_cards_count_in_an_evening():
    screen = planned("skat")
    screen.app.settings.now.set_ups["skat"] = SetUp([], {"deals": "1"}, real_cards=True)
    screen.use("add-game")
    screen.type("score")
    screen.use("tile:score-pad")
    for entries in ("seat 0, bid 18, clubs, with 1, play, points 70, finish", "score 0 5, finish"):
        screen.use("play", "begin")
        screen.alter(partial(play, screen.scene.match, entries))
        screen.wait()
        screen.use("evening")
    points = {person.name: standing.points for person, standing in screen.scene.contest.standings}
    assert points == {"Anna": 4, "Bob": 4, "Cyril": 2}


def test_four_can_add_skat_to_their_evening_once_they_play_it_with_real_cards():
    screen = Screen()
    for name in ("Anna", "Bob", "Cyril", "Dana"):
        screen.app.household.welcome(name)
    screen.app.settings.now.set_ups["skat"] = SetUp([], real_cards=True)
    screen.app.open(EveningPage(screen.app, Random(1)))
    screen.use("youngest:14", "add-game", "tile:skat")
    assert screen.has("play") and screen.scene.contest.games[-1].id == "skat"
