"""The table of a patience: the whole window, its tools, and the help that can be turned on and off."""

import pygame
import pytest

from compendium import Match, Seat, catalogue
from compendium.catalogue import deals
from compendium.games.packs import ACE_LOW
from compendium.sitting.unseen_deals import unseen_deal
from compendium.storage import saves
from compendium.storage.results import Form
from compendium.ui.scenes.table.solo import clock_face
from tests.lettering import text_faults
from tests.screen import Screen

PATIENCES = [info.id for info in catalogue.games() if info.in_patience_family]
KING_TO_GO = {"columns": [["KS"], *[[]] * 7], "foundations": ["QS", "KH", "KD", "KC"]}


def at_table(game, moves="", settings=None, **set_up):
    screen = Screen()
    screen.app.settings.set(**settings or {})
    return screen, screen.sit_down(game, [True], filter(None, moves.split(", ")), **set_up)


def double_click(screen, spot):
    assert screen.has(f"spot:{spot}")
    place = screen.ui.canvas.point(screen.ui.find(f"spot:{spot}").box.at(0.5, 0.08))
    for clicks in (1, 2):
        screen.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1, clicks=clicks)
        screen.post(pygame.MOUSEBUTTONUP, pos=place, button=1, clicks=clicks)
    screen.wait()


@pytest.mark.parametrize("game", PATIENCES)
def test_the_felt_has_the_whole_width(game):
    screen = Screen()
    screen.sit_down(game, [True] * catalogue.get(game).usual_players, seed=1)
    areas = screen.scene.areas(screen.ui, screen.scene._tools())
    assert areas.table.w > 0.95 * screen.ui.box.w


@pytest.mark.parametrize(
    ("before", "spot", "move"),
    [("", "3D", "3D to cell"), ("TC to cell", "6S", "6S to 8"), ("3D to cell, 2C to cell", "AC", "AC home")],
)
def test_a_double_click_makes_the_obvious_move(before, spot, move):
    screen, match = at_table("freecell", before, seed=1)
    made = match.history
    double_click(screen, spot)
    assert match.history == [*made, move]


def test_two_slow_clicks_put_a_card_down_again():
    screen, match = at_table("freecell", seed=1)
    screen.use("spot:3D", "spot:3D")
    assert (match.history, screen.scene.turn.picked) == ([], ())


def test_of_identical_cards_the_one_that_is_taken_moves():
    spades = [rank + "S" for rank in ACE_LOW]
    others = [card for card in spades if card not in ("8S", "9S")] * 2
    position = {"columns": [["8S"], ["9S"], ["8S"], ["9S"], others, *[[]] * 5]}
    screen, match = at_table("spider", position=position)
    screen.drag("spot:column 3 card 1", "spot:column 4 card 1")
    double_click(screen, "column 1 card 1")
    assert match.history == ["3 to 4", "1 to 2"]


def test_safe_cards_go_home_by_themselves_and_undo_takes_them_back_with_the_move():
    screen, match = at_table("freecell", "3D to cell", seed=1)
    screen.use("tool:menu", "safe-cards", "resume")
    screen.wait()
    screen.make("2C to cell")
    screen.wait()
    assert match.history[2:] == ["AC home", "AS home", "2C home"]
    screen.use("tool:undo")
    screen.wait()
    assert match.history == ["3D to cell"]
    screen.use("tool:redo")
    assert len(match.history) == 5


def test_a_safe_move_of_an_earlier_sitting_can_be_undone():
    moves = "3D to cell, 2C to cell, AC home, AS home, 2C home"
    screen, match = at_table("freecell", moves, {"safe_cards": True}, seed=1)
    screen.use("tool:undo")
    screen.wait()
    assert match.history[-1] == "AS home"


def test_a_sure_win_offers_to_finish_itself():
    screen, match = at_table("freecell", position=KING_TO_GO)
    screen.use("order")
    screen.wait()
    assert match.result.winners == (0,)
    assert not at_table("freecell", seed=1)[0].has("order")


def test_without_marks_nothing_is_gold_but_the_keyboard_still_plays():
    def gold_on_the_cards():
        screen.wait()
        screen.app.draw()
        cards = screen.ui.canvas.surface.subsurface(screen.ui.canvas.rect(screen.ui.find("spot:6S").box))
        return pygame.mask.from_threshold(cards, "#F6C445", (8, 8, 8)).count()

    screen, match = at_table("freecell", seed=1)
    assert gold_on_the_cards()
    screen.use("tool:menu", "marks", "resume")
    assert not gold_on_the_cards()
    screen.keyboard = True
    screen.make("6S to cell")
    assert match.history == ["6S to cell"]


def test_a_new_deal_leaves_no_trace_of_one_that_was_only_looked_at():
    screen, match = at_table("freecell", seed=1)
    screen.use("tool:new-deal")
    assert screen.scene.match is not match
    assert [saved.path for saved in saves.everything()] == [screen.scene.sitting.save.path]


def test_wins_and_the_streak_are_counted_for_a_player_with_no_name():
    screen = Screen()
    for outcome in ("won", "lost", "won", "won"):
        match = Match.new("freecell", seats=[Seat()], position=KING_TO_GO)
        if outcome == "won":
            match.play("KS home")
        else:
            match.resign(0)
        saves.SaveFile().write(match)
    computers = Match.new("freecell", seats=[Seat(person=False)], position=KING_TO_GO)
    computers.resign(0)
    saves.SaveFile().write(computers)
    screen.sit_down("freecell", [True], ["6S to cell"], seed=1)
    assert screen.scene._solo_facts.form()[:2] == (4, 3)
    screen.use("tool:new-deal", "yes")
    assert screen.scene._solo_facts.form() == Form(5, 3, 0)
    screen.sit_down("freecell", [True], position=KING_TO_GO)
    screen.make("KS home")
    assert screen.scene._solo_facts.form() == Form(6, 4, 1)


def test_the_clock_starts_with_the_first_move_waits_for_the_menu_and_is_kept():
    screen, match = at_table("freecell", settings={"clock": True}, seed=1)
    screen.app.update(5000)
    screen.make("6S to cell")
    screen.app.update(61_000)
    path = screen.scene.sitting.save.path
    screen.use("tool:menu")
    screen.app.update(9000)
    screen.use("leave")
    assert match.seconds == saves.open_match(path)[0].seconds == 61
    assert (clock_face(61), clock_face(3725)) == ("1:01", "1:02:05")


def test_a_deal_that_can_be_won_is_not_dealt_twice_while_there_are_others(monkeypatch):
    monkeypatch.setattr(deals, "table", lambda: {"freecell": {"cells=4": [1, 2]}})
    options = {"cells": "4", "winnable": "on"}
    saves.SaveFile().write(Match.new("freecell", options=options, seed=1))
    assert {unseen_deal("freecell", options) for _ in range(20)} == {2}


@pytest.mark.parametrize("lang", ["en", "cs"])
def test_a_full_bar_and_the_menu_hold_the_largest_text(lang, monkeypatch):
    screen = Screen(lang, (1024, 640))
    screen.app.settings.set(text_size=150, clock=True)
    monkeypatch.setattr(deals, "table", lambda: {"spider": {"suits=1": [999_999]}})
    match = screen.sit_down("spider", [True], seed=999_999)
    match.seconds, screen.scene._solo_facts._form = 4000, Form(1234, 1000, 25)
    assert not text_faults(screen, monkeypatch)
    screen.use("tool:menu")
    assert not text_faults(screen, monkeypatch)
