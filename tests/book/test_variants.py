"""A page, with its pictures, says what holds under the chosen house rules."""

import re

import pygame
import pytest

from compendium import Match, catalogue
from compendium.book.printing import Book
from compendium.book.reading import full_rules
from compendium.book.tour import Tour, pictured, show_me
from compendium.layout import Figure
from compendium.sitting.staging import staged
from compendium.text.markup import MarkupError, for_reading
from compendium.text.pages import page, rules_file
from compendium.text.translate import LANGUAGES
from compendium.text.variants import following
from compendium.ui import diagrams
from compendium.ui.scenes.game_page import GamePage
from compendium.ui.widgets.prose import Prose
from tests.screen import Screen

# These only prompt the magician on the screen.
NO_RULE = {("tower-trick", "hints"), ("three-dice-trick", "hints")}
BELOTE_TO_301 = {"target": "301", "declarations": "off"}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("to {target}.", "to 301."),
        ("{board=czech: 40 || 56} squares", "56 squares"),
        ("{board=czech: a || target=301,501: b {target} || c}", "b 301"),
        ("a {board=french target=501: b}.", "a."),
        ("- a\n{board=czech: - b}\n- c", "- a\n- c"),
        ("{board=french: | x | {rounds=1: y || z} | || none}", "| x | y |"),
        ("after {rounds:count.rounds}", "after 1 round"),
        ('steps = [{ play = "{target}" }]', 'steps = [{ play = "301" }]'),
    ],
)
def test_marks(source, expected):
    assert following(source, {"target": "301", "board": "french", "rounds": "1"}, "en") == expected


@pytest.mark.parametrize("source", ["{goal}", "{goal=1: a}", "{some words}"])
def test_a_wrong_mark_is_refused(source):
    with pytest.raises(MarkupError, match=r"goal|some words"):
        following(source, {"target": "1"}, "en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_value_of_every_option_changes_the_page(lang):
    unchanged = []
    for info in catalogue.games():
        source, usual = rules_file(info.id, lang).read_text("utf-8"), info.usual_options(lang)
        for name, values in re.findall(r"([a-z-]+)=([\w,-]+)", source):
            assert set(values.split(",")) <= set(info.options[name]), (info.id, name)
        for name, values in info.options.items():
            texts = {for_reading(following(source, usual | {name: value}, lang)) for value in values}
            assert not any(re.search(r"[{}]|\|\|", text) for text in texts), (info.id, name)
            if len(texts) < len(values):
                unchanged.append((info.id, name))
    assert set(unchanged) == NO_RULE


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_of_every_preset_is_whole(lang):
    for info in catalogue.games():
        for preset in info.presets:
            rules = page(info.id, lang, info.preset(preset))
            assert (len(rules.steps), len(rules.notes)) == (3, 2), (info.id, preset)
            assert all(text for _, text in (*rules.steps, *rules.notes)), (info.id, preset)


def drawn_text(screen, monkeypatch):
    lines = []
    monkeypatch.setattr(Prose, "text", lambda self, text, *place: lines.append(text) or 0)
    screen.app.draw()
    return " ".join(lines)


def test_the_rules_at_the_table_follow_the_match(monkeypatch):
    screen = Screen()
    screen.sit_down("belote-two-three", [True, False], options=BELOTE_TO_301)
    screen.use("tool:rules")
    text = drawn_text(screen, monkeypatch)
    assert "301 points wins" in text
    assert not re.search("50[01]|Rows and fours", text)


def test_the_page_in_the_catalogue_follows_its_set_up(monkeypatch):
    screen = Screen("cs")
    screen.app.open(GamePage(screen.app, catalogue.get("chicago")))
    assert "na 3 kola" in drawn_text(screen, monkeypatch)
    screen.scene.form.options = screen.scene.form.options | {"rounds": "5"}
    assert "na 5 kol " in drawn_text(screen, monkeypatch)


def test_the_printed_page_follows_the_chosen_rules():
    info = catalogue.get("belote")
    usual, chosen = (
        "".join(Book([info], "en", lambda *_: b"", rules).pieces()) for rules in ({}, {info: BELOTE_TO_301})
    )
    assert ("first to 501" in usual, "four jacks" in usual) == (True, True)
    assert ("first to 301" in chosen, "four jacks" in chosen) == (True, False)


def test_an_example_by_other_rules_says_so():
    info = catalogue.get("belote")
    usual, other = (str(full_rules(info, "en", options)) for options in (info.complete({}), BELOTE_TO_301))
    assert "may not follow" in other
    assert "may not follow" not in usual


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("info", [g for g in catalogue.games() if g.preselect], ids=lambda info: info.id)
def test_the_start_and_the_example_are_on_the_board_of_the_text(info, lang):
    board = info.pictured[0]
    for options in map(info.usual_options, LANGUAGES):
        example = Tour(info, show_me(info, lang, options), lang)
        example.go_to(len(example) - 1)
        for tour in (example, pictured(info, lang, None, options)):
            assert tour.sitting.match.options[board] == options[board]


@pytest.mark.parametrize("game", ["ludo", "team-ludo", "little-horses"])
@pytest.mark.parametrize("board", ["french", "czech"])
@pytest.mark.parametrize("horses", [2, 3, 4])
def test_the_pictures_of_ludo_have_the_board_and_the_horses_of_the_text(game, board, horses):
    def board_in(cut_out):
        parts = cut_out.subject
        if not isinstance(parts, list):
            parts = staged(game, parts, "en").frame().layout.parts
        return next(part.state for part in parts if isinstance(part, Figure))

    options = {"board": board, "horses": str(horses)}
    wanted = Match.new(game, options=options).game.cross.arm
    pictures = catalogue.get(game).display().pictures
    assert board_in(pictures.tile_for(options)).cross.arm == wanted
    for step in map(board_in, pictures.steps_for(options)):
        assert (step.cross.arm, step.horses) == (wanted, horses)


def drawn(info, step, options):
    return pygame.image.tobytes(diagrams.draw(info, step, 40, "en", options), "RGB")


def test_a_pages_other_steps_are_drawn_for_their_house_rule():
    pygame.font.init()
    for info in catalogue.games():
        for name, value in info.display().pictures.steps_with:
            assert name in info.pictured, info.id
            usual = info.complete({})
            assert any(
                drawn(info, step, usual | {name: value}) != drawn(info, step, usual) for step in range(3)
            ), info.id


def test_each_board_of_the_goose_has_its_own_steps():
    pygame.font.init()
    boards = [
        {"rules": rules, "geese": geese}
        for rules in ("leaflet", "traditional")
        for geese in ("six", "thirteen")
    ]
    assert len({drawn(catalogue.get("goose"), 2, board) for board in boards}) == 4
