"""Lessons and samples through the real scenes."""

import pytest

from compendium import Match, catalogue
from compendium.engine import HIDDEN, hand
from compendium.layout import Pile
from compendium.sitting import Sitting
from compendium.text.pages import lessons
from compendium.ui.scenes.game_page import GamePage
from compendium.ui.scenes.glossary import GlossaryDialog
from compendium.ui.scenes.table.tour import open_lessons, open_show_me
from compendium.ui.widgets.prose import Prose
from tests.screen import Screen

TAUGHT = [
    "skat",
    "euchre",
    "belote",
    "piquet",
    "whist",
    "draughts",
    "mill",
    "ludo",
    "yams",
    "poker",
    "rummy",
    "klondike",
]
WITH_HANDS = [g.id for g in catalogue.games() if g.kind == "cards" and g.secrets and g.id != "liars-poker"]


def at_page(game, lang="en", keyboard=False):
    screen = Screen(lang, keyboard=keyboard)
    screen.app.open(GamePage(screen.app, catalogue.get(game)))
    return screen


def follow(screen):
    """Do what the lesson asks, to its last step; return how many moves that was."""
    scene, made = screen.scene, 0
    screen.wait()
    while scene.tour.place + 1 < len(scene.tour):
        if scene.tour.wanted:
            screen.make(scene.tour.wanted[-1])
            made += 1
        else:
            screen.use("next")
        screen.wait()
    return made


@pytest.mark.parametrize(("lang", "keyboard"), [("en", False), ("cs", True)])
@pytest.mark.parametrize("game", TAUGHT)
def test_the_learner_can_make_every_move_of_the_lessons(game, lang, keyboard):
    screen, count = at_page(game, lang, keyboard), len(lessons(game, lang))
    assert count == (3 if game == "skat" else 1)
    screen.use("lesson")
    if count > 1:
        screen.use("lesson:0")
    for left in reversed(range(count)):
        assert follow(screen) >= 4
        screen.use("onward" if left else "done")
    assert isinstance(screen.scene, GamePage)


def test_another_move_is_not_made_and_the_lesson_points_at_its_own():
    screen = at_page("whist")
    screen.use("lesson", "next")
    screen.wait()
    screen.use("spot:AH")
    assert screen.scene.turn.refusal
    screen.use("spot:6D")
    assert screen.scene.match.history == ["2D"]
    assert list(screen.scene.turn.marks.hinted) == ["AD"]


def test_steps_can_be_skipped_and_gone_back_over():
    screen = at_page("mill")
    screen.use("lesson", "tool:step-skip", "tool:step-skip")
    assert screen.scene.match.history == ["d2", "a7", "b2", "d7"]
    screen.use("tool:step-back")
    assert screen.scene.match.history == ["d2", "a7"]


def test_show_me_ends_on_the_sheet_of_the_deal_and_saves_nothing(home):
    screen = at_page("skat")
    screen.use("show-me")
    assert follow(screen) == 0
    assert screen.scene.show.frame.sheet
    assert list(home.rglob("*.json")) == []


def test_the_keyboard_reaches_terms_and_related_games():
    screen = at_page("euchre", keyboard=True)
    screen.use("rules:True", "link:term:bower")
    assert isinstance(screen.scene, GlossaryDialog)
    screen.use("close", "link:whist")
    assert screen.scene.info.id == "whist"


@pytest.mark.parametrize("tab", ["rules:False", "rules:True"])
def test_from_a_match_the_page_shows_its_house_rules(tab, monkeypatch):
    screen, set_lines = Screen(), []
    screen.sit_down("draughts", [True, True], options={"rules": "czech"})
    screen.use("tool:rules", tab)
    monkeypatch.setattr(Prose, "text", lambda self, text, *place: set_lines.append(text) or 0)
    screen.app.draw()
    assert "Rules: **Czech, 8 × 8**" in " ".join(set_lines)


@pytest.mark.parametrize("game", WITH_HANDS)
def test_open_hands_lie_face_up(game):
    match = Match.new(game, seed=1)
    while not match.view(1).hand:
        match.play(match.legal_moves()[0])
    match.open_hands = True
    piles = [part for part in Sitting(match).frame().layout.parts if isinstance(part, Pile)]
    shown = {card for pile in piles if not pile.face_down for card in pile.cards} - {HIDDEN}
    assert set(match.game.table[hand(1)]) <= shown


@pytest.mark.parametrize("open_tour", [open_show_me, open_lessons])
@pytest.mark.parametrize(("draw", "warned"), [("1", False), ("3", True)])
def test_a_tour_names_the_rule_that_it_plays_by_in_place_of_the_chosen(open_tour, draw, warned, monkeypatch):
    screen, info, written = Screen(), catalogue.get("klondike"), []
    open_tour(screen.app, info, info.complete({"draw": draw}))
    if screen.has("lesson:0"):
        screen.use("lesson:0")
    monkeypatch.setattr(Prose, "text", lambda self, text, *place: written.append(text) or 0)
    screen.app.draw()
    notes = [text for text in written if "unlike in your house rules" in text]
    assert [note.endswith("**1**") for note in notes] == ([True] if warned else [])
