import pytest
import tomli

from compendium import catalogue
from tests.screen import Screen


def found(query, lang="en"):
    return [info.id for info in catalogue.search(query, lang)]


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("Checkers", "draughts"),
        ("solitaire", "klondike"),
        ("freecell solitaire", "freecell"),
        ("Mensch ärgere dich nicht", "ludo"),
        ("žolíky", "zoliky"),
    ],
)
def test_a_game_is_found_by_another_name(name, game):
    assert catalogue.find(name).id == found(name)[0] == found(name, "cs")[0] == game


@pytest.mark.parametrize(
    ("word", "game"),
    [
        ("sedma", "sedma"),
        ("kostky", "ten-thousand"),
        ("domino", "dominoes"),
        ("šachy", "chess"),
        ("lodě", "battleships"),
    ],
)
def test_a_czech_familys_word_finds_its_game_first(word, game):
    assert found(word, "cs")[0] == game


@pytest.mark.parametrize(
    ("lang", "known"), [("cs", {"ludo", "prsi", "pexeso"}), ("en", {"chess", "ludo", "snakes-and-ladders"})]
)
def test_the_best_known_games_come_first(lang, known):
    listed = tomli.loads(catalogue.entries._BEST_KNOWN.read_text("utf-8"))[lang]
    assert [info.id for info in catalogue.games(lang)][: len(listed)] == listed
    assert known <= set(listed[:6])


def test_words_in_the_rules_are_found_in_the_readers_language():
    assert found("matador") == found("matadoři", "cs") == ["skat"]
    assert found("postilion") == ["craps"]
    assert "whist" in found("zdvihy", "cs")
    assert found("zdvihy", "en") == found("xyzzy") == []


def test_names_come_before_rules():
    tricks = found("trick")
    assert tricks.index("tower-trick") < tricks.index("whist")


def test_scripts_and_links_to_other_games_are_not_searched():
    assert found("picture true") == []
    assert found("euchre") == ["euchre", "euchre-three"]


@pytest.mark.parametrize(
    ("query", "line", "game"),
    [
        ("uno", "Uno", "prsi"),
        ("kanasta", "Kanasta", "zoliky"),
        ("texas", "Texas hold’em", "stud-poker"),
        ("Oko bere", "Oko bere", "baccarat"),
        ("go", "Go", "walled-draughts"),
        ("pekseso", None, "pexeso"),
    ],
)
def test_a_game_that_the_box_lacks_or_a_misspelt_one_gets_a_suggestion(query, line, game):
    screen = Screen("cs")
    screen.scene.filters.query = query
    screen.app.draw()
    assert catalogue.suggestion(query, "cs").lacking == line
    assert screen.scene.shown[0].id == game


@pytest.mark.parametrize("query", ["", "goo", "black", "pexeso", "qqqq"])
def test_nothing_is_suggested_beside_a_game_that_is_found_or_for_nonsense(query):
    assert catalogue.suggestion(query, "en") is None
