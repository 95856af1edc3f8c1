"""Seats, sides, head starts and rematches."""

import pytest

from compendium import Match, Seat, catalogue, record
from compendium.sitting.rematch import rematch, running_score
from compendium.storage import saves
from compendium.ui.scenes.game_page import GamePage
from tests.screen import Screen


def at_page(game, *names):
    screen = Screen()
    people = [screen.app.household.welcome(name) for name in names]
    screen.app.open(GamePage(screen.app, catalogue.get(game)))
    screen.use(*(f"chip:{person.id}" for person in people))
    return screen


def started(screen):
    screen.use("start")
    screen.wait()
    return screen.scene.match


def names(match):
    return [seat.name for seat in match.seats]


def test_seats_are_reordered_to_choose_partners():
    screen = at_page("whist", "Jana", "Petr")
    screen.use("swap 1")
    match = started(screen)
    assert [names(match)[seat] for seat in match.game.team(0)] == ["Jana", "Petr"]


@pytest.mark.parametrize(
    ("game", "pieces"), [("chess", [15, 16]), ("draughts", [18, 20])], ids=["no queen", "two men fewer"]
)
def test_a_head_start_weakens_the_rival_follows_its_person_and_sets_no_record(game, pieces):
    screen = at_page(game, "Táta", "Anička")
    screen.use("head-start", "head-start:1")
    match = started(screen)
    assert [match.game.force(seat) for seat in range(2)] == pieces
    assert not record.decode(match.to_record()).sets_records
    again = rematch(match)
    assert (names(again), [again.game.force(seat) for seat in range(2)]) == (["Anička", "Táta"], pieces[::-1])
    screen.app.home(GamePage(screen.app, match.info))
    assert started(screen).head_start is None


def test_a_head_start_in_ludo_is_a_horse_on_the_track():
    screen = at_page("ludo", "Táta", "Anička")
    screen.use("head-start", "head-start:1")
    game = started(screen).game
    assert [sum(map(game.course.on_track, horses)) for horses in game.horses] == [0, 1, 0, 0]


def test_play_again_passes_the_start_and_keeps_the_score():
    match = Match.new("four-in-a-row", seats=[Seat("Jana"), Seat("Petr")])
    starters = []
    for loser in ("Petr", "Jana", "Petr"):
        match = Match.from_record(rematch(match).to_record()) if match.result else match
        starters.append(names(match)[match.to_move])
        match.resign(names(match).index(loser))
    assert starters == ["Jana", "Petr", "Jana"]
    assert match.words("en").say(running_score(match)) == "Jana leads 2:1"


def test_after_a_throw_for_the_start_the_next_person_begins_without_one():
    match = Match.new("fifteen", seats=[Seat("Jana"), Seat("Petr"), Seat("Eva")], dice=[1, 6, 2])
    for _ in range(3):
        match.play("throw")
    again = rematch(match)
    assert (names(again)[again.to_move], again.game.contest) == ("Eva", {})


def test_a_person_takes_the_computers_seat_under_their_own_name_and_a_level_is_changed():
    screen = at_page("prsi", "Jana")
    petr, match = screen.app.household.welcome("Petr"), started(screen)
    screen.use("tool:menu", "seat 1", f"seat 1:{petr.id}", "seat 2", "seat 2:sharp")
    saved = saves.describe(screen.app.scenes[-2].sitting.save.path).record.seats
    assert saved == list(match.seats)
    assert (saved[1].name, saved[1].member, saved[1].person) == ("Petr", petr.id, True)
    assert (saved[2].person, saved[2].level) == (False, "sharp")


def test_changing_the_set_up_keeps_everything_and_the_way_back():
    screen = at_page("gomoku", "Jana", "Petr")
    screen.use("option board", "option board:3")
    first = started(screen)
    screen.use("tool:menu", "set-up")
    assert not screen.has("left-match") and not saves.dated(saves.shelf(saves.UNFINISHED))
    second = started(screen)
    assert (second.seats, second.options) == (first.seats, first.options)
    screen.make("b2")
    screen.use("tool:menu", "set-up", "left-match")
    assert screen.scene.match.history == ["b2"]
