import pygame
import pytest

from compendium import IllegalMove, Match, catalogue
from compendium.text.translate import LANGUAGES
from tests.helpers import play, tallies
from tests.screen import Screen


def test_the_highest_or_the_lowest_total_wins():
    entries = "score 0 30, score 1 -20, score 1 5, score 2 10, finish"
    highest = play(Match.new("score-pad", 3), entries)
    assert (highest.result.scores, highest.result.winners) == ((30, -15, 10), (0,))
    assert play(Match.new("score-pad", 3, {"wins": "lowest"}), entries).result.winners == (1,)
    assert Match.from_record(highest.to_record()).result == highest.result


def test_the_round_in_which_the_target_is_reached_is_written_to_its_end():
    match = play(Match.new("score-pad", 2, {"target": "100"}), "score 0 100")
    assert match.result is None
    assert play(match, "score 1 120").result.winners == (1,)


@pytest.mark.parametrize("move", ["score 2 5", "score 0 10000", "score 0 1.5", "score 0", "score 0 -0", None])
def test_what_is_no_entry_is_refused(move):
    with pytest.raises(IllegalMove):
        Match.new("score-pad", 2).play(move)


@pytest.mark.parametrize("query", ["zápisník", "skóre", "score"])
def test_it_is_found_but_is_none_of_the_games(query):
    pad = catalogue.get("score-pad")
    assert all(catalogue.search(query, lang)[0] is pad for lang in LANGUAGES)
    assert pad not in catalogue.games()


def test_a_named_game_is_kept_by_mouse_and_keys_and_counts_in_the_results():
    screen = Screen("cs")
    screen.use("at-hand", "score-pad", "rules:True", "title")
    screen.type("Kanasta")
    screen.use("name 0")
    screen.type("Eva")
    screen.use("start")
    screen.wait()
    match = screen.scene.match
    screen.use("for 1", "digit:-", "digit:2", "digit:0", "enter")
    screen.wait()
    for key in (pygame.K_3, pygame.K_5, *[pygame.K_RETURN] * 3):
        screen.key(key)
        screen.wait()
    assert match.history == ["score 1 -20", "score 0 35"]
    screen.use("tool:peek 0", "close", "move:finish", "insist")
    screen.wait()
    ((tally,),) = tallies().values()
    assert (tally.options["title"], tally.won, tally.best) == ("Kanasta", 1, 35)


def test_its_page_shows_how_and_a_finished_pad_can_be_looked_back_on():
    screen = Screen("cs")
    screen.use("at-hand", "score-pad", "show-me")
    screen.wait(draw=True)
    screen.app.home()
    screen.sit_down("score-pad", [True, True], ["score 0 5", "finish"])
    screen.use("tool:look-back", "forward", "tool:rules")
    assert screen.has("rules:True")
