"""The screens, used as a family would."""

import pygame
import pytest

from compendium import Match
from compendium.sitting.playing import Playing
from compendium.storage.settings import SettingsFile
from compendium.ui.scenes import game_page
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.table.play import PlayScene
from compendium.ui.scenes.table.replay import ReplayScene
from tests.helpers import played_out
from tests.screen import Screen


def shown(screen):
    return [info.id for info in screen.scene.shown]


def test_two_clicks_from_the_catalogue_to_playing():
    screen = Screen()
    screen.use("tile:skat", "start")
    assert screen.scene.match.info.id == "skat"
    assert [seat.person for seat in screen.scene.match.seats] == [True, False, False]


@pytest.mark.parametrize(
    ("query", "found"), [("CLOVECE", "ludo"), ("žalu", "stomach"), ("the pig", "draw-the-pig")]
)
def test_typing_searches_both_languages_and_enter_opens_the_only_match(query, found):
    screen = Screen()
    screen.type(query)
    assert shown(screen) == [found]
    screen.key(pygame.K_RETURN)
    assert screen.scene.info.id == found


def test_filters_combine_and_pick_for_us_obeys_them():
    screen = Screen()
    screen.use("kind:cards", "players:1")
    assert "klondike" in shown(screen)
    assert {"yams", "skat"}.isdisjoint(shown(screen))
    screen.use("kind:all", "players:0", "age", "age:4", "minutes", "minutes:10")
    allowed = shown(screen)
    assert "draw-the-pig" in allowed
    assert {"ludo", "klondike"}.isdisjoint(allowed)
    screen.use("pick")
    assert screen.scene.info.id in allowed


def test_the_length_filter_finds_quick_ludo_and_its_page_is_set_up_so():
    screen = Screen()
    screen.use("kind:board", "minutes", "minutes:20", "tile:ludo")
    form = screen.scene.form
    assert (form.seating.count, screen.scene.info.preset_of(form.options)) == (4, "quick")
    assert form.minutes <= 20


def test_a_page_shows_the_minutes_of_the_set_up_as_it_stands(monkeypatch):
    screen, drawn = Screen(), []
    monkeypatch.setattr(game_page, "draw_facts", lambda canvas, at, facts, *_: drawn.append(dict(facts)))

    def minutes_after(*presses):
        screen.use(*presses)
        screen.app.draw()
        return int(drawn[-1]["clock"].split()[0])

    assert minutes_after("tile:ludo") > minutes_after("minus") > minutes_after("preset", "preset:quick")


def test_favourites_come_first_and_are_remembered():
    Screen().use("tile:skat", "favourite")
    screen = Screen()
    assert shown(screen)[0] == "skat"
    screen.use("kind:favourite")
    assert shown(screen) == ["skat"]


@pytest.mark.parametrize(("lang", "rules", "board"), [("cs", "czech", "czech"), ("en", "leaflet", "french")])
def test_a_czech_family_gets_the_czech_rules(lang, rules, board):
    for game, option, value in (("draughts", "rules", rules), ("ludo", "board", board)):
        screen = Screen(lang)
        screen.use(f"tile:{game}", "start")
        assert screen.scene.match.options[option] == value


@pytest.mark.parametrize("keyboard", [False, True])
def test_the_last_set_up_is_remembered(keyboard):
    screen = Screen(keyboard=keyboard)
    screen.use("tile:skat", "name 0")
    screen.type("Žofie <b>&")
    screen.key(pygame.K_RETURN)
    screen.use("kind 1", "kind 1:person", "kind 2", "kind 2:sharp", "preset", "preset:tournament", "start")
    again = Screen()
    again.use("tile:skat", "start")
    match = again.scene.match
    assert [(seat.name, seat.person) for seat in match.seats] == [
        ("Žofie <b>&", True),
        ("", True),
        ("Rosie", False),
    ]
    assert (match.seats[2].level, match.options["rules"]) == ("sharp", "international")


def test_a_match_is_continued_behind_the_lid_from_the_same_card():
    screen = Screen()
    match = screen.sit_down("skat", [True, True, False], seed=3)
    while not (match.view(None).piles["trick"] and screen.scene.turn.seat is not None):
        screen.go_on()
    later = Screen()
    later.use("continue 0")
    assert later.has("lid")
    assert later.scene.match.history == match.history


def test_the_lid_ignores_a_double_click():
    screen = Screen()
    screen.sit_down("skat", [True] * 3, seed=3)
    screen.use("lid", "move:bid 18")
    while screen.scene.lid is None:
        screen.app.update(50)
    screen.app.update(400)
    screen.use("lid")
    assert screen.scene.lid is not None
    screen.app.update(100)
    screen.use("lid")
    assert screen.scene.lid is None


def test_a_refused_move_is_explained_and_changes_nothing():
    screen = Screen()
    match = screen.sit_down("draughts", [True, True], seed=1)
    for move in ("b4-c5", "e7-d6"):
        screen.make(move)
        screen.wait()
    screen.use("spot:a1")
    assert screen.scene.turn.refusal.key != "why.not-now"
    assert len(match.history) == 2


def test_undo_goes_back_past_the_computers_reply():
    screen = Screen()
    match = screen.sit_down("draughts", [True, False], seed=1)
    assert not screen.has("tool:undo")
    screen.go_on()
    assert len(match.history) == 2
    screen.use("tool:undo")
    assert match.history == []


def test_a_hint_points_at_a_legal_move_without_making_it():
    screen = Screen()
    match = screen.sit_down("klondike", [True], seed=4)
    while len(match.legal_moves()) == 1:
        screen.go_on()
    before = match.history
    screen.use("tool:hint")
    screen.wait()
    assert screen.scene.turn.hint.move in match.legal_moves()
    assert match.history == before


def test_the_menu_gives_up_agrees_a_draw_and_hands_a_seat_over():
    screen = Screen()
    match = screen.sit_down("draughts", [True, True], seed=1)
    screen.use("tool:menu", "resign", "yes")
    assert match.result.winners == (1,)
    screen.use("tool:undo", "tool:menu", "draw", "yes")
    assert match.result.outcome == "drawn"
    screen.use("tool:undo", "tool:menu", "seat 0", "seat 0:gentle", "resume")
    screen.wait()
    assert len(match.history) == 1
    screen.use("tool:menu", "seat 0", "seat 0:person", "resume")
    assert all(
        seat.person for seat in Match.from_record(screen.scene.sitting.save.path.read_text("utf-8")).seats
    )


def test_the_language_switches_at_once_in_mid_match():
    czech, english = Screen("cs"), Screen("en")
    for screen in (czech, english):
        screen.sit_down("skat", [True, False, False], seed=3)
    assert english.pixels() != czech.pixels()
    english.use("tool:menu", "settings", "language:cs", "close", "resume")
    english.wait()
    assert english.pixels() == czech.pixels()
    assert SettingsFile().now.language == "cs"


def test_the_rules_open_without_leaving_the_match():
    screen = Screen()
    screen.sit_down("skat", [True, False, False], seed=3)
    table = screen.scene
    screen.use("tool:rules", "rules:True")
    top = screen.pixels()
    screen.key(pygame.K_PAGEDOWN)
    assert screen.pixels() != top
    screen.key(pygame.K_ESCAPE)
    assert screen.scene is table


def test_a_still_table_is_not_redrawn():
    screen = Screen(speed="normal")
    screen.sit_down("skat", [True, False, False], seed=3)
    assert not screen.app.update(1000)
    assert not screen.app.stale


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (1100, 1000), (3840, 2160)])
def test_every_control_stays_in_the_window_at_any_size(size):
    screen = Screen()
    screen.sit_down("draw-the-pig", [True] * 8, seed=3)
    screen.app.resize(pygame.Surface(size))
    screen.app.draw()
    window = pygame.Rect((0, 0), size)
    assert all(window.contains(screen.ui.canvas.rect(target.box)) for target in screen.ui.targets)
    screen.use("move:throw")


def test_arrows_move_among_the_tiles():
    screen = Screen()
    games = shown(screen)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RETURN):
        screen.key(key)
    assert screen.scene.info.id == games[6]


def test_stepping_through_a_match():
    match, screen = played_out("skat", 9, seed=1), Screen()
    history = match.history
    screen.app.open(ReplayScene(screen.app, match, print))
    screen.use("forward", "forward", "back")
    assert match.history == history[:1]
    screen.use("last", "forward")
    assert match.history == history


@pytest.mark.parametrize("text", ["", "{}", "\0\xff", '{"compendium": "match", "format": 99}'])
def test_a_save_that_cannot_be_opened_says_so_and_is_left_alone(home, text):
    (home / "matches").mkdir(parents=True)
    (home / "matches" / "odd.json").write_text(text, "utf-8")
    screen = Screen()
    screen.use("continue 0")
    assert isinstance(screen.scene, Notice)
    screen.use("ok", "unfinished", "remove odd.json", "back")
    assert isinstance(screen.scene, CatalogueScene)
    assert (home / "removed" / "odd.json").read_text("utf-8") == text


def test_a_cut_off_save_goes_on_and_is_kept_as_it_was(home):
    (home / "matches").mkdir(parents=True)
    cut = played_out("draughts", 10, seed=1).to_record()[:-12]
    (home / "matches" / "cut.json").write_text(cut, "utf-8")
    screen = Screen()
    screen.use("continue 0", "ok")
    assert len(screen.scene.match.history) == 9
    screen.go_on()
    assert (home / "removed" / "cut-damaged.json").read_text("utf-8") == cut
    assert len(list((home / "matches").iterdir())) == 1


@pytest.mark.own_pictures
def test_play_goes_on_with_a_warning_when_nothing_can_be_saved(home):
    home.write_text("a file where the folder should be")
    screen = Screen()
    screen.use("tile:draw-the-pig", "start", "move:throw")
    assert screen.scene.sitting.save.problem.key == "save.failed"
    assert screen.scene.match.history == ["throw"]
    screen.app.draw()
    assert home.read_text() == "a file where the folder should be"


@pytest.mark.parametrize(("setting", "history"), [(False, ["throw"]), (True, ["throw", "5-8"])])
def test_a_move_with_no_alternative_can_play_itself(setting, history):
    screen = Screen()
    match = screen.sit_down("ludo", [True, True], position=[["5"], []], dice=[3])
    if setting:
        screen.use("tool:menu", "settings", "lone-moves", "close", "resume")
    screen.go_on()
    assert match.history == history


def test_the_score_sheet_opens_with_a_row_for_each_deal():
    match, screen = played_out("whist", 120, seed=1), Screen()
    screen.app.open(PlayScene(screen.app, Playing(match, None, screen.app.thinker)))
    screen.wait()
    screen.use("lid", "tool:peek 0")
    assert screen.has("deal 2") and not screen.has("deal 3")
    screen.use("deal 1")
    screen.app.draw()


def test_a_games_pictures_are_kept_until_another_is_laid_out(monkeypatch):
    screen, forgotten = Screen(), []
    monkeypatch.setattr("compendium.ui.memory.forget_pictures", lambda: forgotten.append(game))
    for game in ("mill", "mill", "goose"):
        screen.sit_down(game, [True, True])
    assert forgotten == ["goose"]
