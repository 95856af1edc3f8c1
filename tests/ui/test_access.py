"""Real dice, sound, the packs, touch, keys and larger text."""

import re
import wave
from array import array
from itertools import combinations
from random import Random

import pygame
import pytest

from compendium import Match, catalogue
from compendium.drawing import suits
from compendium.drawing.attire import Attire, wearing
from compendium.resources import ASSETS
from compendium.storage.household import HouseholdFile
from compendium.text.translate import LANGUAGES
from compendium.ui.scenes.evening import EveningPage
from compendium.ui.scenes.keys import KeysDialog
from tests.helpers import play, played_out
from tests.lettering import text_faults
from tests.screen import Screen
from tools import make_sounds


def test_a_slip_with_real_dice_is_undone_without_asking():
    screen = Screen()
    screen.use("tile:yams", "kind 1:True", "real-dice", "start")
    screen.wait()
    match = screen.scene.match
    while screen.scene.match.ask.prompt.get("of") != 5:
        screen.use(f"move:face {1 + match.to_move}")
        screen.wait()
    for key in (
        pygame.K_2,
        pygame.K_KP6,
        pygame.K_BACKSPACE,
        pygame.K_3,
        pygame.K_9,
        pygame.K_3,
        pygame.K_4,
        pygame.K_1,
    ):
        screen.key(key)
    assert match.view(None).dice == (2, 3, 3, 4, 1)
    screen.wait()
    screen.use("tool:undo", "move:face 5")
    assert (match.view(None).dice, match.foresight) == ((2, 3, 3, 4, 5), False)


def test_the_box_throws_for_the_computer_and_faces_typed_early_are_not_lost():
    screen = Screen(speed="normal")
    match = screen.sit_down("goose", [True, True, False], real_dice=True)
    for face in (1, 2, 3, 4):
        screen.key(pygame.K_0 + face)
    screen.wait()
    faces = [(played.seat, played.move) for played in match.played if played.move != "throw"]
    assert faces[:4] == [(0, "face 1"), (0, "face 2"), (1, "face 3"), (1, "face 4")]
    assert [seat for seat, _ in faces[4:6]] == [2, 2]


@pytest.mark.parametrize(("game", "sound"), [("goose", "dice"), ("draughts", "piece"), ("war", "card")])
def test_a_move_and_a_win_are_heard(game, sound):
    screen, heard = Screen(speed="normal"), []
    screen.app.speaker.play = heard.append
    match = screen.sit_down(game, [True, True], seed=1)
    heard.clear()
    screen.go_on()
    assert sound in heard
    screen.alter(lambda: match.resign(0))
    screen.wait()
    assert heard.count("win") == 1


def test_volume_and_mute(monkeypatch):
    screen, volumes = Screen(), []

    class Sound(pygame.mixer.Sound):
        def play(self):
            volumes.append(self.get_volume())

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    screen.use("settings", "volume:5", "volume:1", "volume:0")
    assert len(volumes) == 2
    assert volumes[0] == 1 > 0.1 > volumes[1] > 0
    screen.app.update(20_000)
    assert pygame.mixer.get_init() is None


def test_play_goes_on_without_an_audio_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none of that name")
    screen = Screen()
    match = screen.sit_down("goose", [True, True], seed=1)
    screen.go_on()
    assert match.history == ["throw"]


def test_the_sounds_are_those_that_the_script_makes_and_are_quiet(tmp_path):
    make_sounds.write_all(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in (ASSETS / "sounds").iterdir()}
    for path in tmp_path.iterdir():
        with wave.open(str(path)) as made, wave.open(str(ASSETS / "sounds" / path.name)) as shipped:
            fresh, kept = (array("h", file.readframes(10**6)) for file in (made, shipped))
        assert max(abs(a - b) for a, b in zip(fresh, kept, strict=True)) <= 1
        assert max(map(abs, kept)) <= 2**14 and abs(kept[0]) < 300 > abs(kept[-1])


@pytest.mark.parametrize(
    ("game", "pack"),
    [
        ("skat", "german"),
        ("war", "german"),
        ("whist", "four-colour"),
        ("euchre", "four-colour"),
        ("mistigri", "four-colour"),
    ],
)
def test_the_german_pack_is_for_32_card_games_in_which_colour_means_nothing(game, pack):
    screen = Screen()
    screen.use("settings", "german-pack", "four-colours", "close")
    screen.sit_down(game, [True] * catalogue.get(game).usual_players, seed=1)
    assert screen.scene.attire.pack == pack


def test_the_german_pack_has_its_own_words_but_names_stay():
    match = Match.new("skat", seed=1)
    match.seats = [type(seat)("Jack of clubs") for seat in match.seats]
    assert [match.words("cs", german_pack=True)(f"suit.{suit}") for suit in "CSHD"] == [
        "žaludy",
        "zelené",
        "srdce",
        "kule",
    ]
    assert [match.words("en", german_pack=True)(f"suit.{suit}") for suit in "CSHD"] == [
        "acorns",
        "leaves",
        "hearts",
        "bells",
    ]
    assert [match.words("cs", german_pack=True).card(code) for code in ("JH", "QH")] == ["Sp♥", "Sv♥"]
    assert (
        match.words("en", german_pack=True)
        .say(play(match, "pass").events[-1].message)
        .startswith("Jack of clubs")
    )


@pytest.mark.parametrize("game", [info.id for info in catalogue.games() if "tricks" in info.families])
def test_no_french_suit_or_court_is_named_with_the_german_pack(game):
    match = played_out(game, 150, seed=1)
    said = " ".join(
        match.words(lang, german_pack=True).say(event.message) for lang in LANGUAGES for event in match.events
    )
    said += " ".join(
        match.words(lang, german_pack=True).in_pack(match.info.rules(lang)) for lang in LANGUAGES
    )
    if Match.new(game).suits_german_pack:
        assert not re.findall(
            r"(?i)\b(?:club|spade|diamond|jack|queen|kříž(?!em)|kár[aoyuá]|pikov|kluk|dám[auyěo])\w*", said
        )


@pytest.mark.parametrize("pack", ["classic", "four-colour", "german"])
def test_suits_differ_in_outline_even_when_small(pack):
    with wearing(Attire(pack=pack)):
        outlines = [pygame.mask.from_surface(suits.suit(20, code)) for code in "CDHS"]
    for one, other in combinations(outlines, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 20


def test_f1_lists_the_keys_anywhere():
    screen = Screen()
    for arrive in (lambda: screen.use("search"), lambda: screen.sit_down("mill", [True, True])):
        arrive()
        below = screen.scene
        screen.key(pygame.K_F1)
        assert isinstance(screen.scene, KeysDialog)
        screen.key(pygame.K_F1)
        assert screen.scene is below


def test_a_finger_scrolls_by_sliding_and_opens_by_tapping():
    screen = Screen()
    screen.tap("tile:pexeso", slide=(0, -200))
    assert (len(screen.app.scenes), screen.ui.scrolls["tiles"].offset) == (1, pytest.approx(200, abs=3))
    assert not screen.has("star:pexeso")
    screen.tap("tile:pexeso", slide=(3, 4))
    assert screen.scene.info.id == "pexeso"


def test_a_name_is_typed_by_touch_alone():
    screen = Screen()
    for name in ("family", "newcomer", *(f"key:{key}" for key in (*"žofix", "rub-out", "e", "done"))):
        screen.tap(name)
    assert [person.name for person in HouseholdFile().now.people] == ["Žofie"]


def test_with_no_motion_nothing_is_drawn_between_two_positions():
    screen = Screen(speed="none")
    screen.sit_down("draughts", [True, True], seed=1)
    screen.make("b4-c5")
    screen.app.update(1)
    at_once = screen.pixels()
    screen.wait()
    assert screen.pixels() == at_once


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("size", [100, 150, 200])
def test_no_page_clips_its_text(lang, size, monkeypatch):
    screen, faults = Screen(lang, (1024, 640)), []
    screen.app.settings.set(text_size=size, speed="none")
    for name in ("Babička", "Žofie", "Táta"):
        screen.app.household.welcome(name)

    def visit(*names):
        for name in names:
            screen.use(name)
            screen.app.hurry()
            faults.extend(f"{name}: {fault}" for fault in text_faults(screen, monkeypatch))

    screen.app.open(EveningPage(screen.app, Random(1)))
    visit(
        "add-game",
        "close",
        "play",
        "begin",
        "tool:menu",
        "resign",
        "no",
        "settings",
        "keys",
        "close",
        "close",
        "leave",
    )
    visit("evening", "play")
    screen.finish()
    visit("tool:log", "close", "tool:look-back", "forward", "tool:close", "evening", "end", "yes", "finish")
    visit(
        "family",
        "part:matches",
        "part:untried",
        "remove",
        "tab:matches",
        "tab:moving",
        "back-up",
        "ok",
        "back",
    )
    visit("tile:skat", "rules:True", "preset", "outside", "start", "tool:rules")
    assert not faults
