"""The real window, played with a real pointer and real keys, and judged by what is on the screen."""

import time

from tests.window.desktop import SIZE, eventually

SEARCH, FIRST_TILES, BELOW_HEADER = (360, 24, 590, 70), (20, 216, 760, 466), (20, 90, 1260, 420)
TITLE, START = (220, 14, 900, 60), (1056, 731)
STRIP, LID, LOG = (20, 696, 924, 780), (530, 515, 840, 580), (940, 250, 1260, 680)
HAND = (190, 500, 510, 620)


def card_faces(box):
    """The share of the near edge that is as white as a card's face."""
    colours = box.picture(HAND).getcolors(2**24)
    return sum(count for count, colour in colours if min(colour) > 240) / sum(count for count, _ in colours)


def test_the_search_field_shows_each_letter_as_it_is_typed(launch):
    box = launch()
    box.wait_for("find a game", SEARCH)
    # Once the tiles are all painted, nothing but the key itself makes the window draw.
    box.do("type", "--delay", 60, "kvartet")
    box.wait_for("kvarte", SEARCH)
    time.sleep(1)
    box.key("o")
    box.wait_for("kvarteto", SEARCH)
    box.key("BackSpace", "BackSpace")
    eventually(lambda: box.shows("kvarte", SEARCH) and not box.shows("kvartet", SEARCH), "two letters fewer")


def test_a_game_is_found_played_by_mouse_and_keys_and_continued_tomorrow(launch):
    box = launch()
    box.wait_for("find a game", SEARCH)
    box.do("type", "--delay", 60, "nine men")
    box.wait_for("morris", FIRST_TILES)
    box.hold("Return", 1)
    box.wait_for("morris", TITLE)
    assert "start" in box.read((870, 700, 1250, 770)), "a held Enter went on past the game's page"

    box.click(*START)
    box.wait_for("place a stone", STRIP)
    box.click(472, 106)
    box.wait_for("d7", LOG)
    eventually(lambda: box.read(LOG).count("places") == 2, "the computer's stone")
    box.wait_for("place a stone", STRIP)
    box.key("Right", "Return")
    eventually(lambda: box.read(LOG).count("places") >= 3, "a stone placed by the keys")
    box.quit()

    box = launch()
    box.click_on("continue", BELOW_HEADER)
    box.wait_for("d7", LOG)
    assert box.read(LOG).count("places") >= 3


def test_a_held_arrow_runs_on_and_a_maximised_window_opens_so_again(launch):
    box = launch()
    box.wait_for("snakes and ladders", BELOW_HEADER)
    box.hold("Down", 2)
    eventually(lambda: "snakes and ladders" not in box.read(BELOW_HEADER), "the catalogue to scroll")
    box.do("mousemove", "--window", box.window, "--", 300, -10, "click", "--repeat", 2, "--delay", 60, 1)
    eventually(lambda: box.size[0] == SIZE[0], "the window to be maximised")
    box.quit()

    box = launch()
    eventually(lambda: box.size[0] == SIZE[0], "the window to open maximised")


def test_the_lid_passes_from_one_person_to_the_next(launch):
    box = launch("play", "gin-rummy")
    box.wait_for("gin rummy", TITLE)
    box.click(970, 372)
    box.click(*START)
    box.wait_for("pass the computer to player 1", STRIP)
    assert card_faces(box) < 0.02
    time.sleep(0.6)
    box.click_on("show", LID)
    box.wait_for("player 1, do you want", STRIP)
    eventually(lambda: card_faces(box) > 0.2, "the hand to show")

    box.click_on("leave", STRIP)
    box.wait_for("pass the computer to player 2", STRIP)
    box.wait_for("show my cards", LID)
    assert card_faces(box) < 0.02
    time.sleep(0.6)
    # Held, it lifts the lid and does no more.
    box.hold("space", 1)
    box.wait_for("player 2, do you want", STRIP)
    eventually(lambda: card_faces(box) > 0.2, "the hand to show")
