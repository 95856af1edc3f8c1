"""People, their results, and looking back at matches."""

import pygame
import pytest

from compendium import Match
from compendium.storage.household import HouseholdFile
from compendium.storage.saves import SaveFile
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.table.replay import ReplayScene
from tests.helpers import played_out, tallies
from tests.screen import Screen


def with_people(*names, **screen):
    screen = Screen(**screen)
    return screen, [screen.app.household.welcome(name) for name in names]


def retype(screen, field, text):
    screen.use(field)
    screen.app.draw()
    screen.type(text)
    screen.key(pygame.K_RETURN)


@pytest.mark.parametrize("name", ["Žofie", "<b>&", "=1+1", "../x", "{n}", "'; drop table --"])
def test_a_name_is_plain_text_everywhere(home, name):
    screen = Screen(keyboard=name == "Žofie")
    screen.use("family")
    retype(screen, "newcomer", name)
    screen.key(pygame.K_ESCAPE)
    (person,) = HouseholdFile().now.people
    screen.use("back", "tile:draw-the-pig", f"chip:{person.id}", "start")
    screen.finish()
    assert any(line.startswith(name) for line in screen.scene.match.log(None))
    assert [tally.played for tally in tallies()[person.id]] == [1]
    assert [path.name for path in home.parent.iterdir()] == ["home"]


@pytest.mark.parametrize(
    ("name", "reason"), [(" \u200b", "name.empty"), ("x" * 21, "name.too-long"), ("žofie ", "name.taken")]
)
def test_a_name_is_refused_with_its_reason(name, reason):
    screen, _ = with_people("Žofie")
    assert screen.app.household.now.refusal(name).key == reason


def test_one_click_seats_a_person_in_their_own_colour_and_shape():
    screen, (anna, bob, _) = with_people("Anna", "Bob", "Cyril")
    screen.use("family", f"person:{bob.id}", "colour:7", "shape:4", "back")
    screen.use("tile:ludo", f"chip:{bob.id}", f"chip:{anna.id}", "start")
    seats, attire = screen.scene.match.seats, screen.scene.attire
    assert [(seat.name, seat.person) for seat in seats[:2]] == [("Bob", True), ("Anna", True)]
    assert not any(seat.person for seat in seats[2:])
    assert (attire.colours[:2], attire.shapes[:2]) == ((7, 0), (4, 0))
    assert len(set(attire.colours)) == len(set(attire.shapes)) == 10


def test_a_typed_name_joins_the_household_or_is_recognised():
    screen, (anna,) = with_people("Anna")
    screen.use("tile:draughts", "kind 1:True")
    retype(screen, "name 0", "anna")
    retype(screen, "name 1", "Bob")
    screen.use("start")
    assert [seat.member for seat in screen.scene.match.seats] == [
        anna.id,
        HouseholdFile().now.named("Bob").id,
    ]


def test_renaming_keeps_history_and_reaches_matches_under_way():
    screen, (anna,) = with_people("Anna")
    screen.use("tile:mill", f"chip:{anna.id}", "start")
    screen.finish()
    screen.use("again", "tool:menu", "leave", "family")
    retype(screen, "name", "Anička")
    later = Screen()
    later.use("continue 0")
    assert "Anička" in [seat.name for seat in later.scene.match.seats]
    assert [(tally.game, tally.played) for tally in tallies()[anna.id]] == [("mill", 1)]


def test_removing_a_person_can_be_undone_even_tomorrow():
    screen, (anna,) = with_people("Anna")
    screen.use("family", "remove", "back", "tile:mill")
    assert not screen.has(f"chip:{anna.id}")
    later = Screen()
    later.use("family", f"person:{anna.id}", "bring-back")
    assert HouseholdFile().now.present == [anna]


def test_removing_a_match_takes_its_result_away_until_it_is_brought_back():
    screen, (anna,) = with_people("Anna")
    screen.use("tile:mill", f"chip:{anna.id}", "start")
    screen.finish()
    name = screen.scene.sitting.save.path.name
    screen.use("home", "family", "tab:matches", f"remove {name}")
    assert tallies() == {}
    screen.use("undo")
    assert tallies()[anna.id][0].played == 1
    screen.use(f"remove {name}", "shelf:removed", f"bring back {name}")
    assert tallies()[anna.id][0].played == 1


@pytest.mark.parametrize(("game", "best"), [("yams", max), ("thousand", min)])
def test_a_record_is_the_best_score_of_fair_matches(game, best):
    seat = HouseholdFile().welcome("Anna").seat
    matches = [played_out(game, seed=seed, seats=[seat]) for seed in range(6)]
    cheated = best(matches, key=lambda match: match.result.scores[0])
    cheated.foresight = True
    given_up = Match.new(game, seats=[seat])
    given_up.resign(0)
    for match in (*matches, given_up):
        SaveFile().write(match)
    (tally,) = tallies()[seat.member]
    assert tally.played == 7
    assert tally.best == best(match.result.scores[0] for match in matches if match is not cheated)


def test_untried_games_leave_out_those_played_and_open_their_page():
    screen, (anna,) = with_people("Anna")
    SaveFile().write(played_out("alliance", seed=1, seats=[anna.seat]))
    screen.use("family", "part:untried")
    assert not screen.has("game:alliance")
    screen.use("game:baccarat")
    assert screen.scene.info.id == "baccarat"


def hidden_in_hands(screen):
    parts = screen.scene.show.frame.layout.parts
    return sum(list(part.cards).count("??") for part in parts if getattr(part, "name", "").startswith("hand"))


def test_only_a_finished_match_is_looked_back_at_with_open_hands():
    screen = Screen()
    screen.app.open(ReplayScene(screen.app, played_out("skat", 5, seed=1), print))
    assert hidden_in_hands(screen) == 30
    assert not screen.has("play-on")
    screen.app.open(ReplayScene(screen.app, played_out("skat", seed=1), print))
    assert hidden_in_hands(screen) == 0


def test_playing_on_makes_a_new_match_and_leaves_the_old(home):
    match, save, screen = played_out("skat", seed=1), SaveFile(), Screen()
    save.write(match)
    screen.use("family", "tab:matches", f"open {save.path.name}", "forward", "forward", "play-on")
    branch = screen.scene.match
    assert (branch.history, branch.open_hands, branch.foresight) == (match.history[:2], False, True)
    assert save.path.read_text("utf-8") == match.to_record()
    assert len(list((home / "matches").iterdir())) == 1


def test_open_hands_need_no_lid_and_last_until_tomorrow():
    screen = Screen()
    screen.use("tile:skat", "kind 1", "kind 1:person", "open-hands", "start")
    later = Screen()
    later.use("continue 0")
    assert not later.has("lid")
    assert hidden_in_hands(later) == 0


@pytest.mark.parametrize("moves", [7, 20_000])
def test_an_exported_match_opens_when_dropped_on_another_computer(home, tmp_path, monkeypatch, moves):
    match, save, screen = played_out("mill", moves, seed=1), SaveFile(), Screen()
    save.write(match)
    screen.use("family", "tab:matches", f"shelf:{save.path.parent.name}", f"export {save.path.name}")
    (exported,) = (home / "out").iterdir()
    monkeypatch.setenv("COMPENDIUM_HOME", str(tmp_path / "other"))
    other = Screen()
    for _ in range(2):
        other.post(pygame.DROPFILE, file=str(exported))
    if match.result:
        other.use("last")
    assert other.scene.match.history == match.history
    assert len(list((tmp_path / "other" / save.path.parent.name).iterdir())) == 1


@pytest.mark.parametrize("name", ["photo.png", "missing", "."])
def test_dropping_something_else_says_so(tmp_path, name):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0\xff")
    screen = Screen()
    screen.post(pygame.DROPFILE, file=str(tmp_path / name))
    assert isinstance(screen.scene, Notice)
    screen.app.draw()
