import pytest

from compendium.games.dice.four_two_one.rules import ladder
from tests.games.dice.aids import STAND, played_to_the_end, scores, table, usual_rounds
from tests.helpers import display_of, play


def test_the_ladders_of_421():
    assert " ".join(ladder("leaflet")).startswith(
        "421 111 666 611 555 511 444 411 333 311 222 211 654 543 432 321 665 664 663 662 661 655 653"
    )
    assert [*ladder("leaflet")][-4:] == ["332", "331", "322", "221"]
    assert [value for _, value in ladder("leaflet").values()] == [*map(int, "8766554433222222" + "1" * 40)]
    assert [*ladder("cafe")][:6] == ["421", "111", "611", "666", "511", "555"]
    assert ladder("cafe")["421"] == (0, 10)


def test_the_worst_hand_loads_and_leads():
    match = table("four-two-one", "611 654 221", "throw, throw, throw", 3)
    assert (scores(match), match.to_move) == ((0, 0, 6), 2)
    assert "stop" in table("four-two-one", "611", "throw", loading_throws=3).legal_moves()


def test_an_empty_pool_frees_the_seats_without_tokens():
    loaded = ("four-two-one", "611 654 221", "throw, throw, throw", 3, [0, 17, 0])
    assert (table(*loaded).result.scores, table(*loaded).result.winners) == ((0, 17, 4), (0,))
    match = table(*loaded, play_on="on")
    assert (match.to_move, play(match, STAND).to_move) == (2, 1)


@pytest.mark.parametrize(
    ("dice", "moves", "tokens"),
    [
        ("123 555 333 421", "throw, throw, stop, throw, throw", (21, 0)),
        ("111 111 654 111 654", "throw, throw, throw, throw, throw, stop", (20, 1)),
        ("654 654 421 665", f"{STAND}, throw, throw, throw", (16, 5)),
    ],
)
def test_unloading(dice, moves, tokens):
    match = table("four-two-one", dice, moves, position=[18, 3])
    assert (scores(match), match.result is None) == (tokens, all(tokens))


def test_unloading_ends_after_forty_rounds():
    match = table("four-two-one", "665 221" * 40, f"{STAND}, throw", position=[10, 11])
    assert play(match, ", ".join([f"{STAND}, throw"] * 38)).result is None
    assert play(match, f"{STAND}, throw").result.winners == (0,)


@pytest.mark.slow
def test_how_many_rounds_sensible_play_takes():
    assert usual_rounds("four-two-one", 2, {"loading-throws": "1"}) == pytest.approx(17, rel=0.2)


@pytest.mark.parametrize(
    ("position", "options", "faces", "why"),
    [
        ([0, 17, 0], {}, "611 654 221", "The pool ran out, and whoever took no token wins: Player 1."),
        ([2, 9, 10], {}, "611 654 221", "Player 1 is the first to be rid of every token."),
        ([2, 19], {"play-on": "on"}, "611 221", "Only Player 2 still has tokens, and so loses."),
    ],
)
def test_421_says_why_it_ended(position, options, faces, why):
    match = played_to_the_end("four-two-one", len(position), faces, position, **options)
    assert match.words("en").say(display_of(match).result_sheet().rows[0].cells[0].text) == why
