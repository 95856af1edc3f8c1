"""The largest text, the large table, and tables with the most seats."""

from itertools import combinations

import pygame
import pytest

from compendium import catalogue
from compendium.drawing import palette
from compendium.drawing.attire import Attire, wearing
from compendium.drawing.cards import card_face
from compendium.drawing.contrast import deepen
from compendium.layout import Board, Box, Label, Pile
from compendium.storage.settings import SettingsFile
from compendium.text.translate import Words
from compendium.ui.scenes import rules_art, saved
from compendium.ui.scenes.game_page import GamePage
from tests.lettering import text_faults
from tests.screen import Screen

LAPTOP = (683, 384)


def parts(screen, kind):
    return [part for part in screen.scene.show.frame.layout.parts if isinstance(part, kind)]


def test_the_menu_gives_the_board_the_windows_height_and_it_is_played_there():
    def square():
        return max(target.box.w for target in screen.ui.targets if target.id == "spot:b4")

    screen = Screen(size=LAPTOP)
    match = screen.sit_down("draughts", [True, True], seed=1)
    usual = square()
    screen.use("tool:menu", "large-table", "resume")
    screen.app.draw()
    assert square() / usual == pytest.approx(800 / 660, abs=0.03)
    screen.make("b4-c5")
    assert (match.history, SettingsFile().now.large_table) == (["b4-c5"], True)


def test_a_swipe_starts_on_the_die_of_a_large_table():
    screen = Screen(size=LAPTOP)
    screen.app.settings.set(large_table=True)
    screen.sit_down("flea", [True, True], seed=1)
    while not screen.scene.turn.swing:
        screen.go_on()
    grip = screen.scene.turn.frame.layout.swipe.grip
    assert screen.ui.find("swipe").box.w > 1.15 * grip.w
    screen.make(screen.scene.match.legal_moves()[3])


@pytest.mark.parametrize("size", [150, 200])
def test_the_lids_words_keep_apart(size, monkeypatch):
    screen = Screen(size=LAPTOP)
    screen.app.settings.set(text_size=size)
    screen.sit_down("whist", [True] * 4, seed=1)
    assert screen.has("lid")
    assert not text_faults(screen, monkeypatch)


def test_a_bold_card_has_a_much_taller_index():
    def height(bold):
        with wearing(Attire(bold=bold)):
            card = card_face(200, "7S")
        ink = pygame.mask.from_threshold(card, palette.BLACK_SUIT, (30, 30, 30))
        return min(ink.get_bounding_rects(), key=lambda rect: rect.x + rect.y).h

    pygame.font.init()
    assert height(True) > 1.6 * height(False)


def test_deepened_squares_reach_the_contrast_that_wcag_asks_of_text():
    def luminance(colour):
        square = pygame.Surface((1, 1))
        square.fill(colour)
        deepen(square)
        linear = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in square.get_at((0, 0))[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    assert (luminance(palette.LIGHT_SQUARE) + 0.05) / (luminance(palette.DARK_SQUARE) + 0.05) >= 4.5


def test_no_picture_shrinks_as_text_grows(monkeypatch):
    screen, widths, drawn = Screen(), [], []

    def diagram(width, *_):
        drawn.append(width)
        return pygame.Surface((width, width))

    monkeypatch.setattr(rules_art, "_diagram", diagram)
    for size in (100, 125, 150, 200):
        screen.app.settings.set(text_size=size)
        screen.app.draw()
        tile = screen.ui.find("tile:chess").box.w
        screen.app.open(GamePage(screen.app, catalogue.get("war")))
        screen.app.draw()
        widths.append((tile, drawn[-1]))
        screen.app.home()
    assert all(list(each) == sorted(each) for each in zip(*widths, strict=True))


def test_the_catalogues_header_scrolls_away_and_typing_brings_it_back():
    screen = Screen()
    screen.app.draw()
    screen.key(pygame.K_PAGEDOWN)
    screen.app.draw()
    assert screen.ui.find("kind:all").box.bottom < 0
    screen.type("a")
    screen.app.draw()
    assert screen.ui.find("search").box.y > 0


def test_real_dice_are_in_sight_with_eight_seats():
    screen = Screen()
    screen.app.open(GamePage(screen.app, catalogue.get("yams")))
    screen.scene.form.seating.count = 8
    screen.app.draw()
    assert screen.ui.at(screen.ui.find("real-dice").box.centre).id == "real-dice"


def test_a_horse_keeps_to_its_square():
    screen = Screen()
    screen.sit_down("ludo", [True] * 4, seed=1, position=catalogue.get("ludo").unbegun(4, {}).head_start(0))
    (board,) = parts(screen, Board)
    (horse,) = [piece for piece in board.pieces if not piece.place.startswith("yard")]
    assert horse.size * (1.35 / 2 + horse.look.lift) < 0.6 * board.size


def test_a_donkeys_cards_lie_by_their_owners_name():
    screen = Screen()
    screen.sit_down("donkey", [True] * 8, seed=1, options={"deal": "all-first"})
    hands = [pile for pile in parts(screen, Pile) if pile.spread == "row"]
    for name, pile in zip(parts(screen, Label), hands, strict=True):
        assert 0 < pile.box.x - name.at[0] < 80
        assert pile.box.w <= 1.07 * pile.width * len(pile.cards)
    cards = [Box.around(pile.box.centre, pile.box.w, pile.height) for pile in hands]
    assert not any(one.overlaps(other) for one, other in combinations(cards, 2))


def test_more_winners_than_a_headline_holds_are_counted():
    assert saved.verdict(Words("cs"), tuple(range(7)), 8) == "O vítězství se dělí 7 hráčů!"
