"""Each person's turn is in their own language and size, and is read aloud if they wish."""

import re

import pygame
import pytest

from compendium import Match, Seat, catalogue
from compendium.drawing.animals import ANIMALS
from compendium.drawing.attire import Attire, wearing
from compendium.drawing.men import turned_man
from compendium.drawing.tokens import token
from compendium.storage.household import HouseholdFile
from compendium.text.spoken import for_the_ear
from compendium.text.translate import Words
from compendium.ui.scenes.game_page import GamePage
from compendium.ui.scenes.opening import sit_down
from tests.screen import Screen


def household(screen, **people):
    home = screen.app.household
    for name, profile in people.items():
        home.alter(home.welcome(name), **profile)
    return [home.now.named(name).seat for name in people]


def seated(screen, game, seats, **set_up):
    match = Match.new(game, seats=seats, **set_up)
    sit_down(screen.app, match)
    screen.wait()
    return match


def listening(screen):
    """The list into which all that is said goes."""
    said = []
    screen.app.voice.say = lambda text, words: said.append(for_the_ear(text, words))
    return said


def saying(screen):
    screen.app.draw()
    return screen.scene.turn.saying(screen.ui.words, screen.scene.match.ask)


def test_the_turn_is_in_the_persons_language_and_size_and_the_familys_comes_back():
    screen = Screen("cs")
    seats = household(screen, Babička={"text_size": 150, "address": "Babičko"}, Tom={"language": "en"})
    seated(screen, "snakes-and-ladders", seats, dice=[1, 2])
    assert (saying(screen).sentence, screen.ui.canvas.growth) == ("Babičko, hoď kostkou.", 1.5)
    screen.go_on()
    assert (saying(screen).sentence, screen.ui.canvas.growth) == ("Tom, throw the die.", 1)
    screen.use("tool:menu", "leave")
    assert (screen.app.lang, screen.app.settings.now.language) == ("cs", "")


def test_the_lid_is_in_the_language_of_whoever_is_to_lift_it():
    screen = Screen("cs")
    seated(screen, "prsi", household(screen, Tom={"language": "en"}, Babička={}), seed=1)
    assert screen.has("lid") and screen.ui.words.lang == "en"


def test_the_rules_change_language_with_one_press_and_nothing_else_does():
    screen = Screen("cs")
    match = seated(screen, "ludo", household(screen, Jana={}, Petr={}), options={"board": "french"})
    before = match.to_record()
    screen.use("tool:rules", "other-language")
    screen.app.draw()
    assert screen.ui.to_read[0].startswith(catalogue.get("ludo").rules("en").split("**")[1])
    screen.use("close")
    assert (screen.app.lang, match.to_record()) == ("cs", before)


def test_a_profile_is_filled_in_and_stored():
    screen = Screen("cs")
    household(screen, Anička={})
    screen.use("family", "picture:fox", "own-language:cs", "own-size:150", "born")
    screen.type("2020")
    screen.key(pygame.K_RETURN)
    screen.use("address")
    screen.type("Aničko")
    person = HouseholdFile().now.named("Anička")
    assert (person.picture, person.language, person.text_size) == ("fox", "cs", 150)
    assert (person.born, person.address) == (2020, "Aničko")


def test_every_animal_marks_the_seat_and_its_pieces_and_no_two_seats_share_one():
    pictures = set()
    for animal in ("", *ANIMALS):
        with wearing(Attire.of([Seat(picture=animal)])):
            pictures |= {
                pygame.image.tobytes(each, "RGBA") for each in (token(40, 0), turned_man(40, 0, False))
            }
    assert len(pictures) == 2 * 13
    assert Attire.of([Seat(picture="fox"), Seat(picture="fox")]).animals[:2] == ("fox", "")


@pytest.mark.parametrize(
    ("words", "written", "spoken"),
    [
        (
            Words("en"),
            "Emil plays Q♥ 10♠ · **6-2**",
            "Emil plays queen of hearts, ten of spades, six and two",
        ),
        (Words("cs"), "J♣ Q♦ A♠", "křížový kluk, kárová dáma, pikové eso"),
        (Words("cs", german=True), "Sv♥ Sp♣ 7♦", "červený svršek, žaludový spodek, kulová sedmička"),
        (Words("en"), "[Ludo](ludo): e3-d4, −5", "Ludo: e3-d4, minus 5"),
    ],
)
def test_cards_and_dice_are_spoken_as_words(words, written, spoken):
    assert for_the_ear(written, words) == spoken


def test_only_those_who_wish_it_are_read_to():
    screen = Screen()
    said = listening(screen)
    seated(screen, "mill", household(screen, Tom={}, Ann={"read_aloud": True}))
    assert said == []
    screen.make("a1")
    screen.wait()
    assert len(said) == 1 and saying(screen).sentence in said[0]
    screen.use("spot:a1")
    assert saying(screen).tone == "warning" and said[-1] == saying(screen).detail
    screen.use("tool:hint")
    screen.wait()
    assert saying(screen).tone == "hint" and said[-1] == for_the_ear(saying(screen).detail, screen.ui.words)
    screen.ring("tool:rules")
    screen.app.draw()
    screen.wait()
    assert said[-1] == "Rules"


def test_the_rules_in_short_and_a_lesson_are_read():
    screen = Screen()
    said = listening(screen)
    screen.app.settings.set(read_aloud=True)
    screen.app.open(GamePage(screen.app, catalogue.get("backgammon")))
    screen.use("lesson", "lesson:0")
    screen.wait()
    assert said[0].startswith("Bring your fifteen stones home") and "Hit and hold" in said[0]
    assert said[-1].startswith("You play White")


def heard_in_a_turn(hand):
    """All that is said while Ann looks over her hand, tries a card that does not fit, and takes a hint."""
    screen = Screen()
    said = listening(screen)
    position = {"hands": [hand, ["KS", "KD"]], "pile": ["9H"]}
    seated(screen, "prsi", household(screen, Ann={"read_aloud": True}, Tom={}), position=position)
    screen.go_on()
    screen.ring(f"spot:{hand[0]}")
    screen.app.draw()
    screen.wait()
    for name in (f"spot:{hand[1]}", "tool:hint"):
        screen.use(name)
        screen.wait()
    return said


def test_nothing_that_is_said_depends_on_a_hand_that_others_must_not_know():
    one, other = heard_in_a_turn(["7H", "8C"]), heard_in_a_turn(["9S", "AD"])
    assert one == other
    assert len(one) == 4 and not re.search("seven|eight", " ".join(one))


def test_alone_against_the_computer_a_card_is_named():
    screen = Screen()
    said = listening(screen)
    seats = [*household(screen, Ann={"read_aloud": True}), Seat(person=False)]
    seated(screen, "prsi", seats, position={"hands": [["9S", "7H"], ["KS"]], "pile": ["9H"]})
    screen.ring("spot:7H")
    screen.app.draw()
    screen.wait()
    assert said[-1] == "seven of hearts"


def test_without_a_voice_the_box_says_once_how_to_get_one(monkeypatch):
    def no_process(_):
        raise OSError

    monkeypatch.setattr("compendium.players.worker.Worker", no_process)
    screen = Screen("cs")
    screen.use("settings", "read-aloud")
    screen.app.voice.update()
    screen.app.voice._sender.join()
    screen.wait()
    assert "v češtině" in screen.ui.to_read[1]
    screen.use("ok")
    screen.wait()
    assert not screen.has("ok")
