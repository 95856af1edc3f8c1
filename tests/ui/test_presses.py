"""One press does one thing, and the thing that was meant."""

import pygame
import pytest

from compendium import Match, catalogue
from compendium.engine.script import dealt
from compendium.ui.scenes.game_page import GamePage
from tests.helpers import play
from tests.screen import Screen

SEAT = {"first": "seat"}


def at_table(game, people, moves="", keyboard=False, **set_up):
    screen = Screen(size=(1280, 800), keyboard=keyboard)
    match = screen.sit_down(game, people, **set_up)
    if moves:
        screen.alter(lambda: play(match, moves))
        screen.wait()
    return screen, match


def press(screen, *keys):
    for key in keys:
        screen.key(key)
        screen.wait()


def at_page(game, lang="en"):
    screen = Screen(lang, size=(1280, 800))
    screen.app.open(GamePage(screen.app, catalogue.get(game)))
    return screen


# With one jack, diamonds is "with 1, game 2": 18. Clubs is 24.
OVERBID = {
    "packs": [
        dealt(
            "7C 8C 9C 7S 8S 9S 7H 8H 9H JS", "JC AD TD KD QD 9D AC TC KC QC", "AS TS KS QS AH TH KH QH JH JD"
        )
    ],
    "moves": "bid 18, hold, bid 20, pass, pass, pick up, 7D, 8D",
}


def test_space_declares_no_game_and_an_overbid_is_asked_about():
    screen, match = at_table("skat", [False, True, False], **OVERBID)
    made = len(match.played)
    press(screen, pygame.K_SPACE, pygame.K_SPACE)
    screen.use("move:diamonds")
    assert len(match.played) == made
    assert "worth 18" in screen.scene.turn.saying(match.words("en"), match.ask).detail
    press(screen, pygame.K_SPACE)
    screen.use("move:diamonds", "insist")
    assert match.history[made] == "diamonds"


def test_a_game_that_covers_the_bid_is_declared_at_once():
    screen, match = at_table("skat", [False, True, False], **OVERBID)
    screen.use("move:clubs")
    assert match.history[-1] == "clubs"


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RETURN])
def test_a_key_pressed_out_of_habit_strikes_out_no_row(key):
    screen, match = at_table("yams", [True, True], keyboard=True, options=SEAT, seed=1)
    for move in ("throw", "score ones", "throw", "throw"):
        screen.make(move)
        screen.wait()
    screen.use("spot:die 0")
    screen.key(pygame.K_SPACE)
    screen.wait()
    press(screen, key)
    assert match.game.sheets[1] == {}
    assert match.game.improving.used == 3


def test_space_at_the_result_starts_no_rematch():
    screen, match = at_table("simple-mill", [True, True])
    screen.finish()
    press(screen, pygame.K_SPACE, pygame.K_SPACE, pygame.K_RETURN)
    assert screen.scene.match is match
    press(screen, pygame.K_RETURN)
    assert screen.scene.match is not match


def test_a_held_key_presses_once_and_a_held_arrow_runs_on():
    screen, match = at_table("goose", [True, True], seed=1)
    for _ in range(3):
        screen.press(pygame.K_SPACE)
        screen.wait()
    assert match.history == ["throw"]
    screen, seen = Screen(), set()
    for _ in range(4):
        screen.press(pygame.K_DOWN)
        seen.add(screen.ui.focus)
    assert len(seen) == 4


def test_the_second_half_of_a_double_click_does_not_land_on_what_the_first_brought_up():
    screen, match = at_table("skat", [True, True, True], seed=1)
    screen.alter(lambda: setattr(match, "open_hands", True))
    assert screen.has("move:bid 18")
    place = screen.ui.canvas.point(screen.ui.find("move:bid 18").box.centre)
    for clicks in (1, 2):
        screen.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1, clicks=clicks)
        screen.post(pygame.MOUSEBUTTONUP, pos=place, button=1, clicks=clicks)
        if clicks == 1:
            screen.wait()
            assert screen.ui.at(place).id == "move:hold"
    assert match.history == ["bid 18"]


@pytest.mark.parametrize(
    ("game", "dice", "gold"),
    [
        ("diagonal", [5, 2, 4], None),
        ("diagonal", [3, 2, 4], None),
        ("diagonal", [1, 2, 4], "action:again"),
        ("chicago", [1, 1, 2], None),
        ("chicago", [2, 3, 4], "action:again"),
        ("yams", [6, 6, 6, 6, 6], None),
        ("four-two-one", [4, 2, 1], None),
    ],
)
def test_the_gold_button_never_throws_scoring_dice_again(game, dice, gold):
    position = {"position": [10, 11]} if game == "four-two-one" else {}
    screen, _ = at_table(game, [True, True], "throw", options=SEAT, dice=dice, **position)
    assert screen.has("action:again")
    assert screen.ui.gold == gold


def test_stop_never_comes_up_where_throw_was():
    screen, _ = at_table("twenty-one", [True, True], options=SEAT, dice=[1, 2, 3, 1, 2, 3, 1, 2, 1, 2])
    assert screen.has("move:throw")
    place = screen.ui.find("move:throw").box
    while not screen.has("move:stop"):
        screen.go_on(lambda _: "throw")
    assert screen.ui.find("move:throw").box == place


def test_the_first_discard_in_gin_can_be_taken_or_left_and_neither_is_gold():
    screen, _ = at_table("gin-rummy", [True, False], seed=1)
    assert screen.has("move:take") and screen.has("move:pass")
    assert screen.ui.gold is None


def test_digits_keep_dice_and_place_stakes():
    screen, match = at_table("yams", [True], "throw", options=SEAT, dice=[2, 6, 3, 6, 1])
    press(screen, pygame.K_2, pygame.K_4, pygame.K_5, pygame.K_5, pygame.K_SPACE)
    assert match.history[-1] == "keep 6 6"
    screen, match = at_table("craps", [True, True], options=SEAT)
    press(screen, pygame.K_3, pygame.K_5)
    assert match.history == ["stake 5"]


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_with_ctrl_or_command_z_undoes_and_the_systems_keys_are_left_alone(held):
    screen, match = at_table("mill", [True, True])
    screen.scene.play("a1")
    screen.key(pygame.K_m, held)
    screen.key(pygame.K_r, held)
    assert not screen.app.settings.now.muted and screen.has("tool:undo")
    screen.key(pygame.K_z, held)
    assert match.history == []


def test_undo_takes_back_one_turn_of_the_stock_and_redo_makes_it_again():
    screen, match = at_table("klondike", [True], seed=851066)
    lone_turns = 0
    while lone_turns < 3:
        lone_turns = lone_turns + 1 if len(match.legal_moves()) == 1 else 0
        screen.scene.play(next((move for move in match.legal_moves() if " " in move), "turn"))
    made = len(match.played)
    screen.key(pygame.K_z, pygame.KMOD_CTRL)
    screen.key(pygame.K_u)
    assert len(match.played) == made - 2
    screen.key(pygame.K_z, pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    screen.use("tool:redo")
    assert len(match.played) == made
    assert not screen.has("tool:redo")


def test_undo_with_a_mill_closed_takes_back_only_that_stone():
    screen, match = at_table("mill", [True, True], "a1, b2, d1, d2")
    screen.use("spot:g1")
    assert screen.scene.turn.picked
    screen.use("tool:undo")
    assert (screen.scene.turn.picked, len(match.played)) == ((), 4)


def test_the_same_deal_again_leaves_the_first_try_as_it_is():
    screen, _ = at_table("klondike", [True], "turn, turn", seed=5)
    first = screen.scene.sitting.save.path
    screen.use("tool:menu", "deal")
    assert (screen.scene.match.seed, screen.scene.match.history) == (5, [])
    assert Match.from_record(first.read_text("utf-8")).history == ["turn", "turn"]


def test_a_slip_can_be_undone_under_the_lid():
    screen, match = at_table("gin-rummy", [True, True], seed=1)
    screen.go_on()
    screen.use("move:pass")
    screen.wait()
    assert screen.has("lid")
    screen.use("tool:undo")
    assert (match.history, screen.scene.lid.seat, screen.scene.lid.shut) == ([], 0, 1)


def test_stones_are_dragged_from_the_tray_and_along_the_lines():
    screen, match = at_table("simple-mill", [True, True])
    screen.drag("spot:hand 0 2", "spot:a1")
    assert match.history == ["a1"]
    screen.alter(lambda: play(match, "b2, g7, f6, d3, e5"))
    screen.drag("spot:a1", "spot:d1")
    assert match.history[-1] == "a1-d1"


RUMMY = {"hands": [["KC", "KD", "KS", "2H", "5S", "9D", "7C"], ["3C", "4D", "6S", "8H", "TC", "QD", "AS"]],
         "opened": [0], "discards": ["4C"], "stock": ["JH"]}  # fmt: skip


@pytest.mark.parametrize("way", ["click", "drag"])
def test_in_rummy_a_card_is_dragged_from_the_stock_and_a_meld_to_the_felt(way):
    screen, match = at_table("rummy", [True, False], position=RUMMY)
    screen.drag("spot:draw", (200, 300))
    screen.use("spot:KC", "spot:KD", "spot:KS")
    if way == "click":
        screen.use("spot:meld")
    else:
        screen.drag("spot:KD", "spot:meld")
    assert match.history == ["draw", "meld KC KD KS"]


def test_in_gin_a_card_is_dragged_to_the_discard_pile():
    screen, match = at_table("gin-rummy", [True, False], "take", seed=1)
    card = match.legal_moves()[0]
    screen.drag(f"spot:{card}", "spot:discard")
    assert match.history[1] == card


@pytest.mark.parametrize(
    ("game", "moves"),
    [("poker", "check, check, check"), ("liars-poker", ""), ("ecarte", "propose, accept"), ("piquet", "")],
)
def test_a_click_takes_back_any_card_that_has_been_put_down(game, moves):
    screen, match = at_table(game, [True] * catalogue.get(game).players[0], moves, seed=2)
    asked = match.to_move
    screen.go_on()
    first, second = match.legal_moves()[:2]
    for card in (first, second, first):
        screen.use(f"spot:{card}")
        screen.wait()
    assert (match.to_move, match.history[-1]) == (asked, second)
    assert first in match.legal_moves() and first not in match.history
    assert not match.foresight


@pytest.mark.parametrize("game", ["ludo", "draughts"])
def test_the_language_button_leaves_the_house_rules(game):
    screen = at_page(game, "cs")
    czech = screen.scene.form.options
    assert czech != catalogue.get(game).complete({})
    screen.use("other-language")
    assert screen.scene.form.options == czech
    screen.use("start")
    screen.app.home(GamePage(screen.app, catalogue.get(game)))
    assert screen.scene.form.options == czech


def test_a_set_up_survives_a_visit_to_another_page():
    screen = at_page("gin-rummy")
    screen.use("kind 1:True", "option rules", "option rules:standard")
    screen.app.home(GamePage(screen.app, catalogue.get("rummy")))
    screen.app.home(GamePage(screen.app, catalogue.get("gin-rummy")))
    assert screen.scene.form.options["rules"] == "standard"
    assert [place.person for place in screen.scene.form.seating.taken] == [True, True]


def test_typing_at_a_ringed_seat_of_the_computer_seats_a_person():
    screen = at_page("draughts")
    screen.keyboard = True
    screen.ring("name 1")
    screen.type("Jana")
    screen.key(pygame.K_RETURN)
    screen.use("start")
    assert [(seat.name, seat.person) for seat in screen.scene.match.seats][1] == ("Jana", True)


@pytest.mark.parametrize("wanted", [1, 2, 4, 5])
def test_the_filter_says_how_many_sit_down(wanted):
    screen = Screen()
    screen.use(f"players:{wanted}")
    for _ in range(8):
        screen.use("pick")
        taken = screen.scene.form.seating.taken
        assert len(taken) == wanted or len(taken) > wanted == 5
        assert sum(place.person for place in taken) == wanted
        screen.use("back")


def test_enter_confirms_a_typed_number_wherever_the_ring_was():
    screen = Screen(keyboard=True)
    match = screen.sit_down("score-pad", [True, True])
    screen.use("digit:1")
    for key in (pygame.K_5, pygame.K_RETURN):
        screen.key(key)
    assert match.history == ["score 0 15"]
