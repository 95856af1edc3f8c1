import pytest

from compendium import suggest
from compendium.games.dice.tower_trick.display import conjure
from tests.games.dice.aids import table
from tests.helpers import display_of


@pytest.mark.parametrize(
    ("dice", "moves", "options", "scores"),
    [
        ([2, 6, 1, 5], "throw, answer 23", {}, (1,)),
        ([2, 6, 5, 1], "throw, answer 27", {}, (1, 0)),
        ([2, 1, 5, 6], "throw, answer 22", {}, (1, 0)),
        ([2, 1, 5, 6], "throw, answer 23", {}, (0, 0)),
        ([1, 1, 1, 1, 3], "throw, answer 32", {"dice": "5"}, (1,)),
    ],
)
def test_example(dice, moves, options, scores):
    assert table("tower-trick", dice, moves, len(scores), **options).view(None).scores == scores


def test_nobody_sees_inside_the_tower_trick():
    match = table("tower-trick", [2, 6, 1, 5], "throw")
    assert (match.view(0).dice, match.view(1).dice, suggest(match)) == ((), (), "answer 23")


@pytest.mark.parametrize(("hints", "lines"), [("on", ["4 × 7 = 28", "28 − 5 = ?"]), ("off", [])])
def test_the_tower_trick_prompts_only_with_hints(hints, lines):
    assert display_of(table("tower-trick", [2, 6, 1, 5], "throw", 1, hints=hints)).chalk() == lines


def test_the_computer_names_the_total_and_refuses_what_is_no_face():
    assert (conjure(5).text.get("n"), conjure(7).text.key) == (23, "wonder.face")
