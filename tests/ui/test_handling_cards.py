import pygame
import pytest

from compendium.engine.script import dealt
from tests.screen import Screen

COLUMNS = [["9S"], ["8H", "7C"], ["AD"], ["KD"], [], ["5C"], ["5S"]]


def klondike():
    screen = Screen()
    return screen, screen.sit_down("klondike", [True], position={"columns": COLUMNS})


@pytest.mark.parametrize(
    ("card", "onto", "move"), [("8H", "9S", "8H to 1"), ("AD", "foundation D", "AD home")]
)
def test_a_card_is_dragged_to_its_place(card, onto, move):
    screen, match = klondike()
    screen.drag(f"spot:{card}", f"spot:{onto}")
    assert match.history == [move]


def test_a_card_dropped_in_a_wrong_place_goes_back_with_the_reason():
    screen, match = klondike()
    screen.drag("spot:8H", "spot:5C")
    assert (match.history, screen.scene.turn.refusal.key) == ([], "why.one-lower")


def test_a_shaky_click_is_a_click_and_two_send_a_card_home():
    screen, match = klondike()
    screen.drag("spot:AD", (6, 6))
    screen.drag("spot:AD", (6, 6))
    assert match.history == ["AD home"]


@pytest.mark.parametrize(("offset", "history"), [((0, -200), ["9H"]), ((60, 10), [])])
def test_a_card_is_played_only_by_taking_it_out_of_the_hand(offset, history):
    screen = Screen()
    match = screen.sit_down("swelling", [True, False], packs=[dealt("9H", "2H")], seed=1)
    screen.drag("spot:9H", offset)
    assert match.history[:1] == history


def test_a_flick_from_the_tray_throws():
    screen = Screen()
    match = screen.sit_down("yams", [True], seed=1)
    screen.drag("spot:throw", (500, 0))
    assert match.history == ["throw"]


def test_the_same_deal_starts_over():
    screen = Screen()
    match = screen.sit_down("klondike", [True])
    first = match.view(0)
    screen.use("spot:turn", "tool:menu", "deal")
    assert (screen.scene.match.history, screen.scene.match.view(0)) == ([], first)


@pytest.mark.parametrize(("typed", "seed"), [("617", 617), ("x-1", None), ("²", None)])
def test_a_deal_number_is_typed(typed, seed):
    screen = Screen()
    screen.sit_down("six-piles", [True], seed=5)
    screen.use("tool:menu", "deal number")
    screen.app.draw()
    screen.type(typed)
    screen.key(pygame.K_RETURN)
    assert (screen.scene.match.seed == seed) if seed else screen.has("resume")


@pytest.mark.parametrize(("game", "move"), [("rummy", "draw"), ("gin-rummy", "take")])
def test_a_rummy_hand_is_arranged_and_sorted_again(game, move):
    screen = Screen()
    match = screen.sit_down(game, [True, False], seed=3)
    screen.make(move)
    screen.wait()

    def hand():
        return list(screen.scene.show.frame.layout.arrangeable)

    first, second, third, *rest = hand()
    screen.drag(f"spot:{first}", f"spot:{third}")
    assert hand() == [second, third, first, *rest]
    screen.ui.chosen = f"spot:{first}"
    screen.app.draw()
    screen.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    assert hand() == [second, first, third, *rest]
    screen.use("tool:sort")
    assert (hand(), match.history) == ([first, second, third, *rest], [move])
