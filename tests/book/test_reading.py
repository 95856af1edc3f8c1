"""The rules in the whole window, and the card of a game."""

import re

import pytest

from compendium import catalogue
from compendium.book.at_the_table import card, comparison
from compendium.text.translate import LANGUAGES
from compendium.ui.scenes.rules_reading import ReadingScene
from tests.helpers import THOROUGH
from tests.screen import Screen


def test_back_returns_from_a_linked_game_then_from_a_jump_and_then_to_the_page():
    screen = Screen()
    screen.use("tile:mill", "reading", "section:The mills compared")
    reading = screen.scene
    assert screen.has("link:simple-mill") and (offset := screen.ui.scrolls["reading"].offset) > 0
    screen.use("link:simple-mill", "back")
    assert screen.has("back") and (screen.scene, screen.ui.scrolls["reading"].offset) == (reading, offset)
    screen.use("back")
    assert (screen.scene, screen.ui.scrolls["reading"].offset) == (reading, 0)
    screen.use("back")
    assert screen.has("start")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_card_fits_one_screen(lang):
    """Those with the most to say; all of them in a thorough run."""
    screen = Screen(lang, (1280, 800))
    longest = ("skat", "marias", "belote-bridge", "piquet-three", "yams")
    for info in catalogue.games() if THOROUGH > 1 else map(catalogue.get, longest):
        screen.app.home(ReadingScene(screen.app, info, info.usual_options(lang), as_card=True))
        screen.app.draw()
        scroll = screen.ui.scrolls[f"card of {info.id}"]
        assert 0 < scroll.content <= scroll.box.h + 1, info.id


def test_a_card_follows_the_house_rules_and_has_the_ranks_in_each_language():
    def text(game, lang, **options):
        info = catalogue.get(game)
        return [section.blocks for section in card(info, lang, info.complete(options)).essential]

    assert text("marias", "en", rates="pub") != text("marias", "en", rates="association")
    assert all(len(text(game, lang)) == 3 for game in ("euchre", "manille") for lang in LANGUAGES)


@pytest.mark.parametrize("family", ["belote", "piquet", "mill", "draughts"])
def test_related_games_share_one_table(family):
    for lang in LANGUAGES:
        (table,) = {
            id(comparison(info, lang).body) for info in catalogue.games() if family in info.id.split("-")
        }
        assert table == id(comparison(catalogue.get(family), lang).body)


def test_every_page_says_who_deals_or_begins():
    for info in catalogue.games():
        rules = info.rules("en").partition("### Setting up")[2].partition("### An example")[0]
        starter = (
            r"\b(begins|starts|opens|may deal|(deals|moves?|goes|plays|banks|throws|fires|offers) first)\b"
        )
        assert info.players == (1,) or re.search(starter, rules), info.id
